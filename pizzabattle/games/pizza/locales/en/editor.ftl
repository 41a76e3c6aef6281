## PizzaBattle: a half-remembered position

pizza-sketch-step = { $step ->
    [search] In a search, { $who } needs a card played for it, room in hand for one more, and a fridge that is not empty.
    [defence] In an attack, { $who } needs an attacking card, at most 4 cards left in hand, and a rival with a pizza.
    [defence-draw] There was no defence, since { $who }’s rival has no pizza.
    [spoils] To take spoils, { $who } needs room in hand, and a rival with a hostile and something to lose.
    [stack] { $who }’s pizza has no cards to put on the fridge.
    [draw] { $who } cannot draw once the rival has finished.
   *[over] The duel is only over when both players have finished.
}
pizza-sketch-attacker = { $who }’s pizza cannot be attacked with { $card }: an ingredient never fights its own kind.
pizza-sketch-pins = The fridge has more cards pinned ({ $pinned }) than it holds ({ $size }).
pizza-sketch-too-many = The position needs { $count } cards, and the card set has { $cards }.
pizza-sketch-orders = There are more unknown orders ({ $count }) than pizzas left in the set ({ $free }).
pizza-sketch-no-pizza = No pizza that is left lists all of { $who }’s toppings.
pizza-sketch-early = { $who }’s { $pizza } starts on station { $station }, so it is never further from the oven.
pizza-sketch-twice = { $pizza } is there more than once, and an order deck has one of each.
pizza-sketch-assume-hand = { $count ->
    [one] { $who } holds 1 unknown card.
   *[other] { $who } holds { $count } unknown cards.
}
pizza-sketch-assume-order = A stand-in takes the place of { $who }’s order.
pizza-sketch-assume-deck = { $count ->
    [one] A stand-in takes the place of 1 order still to come.
   *[other] Stand-ins take the place of { $count } orders still to come.
}
pizza-sketch-assume-fridge = { $count ->
    [one] 1 card of the fridge is unknown.
   *[other] { $count } cards of the fridge are unknown, in any order.
}
pizza-sketch-assume-out = { $count ->
    [one] 1 card of the set, among those that you did not name, is out of play.
   *[other] { $count } cards of the set, among those that you did not name, are out of play.
}
pizza-sketch-assume-last = No orders are left, so these are the last pizzas.

## The keywords of a position

what-step = step
what-turn = player to move
what-end = end of the fridge
what-pile = hand or end of the fridge
pizza-position-played = “attacker” is one card, in the step “defence”, and “search_with” belongs to the step “search”.
pizza-position-face-up = The cards of “{ $keyword }” lie face up, so each needs a name.
pizza-position-oven = A station is from 1 to 5. For a pizza in the oven, give the step “stack”.

## The editor

pizza-editor-own-set = Your own cards
pizza-editor-pairs = Table
pizza-editor-pair = Pair { $pair }
pizza-editor-step-name = { $step ->
    [search] In a search
    [defence] Attack: { $rival } must answer
    [defence-draw] Repelled: { $rival } may draw
    [spoils] Taking the spoils
    [stack] Baked: cards go on the fridge
    [draw] The draw
    [over] The duel is over
   *[actions] Actions
}
pizza-editor-attacked = Has attacked
pizza-editor-searched = Has searched
pizza-editor-seat = { $you ->
    [yes] { $who } (you)
   *[no] { $who }
}
pizza-editor-points = Points
pizza-editor-score = { $who }’s points
pizza-editor-station = Station
pizza-editor-station-of = { $who }’s station
pizza-editor-oven = In the oven
pizza-editor-size = Cards in the fridge
pizza-editor-end = End of the search
pizza-editor-from-top = From the top
pizza-editor-from-bottom = From the bottom
pizza-editor-finished = Has finished
pizza-editor-take-unknown = Take away an unknown card
pizza-editor-take-order = Take this order away
pizza-editor-top = Put on the pizza: { $ingredient }
pizza-editor-left = { $count } left
pizza-editor-find = Find by name
pizza-editor-no-match = Nothing has that name.
pizza-editor-knowers = Who knew?
pizza-editor-knowers-me = I did
pizza-editor-knowers-all = Everyone
pizza-editor-knowers-nobody = I learnt later
pizza-editor-mark-all = all know
pizza-editor-mark-nobody = unseen

