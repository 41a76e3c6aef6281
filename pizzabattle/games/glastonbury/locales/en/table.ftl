## Glastonbury: the first screen and a new game

glastonbury-new-recipes = Two secret recipes each
glastonbury-cards-are-ours = The numbers of cards are the published ones. Their names, their colours and the recipes are our stand-ins.

## Cards

glastonbury-card = { $value ->
    [0] { $kind }
   *[other] { $kind } { $value }
}
glastonbury-card-colour = { $card } ({ $colour })
glastonbury-card-covered = a card that is now covered
glastonbury-card-invented = { $card }, a stand-in
glastonbury-recipes-invented = Recipes (stand-ins)
glastonbury-kind-toadstool = toadstool
glastonbury-kind-ember = ember
glastonbury-kind-moonstone = moonstone
glastonbury-kind-raindrop = raindrop
glastonbury-kind-toad = toad
glastonbury-kind-nettle = nettle
glastonbury-kind-pumpkin = pumpkin
glastonbury-kind-honey = honey
glastonbury-kind-cobweb = cobweb
glastonbury-kind-bat = bat
glastonbury-kind-eye = eye
glastonbury-kind-feather = feather
glastonbury-kind-bone = bone
glastonbury-kind-root = root
glastonbury-kind-snake = snake
glastonbury-kind-beetle = beetle
glastonbury-kind-snail = snail
glastonbury-kind-acorn = acorn
glastonbury-kind-powder = powder
glastonbury-kind-detour = detour
glastonbury-kind-summon = summon
glastonbury-kind-vanish = vanish
glastonbury-kind-peek = peek
glastonbury-recipe-flight = Flight
glastonbury-recipe-night-sight = Night sight
glastonbury-recipe-sleep = Sleep
glastonbury-recipe-courage = Courage
glastonbury-recipe-growth = Growth
glastonbury-recipe-itching = Itching
glastonbury-recipe-shrinking = Shrinking
glastonbury-recipe-fog = Fog
glastonbury-recipe-harvest = Harvest
glastonbury-recipe-luck = Luck
glastonbury-recipe-silence = Silence
glastonbury-recipe-fright = Fright

## The table

glastonbury-over = The game is over
glastonbury-field = The field and the ring
glastonbury-corner = corner
glastonbury-to-corner = to a corner
glastonbury-sends = { $corner ->
    [yes] Next turn: no card!
   *[no] Next turn
}
glastonbury-stands = { $corner ->
    [yes] { $who }, at a corner
   *[no] { $who }, facing { $first } to { $last }
}
glastonbury-take = Take { $card } from { $cell }{ $corner ->
    [yes] . Your next walk then ends at a corner
   *[no] { "" }
}
glastonbury-phase-move = Walk
glastonbury-phase-move-detail = { $step ->
    [move] { $steps } clockwise, by the top card
   *[other] Done
}
glastonbury-phase-take = Take a card
glastonbury-phase-take-detail = { $step ->
    [spells] Done
   *[other] From the line you face
}
glastonbury-phase-spells = Spells
glastonbury-phase-spells-detail = { $count ->
    [0] None held
   *[other] { $count } held
}
glastonbury-held = { $count ->
    [1] 1 card
   *[other] { $count } cards
}
glastonbury-pace = { $corner ->
    [yes] Walks { $steps }: corner
   *[no] Walks { $steps } next
}
glastonbury-deck = Deck: { $count }
glastonbury-deck-next = Next: { $card }
glastonbury-waiting = { $step ->
    [take] { $who } must take a card
    [spells] { $who } may cast spells
   *[move] { $who } to walk
}
glastonbury-ask-take = Take a card from the lit line
glastonbury-ask-summon = Summon any card of the field
glastonbury-hint-take = Its number is your next walk, which ends at that number on the ring.
glastonbury-walk = Walk { $steps }
glastonbury-walk-effect = { $corner ->
    [yes] That ends at a corner, with no card.
   *[no] To the marked place.
}
glastonbury-end-effect = Any spells keep for later.
glastonbury-cast = Cast { $spell }
glastonbury-effect-detour = Walk again, and take a card.
glastonbury-effect-summon = Take one more card, from anywhere.
glastonbury-effect-vanish = Each rival loses their top card.
glastonbury-effect-peek = Look through your cauldron.

## Moves in a few words

glastonbury-move-move = Walk
glastonbury-move-end = End the turn
glastonbury-move-take = { $shown ->
    [yes] Take { $card } ({ $cell })
   *[no] Take { $cell }
}
glastonbury-move-summon = { $shown ->
    [yes] Summon { $card } ({ $cell })
   *[no] Summon { $cell }
}
glastonbury-move-detour = Cast detour
glastonbury-move-vanish = Cast vanish
glastonbury-move-peek = Cast peek

## The cauldron

