review-outcome = { $you ->
    [yes] You
   *[no] { $who }
} { $result ->
    [level] finished level{ $many ->
        [yes] {" "}with the others’ average
       *[no] {""}
    }
   *[other] finished { $points ->
        [one] 1 point
       *[other] { $points } points
    } { $result ->
        [ahead] { $many ->
            [yes] ahead of the others’ average
           *[no] ahead
        }
       *[behind] { $many ->
            [yes] behind the others’ average
           *[no] behind
        }
    }
}{ $cause ->
    [luck] , mostly through { $result ->
        [ahead] good luck
       *[behind] bad luck
    }
    [play] , mostly through { $result ->
        [ahead] better decisions
       *[behind] worse decisions
    }
    [start] , mostly because of how the game began
   *[none] {""}
}.
review-unfinished = This game is not over, so there is no result to explain yet.
review-part-start = The start
review-part-luck = Luck of the cards
review-part-own = { $you ->
    [yes] Your decisions
   *[no] { $who }’s decisions
}
review-part-others = The others’ decisions
review-part-result = Result
review-accuracy = Accuracy
review-mistakes = { $count ->
    [one] One mistake to try again
   *[other] { $count } mistakes to try again
}
review-turns = { $count ->
    [one] The turning point
   *[other] { $count } turning points
}
review-turn = The win chance went from { $before } to { $after }{ $cause ->
    [mistake] , mostly through a mistake
    [cards] , as the cards came to light
   *[unknown] {""}
}.
review-how = How this is worked out
review-method = Each decision is judged on what its player knew then, and the chart shows the chance that this player had. The best move is 100% accurate, and a move on the edge of a mistake is 50%. The start is who began and what lay face up. The decisions’ costs are measured afresh for the bars, so they are not the sum of the listed mistakes. Luck is what neither the start nor the decisions explain. The parts are estimates, good to a few points.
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
second-try-all-deals = That is over all deals, whatever came up here.
second-try-sound = “{ $move }” is sound: no move is much better.
second-try-unclear = “{ $move }” may be good. It cannot be told from the best.
compare-choice = The branches part at move { $number }. The choice there is judged over all deals, whatever came of it.
