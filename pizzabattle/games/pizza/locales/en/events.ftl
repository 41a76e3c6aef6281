## PizzaBattle: what happened. `$who` did it, and `$you` says whether that is the reader.

pizzabattle-event-topped = { $who } topped the pizza with { $card }
pizzabattle-event-topped-detail = { $how ->
    [further] A further copy counts only if the pizza is baked perfect.
    [staple] A further copy of a staple scores nothing.
   *[first] The order lists it, so its −1 becomes +1.
}
pizzabattle-event-spoiled = { $who } put { $card } on a pizza that does not list it
pizzabattle-event-spoiled-detail = It is a hostile there, and costs 2 points.
pizzabattle-event-searched = { $who } searched the { pizza-end } of the fridge with { $card }
pizzabattle-event-searched-detail = { $known ->
    [0] That shows { pizza-cards-deep }, to the searcher alone.
   *[other] That shows { pizza-cards-deep }{ $unknown ->
        [0] : { $seen }.
       *[other] , among them { $seen }.
    }
}
pizzabattle-event-dug = { $who } dug deeper with { $card }
pizzabattle-event-dug-detail = That shows { $more } more, which makes { pizza-cards-deep }.
pizzabattle-event-took = { $known ->
    [0] { $who } took card { $number } from the { pizza-end }
   *[other] { $who } took { $seen }, card { $number } from the { pizza-end }
}
pizzabattle-event-took-detail = Then { $played } went on top of the fridge.
pizzabattle-event-attacked = { $who } attacked with { $card }
pizzabattle-event-attacked-detail = To repel it takes hand cards that add up to more than { $attack }.
pizzabattle-event-repelled = { $who } repelled { $enemies } with { $cards }
pizzabattle-event-repelled-detail = { $sum } is more than { $against }. The attacker, then the defenders, went on the fridge.
pizzabattle-event-conceded = { $who } conceded
pizzabattle-event-conceded-detail = The pizza now has { $card } as a hostile, which costs 2 points. { $spoils ->
    [yes] The attacker takes the spoils.
   *[no] There are no spoils to take.
}
pizzabattle-event-kidnapped = { $who } kidnapped { $card }
pizzabattle-event-kidnapped-detail = It went from the pizza to the attacker’s hand, and can be used at once.
pizzabattle-event-stole = { $who } stole { $card }
pizzabattle-event-stole-detail = It was picked at random from the defender’s hand, and shown to the table.
pizzabattle-event-removed = { $who } removed { $enemies } with { $cards }
pizzabattle-event-removed-detail = { $sum } is more than { $against }. They all went on the fridge.
pizzabattle-event-advanced = { $who } advanced the pizza to station { $station }
pizzabattle-event-advanced-detail = { $station ->
    [1] Next turn it goes into the oven, complete or not.
   *[other] It has { $station } turns left.
}
pizzabattle-event-baked = { $who } baked { $pizza } for { $signed }
pizzabattle-event-baked-detail = { $rule ->
    [early-bake] It was complete, so it could go in early.
    [last-turn] In the last turn the pizza goes in from any station.
   *[worktop] From station 1 it goes in, complete or not.
} The total is now { $score }.
pizzabattle-event-scored = { $rule ->
    [score-missing] { $signed } for missing { $cards }
    [score-hostile] { $signed } for hostile { $cards }
    [score-abundance] { $signed } for further { $cards }
    [score-double] { $signed } more, since a perfect pizza counts double
   *[score-listed] { $signed } for { $cards }
}
pizzabattle-event-stacked = { $who } put the pizza’s cards on the fridge
pizzabattle-event-stacked-detail = They went in as { $cards }, with { $card } on top.
pizzabattle-event-ordered = { $who } took the next order, { $pizza }
pizzabattle-event-ordered-detail = It starts on station { $station }.
pizzabattle-event-finished = { $who } found no order left
pizzabattle-event-finished-detail = The other player gets one last turn.
pizzabattle-event-ended = The last pizza is baked, and the duel is over
pizzabattle-event-drew = { $count ->
    [0] { $who } drew no card
    [1] { $who } drew 1 card from the bottom
   *[other] { $who } drew { $count } cards from the bottom
}
pizzabattle-event-drew-detail = { $known ->
    [0] { "" }
   *[other] { $unknown ->
        [0] Into the hand came { $seen }.
       *[other] They are known to include { $seen }.
    }
}

pizza-end = { $end ->
    [bottom] bottom
   *[top] top
}
pizza-cards-deep = { $depth ->
    [1] 1 card
   *[other] { $depth } cards
}
