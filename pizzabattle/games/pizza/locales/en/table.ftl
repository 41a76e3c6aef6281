## The table

pizza-table = { $pairs ->
    [1] Table
   *[other] Table of pair { $pair }
}
pizza-over = { $pairs ->
    [1] The game is over
   *[other] This duel is over
}
pizza-other-pair-plays = The four are ranked when the other pair has finished too.
pizza-phase-1 = Actions
pizza-phase-2 = Move the pizza
pizza-phase-3 = Draw
pizza-phase-moved = Done
pizza-phase-to = { $station ->
    [0] Into the oven
   *[other] To station { $station }
}
pizza-phase-room = { $count ->
    [0] Hand is full
   *[other] Room for { $count }
}
pizza-left-add = { $left ->
    [open] Toppings
   *[closed] No toppings
}
pizza-left-attack = { $left ->
    [open] 1 attack left
    [used] Attack used
   *[closed] No attack
}
pizza-left-search = { $left ->
    [open] 1 search left
    [used] Search used
   *[closed] No search
}
pizza-last-baked = { $points } from { $pizza }
pizza-hand-of = { $you ->
    [yes] Your hand
   *[no] { $who }’s hand
}
pizza-hand-empty = No cards in hand
pizza-card = { $card }, attack { $attack }, search { $search }
pizza-card-unknown = Unseen card
pizza-legend = In the fridge, with attack/search:
pizza-stand-in = stand-in
pizza-stand-ins = stand-in: { $cards }
pizza-if-made-up = Cards with a dashed edge are made up.
pizza-next-order = Next order · { $count } left
pizza-no-orders = No orders left
pizza-order-unknown = Not known
pizza-orders-below = { $hidden ->
    [yes] Below it, in an unknown sequence: { $pizzas }
   *[no] Below it: { $pizzas }
}
pizza-order-of = { $you ->
    [yes] Your order
   *[no] { $who }’s order
}
pizza-finished = Finished
pizza-finished-note = No order was left to take.
pizza-oven = Oven
pizza-station = { $station ->
    [0] In the oven
   *[other] Station { $station }
}
pizza-turns-left = { $count ->
    [0] { "" }
    [1] last turn
   *[other] { $last ->
        [yes] last turn
       *[no] { $count } turns left
    }
}
pizza-picture = { $count ->
    [0] A bare pizza
   *[other] A pizza with { $toppings }
}
pizza-listed = { $ingredient }: { $copies ->
    [0] missing
    [1] on the pizza
   *[other] { $copies } on the pizza
}
pizza-hostile = Hostile { $card }, attack { $attack }
pizza-hostiles = { $count ->
    [1] Hostile
   *[other] Hostiles
}
pizza-attacker = Attacking

## Scoring

pizza-line-score-listed = { $count ->
    [1] 1 listed topping
   *[other] { $count } listed toppings
}
pizza-line-score-missing = { $count ->
    [1] 1 missing: { $cards }
   *[other] { $count } missing
}
pizza-line-score-hostile = { $count ->
    [1] 1 hostile: { $cards }
   *[other] { $count } hostiles
}
pizza-line-score-abundance = Abundance: { $cards }
pizza-line-score-double = Perfect, so doubled
pizza-would-score = { $baked ->
    [yes] Scored
   *[no] Would score
}
pizza-was = was { $points }
pizza-on-worktop = { $pizza }, if baked now
pizza-earlier = Earlier pizzas
pizza-to-come = { $pairs ->
    [1] Orders to come: { $pizzas }.
   *[other] Orders to come for pair { $pair }: { $pizzas }.
}

## Decisions

