## PizzaBattle: the reasons for advice. With `$best` they tell of the best plan beside the next best, and else of a worse plan.

pizza-reason-flaw = { $flaw ->
    [missing] without { $cards }
    [hostile] with { $cards } on it as a hostile
   *[none] as it is
}
pizza-reason-flawed = { $best ->
    [yes] It bakes the { $pizza } for { $more }, where the next best bakes it { pizza-reason-flaw } for { $fewer }:
   *[no] It bakes the { $pizza } { pizza-reason-flaw } for { $fewer }, where the best move makes { $more }:
} { $perfect ->
    [yes] only a perfect pizza is doubled.
   *[no] every flaw costs points.
}
pizza-reason-lays = { $best ->
    [yes] It lays { $card } on the { $pizza } and bakes it for { $points }, where the next best spends that card.
   *[no] It spends { $card }, which the best move lays on the { $pizza } to bake it for { $points }.
}
pizza-reason-copies = { $best ->
    [yes] It bakes the { $pizza } with a further { $card }, for { $more } and not { $fewer }: on a perfect pizza a further copy is worth 4.
   *[no] It bakes the { $pizza } without a further { $card }, for { $fewer } and not { $more }: on a perfect pizza a further copy is worth 4.
}
pizza-reason-waits = { $best ->
    [yes] It gives the { $pizza } another turn, where the next best bakes it { pizza-reason-flaw } for { $fewer }.
   *[no] It bakes the { $pizza } { pizza-reason-flaw } for { $fewer }, though it could wait another turn.
} { $flaw ->
    [none] A further copy would add 4.
   *[other] Only a perfect pizza is doubled.
}
pizza-reason-bakes = { $best ->
    [yes] It bakes the { $pizza } for { $points } before the rival can attack it, and
   *[no] It leaves the { $pizza } open to attack. Baking now makes sure of { $points }, and
} { $race ->
    [next] takes the next order, the { $next }, before they do.
   *[last] leaves the rival only one more turn.
}
pizza-reason-attack = { $best ->
    [yes] Against { $card },
   *[no] { $other ->
        [none] It lets the rival off an attack with { $card }:
        [later] It puts off the attack with { $card }:
       *[weaker] It attacks with a card that hurts less than { $card }. Against that one,
    }
} { $cost ->
    [none] in { $often } of hands the rival has no defence, so it lands on their { $theirs } as a hostile.
    [listed] in { $often } of hands the rival can defend only by spending an ingredient of their { $theirs }.
    [several] in { $often } of hands the defence costs the rival two cards or more{ pizza-reason-and-lacks }.
   *[one] in { $often } of hands the defence costs the rival a spare card{ pizza-reason-and-lacks }.
}
pizza-reason-and-lacks = { $count ->
    [0] {""}
   *[other] , which leaves less to search with while their { $theirs } lacks { $lacks }
}
pizza-reason-wasted = { $best ->
    [yes] It does not throw { $card } away on an attack that
   *[no] It throws { $card } away on an attack that
} the rival repels with spare cards in { $often } of hands.
pizza-reason-hostile = { $best ->
    [yes] It gets { $card } off the { $pizza }:
   *[no] It leaves { $card } on the { $pizza }:
} a hostile costs 2, and stops the doubling.
pizza-reason-concedes = { $best ->
    [yes] It keeps { $card } off the { $pizza }:
   *[no] It lets { $card } land on the { $pizza }:
} a hostile costs 2 and stops the doubling, and the attacker takes the spoils.
pizza-reason-kidnaps = { $best ->
    [yes] It takes the only { $card } off the rival’s { $theirs },
   *[no] It leaves the rival’s { $theirs } its only { $card },
} which cannot be doubled without it.
pizza-reason-steals = { $best ->
    [yes] It steals from the hand, which
   *[no] It passes up the theft, which
} brings something that you lack ({ $kinds }) with a chance of { $often }.
pizza-reason-spends = { $best ->
    [yes] It keeps { $card } for your { $pizza }, where the next best spends your last.
   *[no] It spends your last { $card }, which your { $pizza } needs.
} { $place ->
    [0] { $unseen ->
        [0] There is no other in the fridge.
       *[other] You know of no other in the fridge.
    }
   *[other] The nearest that you know is card { $place } from the { pizza-end } of the fridge.
}
pizza-reason-gets = { $best ->
    [yes] It { $drawn ->
        [yes] draws { $card } from the bottom
       *[no] gets { $card }
    } for your { $pizza }, and the next best does not{ $count ->
        [0] : that is all that it needs to be complete.
       *[other] : a pizza that lacks anything is not doubled.
    }
   *[no] It leaves your { $pizza } without { $card }, which the best move { $drawn ->
        [yes] draws from the bottom
       *[no] gets
    }: a pizza that lacks anything is not doubled.
}
pizza-reason-further = { $best ->
    [yes] It { $spent ->
        [yes] keeps
       *[no] gets
    }
   *[no] It { $spent ->
        [yes] spends
       *[no] passes up
    }
} a further { $card }, which is worth 4 on a perfect { $pizza }.
pizza-reason-sought = { $count ->
    [one] { $kinds }
   *[other] one of { $kinds }
}
pizza-reason-find = a chance of { $more } to find { $lacks ->
    [yes] what you lack ({ pizza-reason-sought })
   *[no] a further copy ({ pizza-reason-sought })
}
pizza-reason-search = { $best ->
    [yes] It looks { $depth } deep from the { pizza-end }, with { pizza-reason-find }
   *[no] It passes up a look { $depth } deep from the { pizza-end }, with { pizza-reason-find }
}{ $both ->
    [yes] { $best ->
        [yes] , where the next best has { $fewer }.
       *[no] . Its own search has { $fewer }.
    }
   *[no] .
}
pizza-reason-long-shot = { $best ->
    [yes] It does not spend { $card } on a look
   *[no] It spends { $card } on a look
} that finds { pizza-reason-sought } with a chance of only { $often }.
pizza-reason-wanted = { $lacks ->
    [yes] which the rival’s { $theirs } lacks
   *[no] which the rival’s { $theirs } can use as a further copy
}
pizza-reason-place = card { $place } from the { pizza-end } of the fridge{ $drawn ->
    [yes] , where a draw can get it
   *[no] {""}
}
pizza-reason-gift = { $best ->
    [yes] It keeps { $card }, { pizza-reason-wanted }, further from them: the next best leaves it as { pizza-reason-place }.
   *[no] It leaves { $card }, { pizza-reason-wanted }, within their reach as { pizza-reason-place }.
}
pizza-reason-feeds = { $best ->
    [yes] It does not spend { $card },
   *[no] It spends { $card },
} { pizza-reason-wanted }: a spent card goes on top of the fridge, where they can search for it.
pizza-reason-handy = { $best ->
    [yes] It leaves { $card }, which your { $pizza } lacks, within your reach as { pizza-reason-place }.
   *[no] It leaves { $card }, which your { $pizza } lacks, further off: after the best move it is { pizza-reason-place }.
}
pizza-reason-room = { $best ->
    [yes] It lays { $card } now, which makes room in the hand: you draw { $more } and not { $fewer }.
   *[no] It holds { $card } back, which takes up room in the hand: you draw { $fewer } and not { $more }.
}
pizza-reason-hand = { $best ->
    [yes] It leaves you a hand of { $more }, and not { $fewer },
   *[no] It leaves you a hand of only { $fewer }, and not { $more },
} to defend and search with.
pizza-reason-keeps = { $best ->
    [yes] It leaves you { $card } in hand,
   *[no] It leaves you without { $card } in hand,
} { $use ->
    [attack] which attacks or defends with { $value }.
   *[search] which searches { $value } deep.
}
pizza-reason-saves = { $best ->
    [yes] It leaves you { $card } in hand,
   *[no] It leaves you without { $card },
} which the next order, the { $next }, needs.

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