glastonbury-inspector = The cauldron
glastonbury-mode = How much the table remembers
glastonbury-as-table = As at the table
glastonbury-memory-aid = Memory aid
glastonbury-cauldron-of = { $you ->
    [yes] Your cauldron
   *[no] { $who }’s cauldron
}
glastonbury-shut = { $count ->
    [0] It is empty so far.
    [1] It holds just this card.
   *[other] It holds { $count } cards, and only the top one shows. The rest is for the memory.
}
glastonbury-peeking = The peek keeps it open until your next move.
glastonbury-sheet-shut = The cauldron stays shut until the end.
glastonbury-line = { $rule ->
    [score-single] alone
    [score-pair] a pair
    [score-three] three
   *[score-four] four, +5
}{ $own ->
    [yes] , own colour ×2
   *[no] { "" }
}{ $powders ->
    [0] { "" }
    [1] , with a powder
   *[other] , with { $powders } powders
}
glastonbury-powder-unused = Unused powder: { $count }
glastonbury-recipe-line = Recipe: { $recipe }
glastonbury-total = Total
glastonbury-recipes = Secret recipes
glastonbury-recipes-secret = Their recipes are secret, and not counted here.
glastonbury-recipe-lacks = { $count ->
    [0] Brewed.
   *[other] Lacks { $count }: { $kinds }.
}
glastonbury-out-there = Still out there
glastonbury-where-held = { $you ->
    [yes] { $card }: in your cauldron
   *[no] { $card }: in { $who }’s cauldron
}
glastonbury-where = { $card }: { $where ->
    [field] on the field
    [deck] in the deck
    [unplaced] in the deck, or an unknown card of a cauldron
   *[away] not in play
}
glastonbury-key-field = on the field
glastonbury-key-deck = in the deck
glastonbury-key-unplaced = not seen
glastonbury-key-held = in a cauldron

## What happened

glastonbury-event-walked = { $rule ->
    [detour-corner] { $who } cast detour and walked { $steps }
   *[walk] { $who } walked { $steps }
}
glastonbury-event-walked-detail = { $corner ->
    [yes] A corner faces no line, so there is no card to take.
   *[no] { $offer ->
        [0] The line is empty, so there is no card to take.
        [1] The line has 1 card left.
       *[other] The line has { $offer } cards to choose from.
    }
}
glastonbury-event-took = { $rule ->
    [summon] { $who } summoned { $card } from { $cell }
   *[take-in-line] { $who } took { $card } from { $cell }
}
glastonbury-event-took-detail = { $last ->
    [yes] That was the game’s last pick.
   *[no] { $spell ->
        [yes] A spell lies beside the cauldron, so the pace stays as it was.
       *[no] It tops the cauldron, so the next walk is { $steps }.
    }
}
glastonbury-event-peeked = { $who } cast peek and looked through the cauldron
glastonbury-event-vanished = { $who } cast vanish
glastonbury-event-vanished-detail = Each rival’s top card goes under the deck.
glastonbury-event-lost = { $who } lost { $card }
glastonbury-event-passed = { $who } ended the turn
glastonbury-event-ended = The game is over
glastonbury-event-ended-detail = { $why ->
    [empty-line] The deck is empty, and so is a line.
    [stuck] No wizard would ever face a card again.
   *[all-cards] Every card has been taken.
}
glastonbury-event-scored = { $who } scored { $signed }
glastonbury-event-counted = { $rule ->
    [score-single] alone: { $names } ({ $signed })
    [score-pair] in pairs: { $names } ({ $signed })
    [score-three] in threes: { $names } ({ $signed })
    [score-four] in fours: { $names } ({ $signed })
    [score-colour] own colour, once more: { $names } ({ $signed })
    [score-powder] powder joined: { $names }
   *[score-recipe] brewed: { $names } ({ $signed })
}

## Why a move ranks as it does

## Refusals

glastonbury-no-step = { $step ->
    [take] You must first take a card.
    [spells] Only spells, or ending the turn, are left.
    [over] The game is over.
   *[move] You must walk first.
}
glastonbury-no-spell = You hold no { $spell }.
glastonbury-no-corner = You are not at a corner.
glastonbury-no-line = You face { $first } to { $last }, and { $cell } is not in that line.
glastonbury-no-card = There is no card at { $cell }.
glastonbury-no-such-cell = “{ $cell }” is not a cell. They run from a1 to f6.
glastonbury-defect-seats = Glastonbury is for 2 to 4 players, not { $players }.
glastonbury-defect-cell = “{ $cell }” cannot hold a card. The cells run from a1 to f6, without the four corners.
glastonbury-defect-place = A wizard’s place is from 0 to { $most }.
glastonbury-defect-take = The step is “take”, but the wizard to move faces no card.
glastonbury-defect-under = From 0 to { $most } cards can have been sent under this deck.
glastonbury-defect-pile = { $spell ->
    [yes] A cauldron holds { $card }, which is a spell and lies beside it.
   *[no] The spells include { $card }, which belongs in a cauldron.
}
glastonbury-defect-stand-in = “stand_ins” marks place { $at } of “{ $pile }”, where no card lies.
glastonbury-cards-powder = The powder needs its number of steps, from 1 to 19.
glastonbury-deal-recipes = The deal needs { $needed } recipes, and the set has { $count }.
