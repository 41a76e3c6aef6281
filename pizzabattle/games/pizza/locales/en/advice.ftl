## PizzaBattle: the reasons for advice. `$other` is the figure for the best move, or if `$best` for the next best.

pizza-reason-lands = The attack lands in { $chance }% of deals, and their { $pizza } scores { $points } on average.
pizza-reason-finishes = { $best ->
    [yes] Finishes the { $pizza } this turn in { $ours }% of deals, against { $other }% for the next best.
   *[no] Finishes the { $pizza } this turn in { $ours }% of deals, against { $other }% for the best move.
}
pizza-reason-perfect = { $best ->
    [yes] The { $pizza } comes out perfect in { $ours }% of deals, against { $other }% for the next best.
   *[no] The { $pizza } comes out perfect in { $ours }% of deals, against { $other }% for the best move.
}
pizza-reason-points = { $best ->
    [yes] The { $pizza } scores { $ours } on average, against { $other } for the next best.
   *[no] The { $pizza } scores { $ours } on average, against { $other } for the best move.
}
pizza-reason-rival-perfect = { $best ->
    [yes] The rival’s { $pizza } comes out perfect in { $ours }% of deals, against { $other }% for the next best.
   *[no] The rival’s { $pizza } comes out perfect in { $ours }% of deals, against { $other }% for the best move.
}
pizza-reason-rival-points = { $best ->
    [yes] Holds the rival’s { $pizza } to { $ours } on average, against { $other } for the next best.
   *[no] Lets the rival’s { $pizza } score { $ours } on average, against { $other } for the best move.
}
pizza-reason-hand = { $best ->
    [yes] Ends this turn with { $ours } cards in hand on average, against { $other } for the next best.
   *[no] Ends this turn with { $ours } cards in hand on average, against { $other } for the best move.
}
pizza-reason-later = { $best ->
    [yes] The pizzas after the { $pizza } score { $ours } on average, against { $other } for the next best.
   *[no] The pizzas after the { $pizza } score { $ours } on average, against { $other } for the best move.
}
pizza-reason-rival-later = { $best ->
    [yes] The rival’s pizzas after the { $pizza } score { $ours } on average, against { $other } for the next best.
   *[no] The rival’s pizzas after the { $pizza } score { $ours } on average, against { $other } for the best move.
}

## What the position left unknown, and advice had to take as given

pizza-assumed-hand = Assumes { $names } for the unknown { $count ->
    [one] card
   *[other] cards
} in the mover’s own hand.
pizza-assumed-fridge = Assumes { $names } for the unknown fridge { $count ->
    [one] card
   *[other] cards
} that the mover has seen.
pizza-assumed-worktop = Assumes { $names } for the unknown { $count ->
    [one] order
   *[other] orders
} on the worktop.
pizza-assumed-orders = Assumes { $names } for the unknown { $count ->
    [one] order
   *[other] orders
} still to come.

pizza-advice-stack = Stack { $under }, with { $top } on top
