## Glastonbury: the reasons for advice. With `$best` they tell of the best plan beside the next best, and else of a worse plan.

glastonbury-reason-colour = { $own ->
    [yes] {" "}in your own colour
   *[no] {""}
}
glastonbury-reason-growth = { $change } now, { $left ->
    [0] with no more to be had
    [one] { $most } with the one that is left
   *[other] up to { $most } with the { $left } that are left
}
glastonbury-reason-gain = { $card }, which { $case ->
    [single] starts a set{ glastonbury-reason-colour } ({ glastonbury-reason-growth })
    [pair] makes a pair{ glastonbury-reason-colour } ({ glastonbury-reason-growth })
    [three] makes three of a kind{ glastonbury-reason-colour } ({ $change })
    [four] makes all four{ glastonbury-reason-colour } ({ $change })
    [recipe] completes the recipe { $recipe } ({ $change })
    [powder] joins any set as a joker ({ $change })
    [summon] gives one more card from anywhere
    [vanish] takes away a rival’s top card
    [detour] saves a turn at a corner
   *[peek] scores nothing
}
glastonbury-reason-takes = { $best ->
    [yes] It takes { $good }, where the next best takes { $bad }.
   *[no] It takes { $bad }, where the best move takes { $good }.
}
glastonbury-reason-extra = { $best ->
    [yes] It takes { $good }, and the next best does not.
   *[no] It passes up { $good }.
}
glastonbury-reason-nowhere = { $corner ->
    [yes] a corner
   *[no] an empty line
}
glastonbury-reason-corner = { $best ->
    [yes] It leaves you a walk of { $steps } to a line with cards, where the next best walks { $other } to { glastonbury-reason-nowhere }.
   *[no] It leaves you a walk of { $other } to { glastonbury-reason-nowhere }, with no card to take, where the best move walks { $steps } to a line with cards.
}
glastonbury-reason-next = { $best ->
    [yes] It sets up your next turn: a walk of { $steps }, and not { $other }, faces { $good }.
   *[no] It leaves you a walk of { $other }, where the best move’s walk of { $steps } faces { $good }.
}
glastonbury-reason-denies = { $best ->
    [yes] It takes { $card } away from a rival
   *[no] It leaves { $card } for a rival
}{ $soon ->
    [yes] , whose next walk faces it
   *[no] {""}
}{ $size ->
    [0] .
    [1] . It would give them { $change }.
    [2] : it would make them a pair ({ $change }).
    [3] : it would make them three of a kind ({ $change }).
   *[4] : it would make them all four ({ $change }).
}
glastonbury-reason-vanish = { $best ->
    [yes] It sends a rival’s { $card } under the deck while it is on top, which costs them { $loss }.
   *[no] It lets a rival keep { $card }, though a vanish would cost them { $loss } now.
}
glastonbury-reason-early-vanish = { $best ->
    [yes] It keeps the vanish for a better target:
   *[no] It uses up the vanish too soon:
} losing { $card } { $effect ->
    [costs] costs the rival only { $loss }
    [helps] even gains the rival { $loss }
   *[nothing] costs the rival nothing
}{ $several ->
    [yes] , and no other rival fares worse
   *[no] {""}
}{ $secret ->
    [yes] , secret recipes aside.
   *[no] .
}
glastonbury-reason-early-summon = { $best ->
    [yes] It keeps the summon, which can fetch any card later, where the next best spends it on { $bad }.
   *[no] It spends the summon on { $bad }. Kept, it can fetch any card later.
}
glastonbury-reason-detour = { $best ->
    [yes] It walks on from the corner, where there is no card to take.
   *[no] It stays at the corner with no card, where a detour walks on.
}
glastonbury-reason-keeps = { $best ->
    [yes] It keeps the detour for another corner.
   *[no] It uses up the detour, which the best move keeps for another corner.
}
