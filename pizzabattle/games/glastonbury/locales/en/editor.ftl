## Glastonbury: stand-ins in a study

glastonbury-sum-without = { $count ->
    [one] 1 more card is not known, and not counted.
   *[other] { $count } more cards are not known, and not counted.
}
glastonbury-sum-with = Stand-ins that count here: { $names }.
glastonbury-assumed-sight = Assumes { $names } for the unknown { $count ->
    [one] card
   *[other] cards
} in sight.
glastonbury-assumed-buried = { $count ->
    [one] A stand-in takes the place of 1 unknown card in a cauldron.
   *[other] Stand-ins take the place of { $count } unknown cards in the cauldrons.
}
glastonbury-assumed-recipes = { $count ->
    [one] A stand-in takes the place of 1 unknown recipe.
   *[other] Stand-ins take the place of { $count } unknown recipes.
}
glastonbury-assumed-out = { $count ->
    [one] 1 unknown card is out of the game.
   *[other] { $count } unknown cards are out of the game.
}

## A half-remembered position

glastonbury-sketch-bare = The field has no cards yet.
glastonbury-sketch-ended = With this deck and this field the game has ended. Choose “The game is over”, or another ending.
glastonbury-sketch-unknown = There are more unknown { $what ->
    [spells] spells
    [recipes] recipes
   *[cards] cauldron cards
} ({ $count }) than the set has left ({ $free }).
glastonbury-sketch-under = More cards were sent under the deck ({ $under }) than it holds ({ $size }).
glastonbury-sketch-too-many = The position needs { $count } cards, and the card set has { $cards }.
glastonbury-sketch-cast = Only a spell can be cast, and { $card } is none.
glastonbury-sketch-gaps = { $count ->
    [one] 1 cell is
   *[other] { $count } cells are
} empty, although the deck would have filled every gap.
glastonbury-sketch-lost = { $count ->
    [one] 1 card is
   *[other] { $count } cards are
} nowhere, and only spells leave the game. Are the cauldrons or the deck larger?
glastonbury-sketch-assume-field = { $count ->
    [one] 1 card of the field is unknown.
   *[other] { $count } cards of the field are unknown.
}
glastonbury-sketch-assume-cauldrons = { $count ->
    [one] 1 card in a cauldron is unknown.
   *[other] { $count } cards in the cauldrons are unknown.
}
glastonbury-sketch-assume-spells = { $count ->
    [one] 1 spell beside a cauldron is unknown.
   *[other] { $count } spells beside the cauldrons are unknown.
}
glastonbury-sketch-assume-recipes = { $count ->
    [one] 1 recipe is unknown.
   *[other] { $count } recipes are unknown.
}
glastonbury-sketch-assume-deck = { $count ->
    [one] 1 card of the deck is unknown.
   *[other] { $count } cards of the deck are unknown, in any order.
}
glastonbury-sketch-assume-out = { $count ->
    [one] 1 card that you did not name is out of the game: a spell, if one is left.
   *[other] { $count } cards that you did not name are out of the game: spells, as far as they go.
}
glastonbury-position-field = The field has { $cells } cells, and { $count } were given. Write “-” for an empty one, and “?” for an unknown card.
glastonbury-position-pile = A pile holds at most { $most } cards.

## The editor

glastonbury-editor-step = { $step ->
    [take] Taking a card
    [spells] Spells, or ending the turn
    [over] The game is over
   *[move] Before the walk
}
glastonbury-editor-seat = { $mine ->
    [yes] You
   *[no] Player { $number }
}
glastonbury-editor-place = Stands
glastonbury-editor-corner = At corner { $cell }
glastonbury-editor-side = { $side ->
    [top] Above column { $line }
    [right] Right of row { $line }
    [bottom] Below column { $line }
   *[left] Left of row { $line }
}
glastonbury-editor-size = In the cauldron
glastonbury-editor-size-of = Cards in { $who }’s cauldron
glastonbury-editor-deck = Cards in the deck
glastonbury-editor-gap = Empty
glastonbury-editor-rest = { $count } unknown

glastonbury-editor-caption-top = Top
glastonbury-editor-caption-buried = Under it
glastonbury-editor-caption-spells = Spells
glastonbury-editor-caption-recipes = Recipes
glastonbury-editor-caption-cast = Spells cast
glastonbury-editor-caption-under = Under the deck

glastonbury-editor-zone-cell = The card at { $cell }
glastonbury-editor-zone-place = { $who }’s wizard
glastonbury-editor-zone-top = The top of { $who }’s cauldron
glastonbury-editor-zone-buried = Deeper in { $who }’s cauldron
glastonbury-editor-zone-spells = { $who }’s spells
glastonbury-editor-zone-recipes = { $who }’s recipes
glastonbury-editor-zone-cast = Spells that have been cast
glastonbury-editor-zone-under = Sent under the deck

glastonbury-editor-hint-cell = Pick an ingredient and then its number. The next cell follows by itself.
glastonbury-editor-hint-place = Click the place on the ring where the wizard stands.
glastonbury-editor-hint-top = The card that shows. It sets the next walk.
glastonbury-editor-hint-buried = Add what you remember, the latest first. Then give the number of cards in the cauldron.
glastonbury-editor-hint-spells = Add each spell beside the cauldron. A click on one on the table takes it away.
glastonbury-editor-hint-recipes = Pick those that you know, and leave the others.
glastonbury-editor-hint-cast = They have left the game. If you have forgotten them, give the size of the deck.
glastonbury-editor-hint-under = What a vanish put there, the earliest first.