pizza-editor-caption-hand = Hand
pizza-editor-caption-toppings = Toppings
pizza-editor-caption-hostile = Hostiles
pizza-editor-caption-played = { $step ->
    [search] Played to search
   *[defence] Attacker
}
pizza-editor-caption-top = Top of the fridge
pizza-editor-caption-bottom = Bottom, drawn next

pizza-editor-zone-hand = { $you ->
    [yes] Your hand
   *[no] { $who }’s hand
}
pizza-editor-zone-order = { $you ->
    [yes] Your order
   *[no] { $who }’s order
}
pizza-editor-zone-toppings = { $you ->
    [yes] Your toppings
   *[no] { $who }’s toppings
}
pizza-editor-zone-hostile = { $you ->
    [yes] Hostiles on your pizza
   *[no] Hostiles on { $who }’s pizza
}
pizza-editor-zone-deck = Orders to come
pizza-editor-zone-played = { $step ->
    [search] The cards played to search
   *[defence] The attacking card
}
pizza-editor-zone-top = The top of the fridge
pizza-editor-zone-bottom = The bottom of the fridge

pizza-editor-hint-hand = Add the cards that you remember. A click on a card on the table takes it away.
pizza-editor-hint-order = Pick the pizza. Then click any other place on the table to fill it.
pizza-editor-hint-toppings = Add each card on the pizza, further copies too.
pizza-editor-hint-hostile = Add each card whose attack landed.
pizza-editor-hint-deck = The one that shows comes first. Nobody knows the sequence of the others.
pizza-editor-hint-played = It has left the hand already.
pizza-editor-hint-top = From the top card down. The “?” skips one that you do not know.
pizza-editor-hint-bottom = From the next card to be drawn, upwards. The “?” skips one.

## Was that legal?

pizza-check-ask = Pick the attacking card and the order that it attacked. The verdict comes at once.
pizza-check-clear = Start again
pizza-check-source = Cards and rulings are those of the game on the table ({ $cards }).
pizza-check-reset = Restore values and recipes
pizza-check-zone-attacker = Attacker
pizza-check-zone-order = The order attacked
pizza-check-zone-recipe = Change the recipe
pizza-check-zone-defenders = Defenders, if any
pizza-check-hint-attacker = Which card attacked? If yours has another value, change it under the card.
pizza-check-hint-order = Pick the nearest if yours is not here, and then change its recipe.
pizza-check-hint-recipe = A click adds an ingredient to the order, or takes it off.
pizza-check-hint-defenders = Add each card that was played against the attacker.
pizza-check-listed = listed
pizza-check-toppings = Click what was on the pizza
pizza-check-value = Attack value of { $card }
pizza-check-hand = A defence comes from the hand, which holds at most { $most } cards.
pizza-check-attack = { $legal ->
    [yes] The attack was legal.
   *[no] The attack was not legal.
}
pizza-check-defence = { $legal ->
    [yes] Both were legal: the attack is repelled.
   *[no] The attack was legal, but the defence was not.
}
pizza-check-may-attack = The pizza has no { $ingredient } on it.
pizza-check-beats = { $sum } is more than { $against }.
pizza-check-needs = To repel it takes cards that add up to more than { $against }.
pizza-check-rule = { $ours ->
    [yes] Our ruling, under “{ $title }”
   *[no] Rule: { $title }
}
pizza-check-decided = { $ruling }: the published rules leave this open, so here are both readings.
pizza-check-in-force = (used here)
pizza-check-own-kind = Defending against its own kind
pizza-check-own-kind-forbidden = Not allowed
pizza-check-own-kind-allowed = Allowed
