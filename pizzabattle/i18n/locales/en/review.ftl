review-finding = { $mistake ->
    [0] No mistake was found.
    [one] One decision was a mistake.
   *[other] { $mistake } decisions were mistakes.
} { $sound ->
    [0] None was shown to be sound.
    [one] One was sound.
   *[other] { $sound } were sound.
}{ $unclear ->
    [0] {""}
    [one] {" "}One was too close to call.
   *[other] {" "}{ $unclear } were too close to call.
}
review-more = { $count ->
    [one] One more mistake
   *[other] { $count } more mistakes
}
review-better = “{ $move }” was better.
review-cost-exact = It cost exactly { $what ->
    [both] { $win }% of win chance and { $points } points.
    [win] { $win }% of win chance.
   *[points] { $points } points.
}
review-cost-sampled = It cost about { $what ->
    [both] { $win }% of win chance and { $points } points.
    [win] { $win }% of win chance.
   *[points] { $points } points.
}
second-try-mistake = There is better than “{ $move }”.
second-try-sound = “{ $move }” is sound: no move is much better.
second-try-unclear = “{ $move }” may be good. It cannot be told from the best.
compare-choice = The branches part at move { $number }. The choice there is judged over all deals, whatever came of it.