pizza-waiting = { $step ->
    [search] { $who } must take a card
    [defence] { $who } must repel or concede
    [spoils] { $who } must take the spoils
    [stack] { $who } must put the pizza’s cards away
    [actions] { $who } to play
   *[draw] { $who } to draw
}
pizza-ask-actions = { $cards ->
    [0] Your hand is empty
   *[other] Pick a card
}
pizza-hint-actions = { $cards ->
    [0] Move your pizza, and then you can draw.
   *[other] A card can top your pizza, search the fridge or attack. When you are done, move your pizza.
} { $last ->
    [yes] This is the last turn: it goes into the oven as it is.
   *[no] { "" }
}
pizza-advance = { $station ->
    [0] Into the oven
   *[other] Advance to station { $station }
}
pizza-bake = Bake early
pizza-bake-missing = { $count ->
    [1] no { $missing } yet
   *[other] { $count } ingredients missing
}
pizza-top = Top your pizza
pizza-top-effect = It would score { $after }, against { $before } now.
pizza-search = Search the fridge
pizza-search-end = { $end ->
    [bottom] Search bottom
   *[top] Search top
}
pizza-search-effect = See { pizza-cards-deep }.
pizza-attack = Attack
pizza-attack-effect = To repel it takes more than { $attack }.
pizza-remove = Remove a hostile
pizza-remove-effect = Choose cards that beat it.
pizza-ask-remove = Removing { $cards }
pizza-other-hostile = To choose another, click it on the worktop.
pizza-remove-now = Remove
pizza-pick-cards = { $possible ->
    [yes] Pick cards that add up to more than { $against }.
   *[no] Your hand cannot make more than { $against }.
}
pizza-enough = { $sum } is more than { $against }.
pizza-search-title = { $end ->
    [bottom] From the bottom of the fridge
   *[top] From the top of the fridge
}: { pizza-cards-deep }
pizza-search-played = Then { $cards } will go on top of the fridge.
pizza-needed = needed
pizza-take = Take { $card }, card { $number }{ $needed ->
    [yes] , which your pizza needs
   *[no] { "" }
}
pizza-ask-take = Take one of the cards shown
pizza-hint-take = { $cards ->
    [0] You have no card left to dig with.
   *[other] Or dig: click a card in your hand to spend it and see that many more.
}
pizza-ask-defence = Attacked by { $card } ({ $attack })
pizza-defend = Repel it
pizza-concede = Concede
pizza-concede-effect = It costs 2 points, and you lose a card.
pizza-ask-spoils = { $toppings ->
    [0] Take the spoils
   *[other] Kidnap a topping, or steal
}
pizza-steal = Steal from their hand
pizza-steal-effect = A random card, shown to the table.
pizza-stack-title = { $pizza } scores { $points }
pizza-ask-stack = Put its cards on the fridge
pizza-hint-stack = Click them in the order they go in. The last ends on top.
pizza-stack = Put them in
pizza-stack-effect = In order: { $cards }.
pizza-ask-draw = { $defended ->
    [yes] Repelled! You may draw a card
   *[no] Draw from the bottom
}
pizza-draw-limit = The limit

## Moves in a few words

pizza-move-add = Top with { $cards }
pizza-move-search = Search the { pizza-end } with { $cards }
pizza-move-dig = Dig with { $cards }
pizza-move-take =
    { $count ->
        [0] Take card { $number }
       *[other] Take { $cards } (card { $number })
    }
pizza-move-attack = Attack with { $cards }
pizza-move-defend = Repel with { $cards }
pizza-move-concede = Concede
pizza-move-kidnap = Kidnap { $cards }
pizza-move-steal = { $count ->
    [0] Steal a card
   *[other] Steal { $cards }
}
pizza-move-remove = Remove { $hostiles } with { $cards }
pizza-move-advance = { $station ->
    [0] Advance the pizza
   *[other] Advance to station { $station }
}
pizza-move-bake = Bake early
pizza-move-baked = Bake { $pizza }: { $points }
pizza-move-stack = { $count ->
    [0] Put its cards on the fridge
   *[other] Put away in this order: { $cards }
}
pizza-move-draw = Draw { $number }

## The fridge

pizzabattle-inspector = The fridge
pizza-fridge-count = { $count ->
    [0] empty
    [1] 1 card
   *[other] { $count } cards, { $unseen } unseen
}
pizza-fridge-busy = In use
pizza-fridge-top = Top: cards go in
pizza-fridge-bottom = Bottom: cards come out
pizza-from-top = from top
pizza-draws-away = draws away
pizza-draw-number = { $number ->
    [1] Next draw
    [2] 2nd draw
   *[3] 3rd draw
}
pizza-fridge-place = card { $place } from the top, out with draw { $draws }.
pizza-fridge-known = { $count ->
    [0] No player has seen it.
   *[other] Known to: { $knowers }.
}
pizza-knows = { $seats ->
    [2] { $you ->
        [yes] You know
       *[no] { $who } knows
    }
   *[other] { $who }
}
pizza-reach = Search reach: { $depth }
pizza-needs = { $you ->
    [yes] You still need
   *[no] { $who } still needs
}{ $used ->
    [yes] { " " }(search used)
   *[no] { "" }
}
pizza-need-hand = { $you ->
    [yes] in your hand
   *[no] in { $who }’s hand
}
pizza-need-fridge = card { $depth } from the { pizza-end }, { $reach ->
    [yes] in reach
   *[no] too deep
}
pizza-need-unseen = { $count ->
    [0] not to be had just now
   *[other] not seen; the unseen cards hold { $count }
}

## A new game

pizza-new-players = Players
pizza-new-player-count = { $count ->
    [2] Two
   *[4] Four, in two pairs
}
pizza-new-cards = Card set
pizza-set-classic = Classic: attacks 1 to 3
pizza-set-fierce = Fierce: attacks 1 to 9
pizza-new-pizzas = Pizzas
pizza-new-random = { $count } at random
pizza-new-choose = Let me choose…
pizza-new-chosen = Tick two or more
pizza-cards-are-ours = The published rules list no cards, so both sets are our stand-ins for the ones in the box.
