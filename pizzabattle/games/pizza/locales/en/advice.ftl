## PizzaBattle: the reasons for advice. With `$best` they tell of the best plan beside the next best, and else of a worse plan.

pizza-reason-points = { $best ->
    [yes] The { $pizza } scores { $more }, against { $fewer } for the next best.
   *[no] The { $pizza } scores { $fewer }, against { $more } for the best move.
}
pizza-reason-attack = { $best ->
    [yes] { pizza-if-lead-cost }
   *[no] It gives up the attack with { $card }. { pizza-if-lead-cost }
}
pizza-reason-hostile = { $best ->
    [yes] The next best leaves { $cards } on the { $pizza } as a hostile.
   *[no] It leaves { $cards } on the { $pizza } as a hostile, which the best move does not.
}
pizza-reason-lacking = { $best ->
    [yes] It secures { $kinds } for the { $pizza }, which the next best goes without.
   *[no] It goes without { $kinds } for the { $pizza }, which the best move secures.
}
pizza-reason-further = { $best ->
    [yes] It secures a further copy of { $kinds }, which the next best goes without.
   *[no] It goes without a further copy of { $kinds }, which the best move secures.
}
pizza-reason-search = { $best ->
    [yes] Its search finds a card that the { $pizza } can use in { $more } of deals, against { $fewer } for the next best.
   *[no] It finds a card that the { $pizza } can use in { $fewer } of deals, against { $more } for the best move.
}
pizza-reason-wasted = { $best ->
    [yes] It does not spend { $card } on an attack that
   *[no] It spends { $card } on an attack that
} the rival can repel in { $often } of hands.
pizza-reason-bakes = { $best ->
    [yes] It bakes the { $pizza } now for { $points }, where the next best leaves it on the worktop.
   *[no] It leaves the { $pizza } on the worktop, where the best move bakes it for { $points }.
}
pizza-reason-waits = { $best ->
    [yes] It gives the { $pizza } another turn, where the next best bakes it for { $points }.
   *[no] It bakes the { $pizza } for { $points }, where the best move gives it another turn.
}
pizza-reason-hand = { $best ->
    [yes] It leaves { $more } in hand, against { $fewer } for the next best.
   *[no] It leaves { $fewer } in hand, against { $more } for the best move.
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
