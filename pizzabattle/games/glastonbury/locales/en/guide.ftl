## The set-up guide. A dagger marks a ruling of ours.

glastonbury-guide = Glastonbury: setting up for { $players }
glastonbury-guide-goal = Collect three or four cards of an ingredient in a cauldron that you may not look through. When the cards run out, most points wins.
glastonbury-guide-cards = These cards stand in for those in your box, whose names, colours and layout may differ.
glastonbury-step-field = Lay the field.
glastonbury-step-field-text = Set out the 4 corner cards. Shuffle the other { $cards }, and fill a 6 by 6 square with 32 of them, face up.
glastonbury-step-deck = Pile the deck.
glastonbury-step-deck-text = The other { $deck } lie face down, and refill the field.{ $recipes ->
    [yes] { " " }For the recipe variant, deal 2 secret recipes each.
   *[no] { "" }
}
glastonbury-step-wizards = Take a colour.
glastonbury-step-wizards-text = { $players ->
    [2] Stand your two wizards at opposite corners†.
    [3] Stand your three wizards at a corner each, clockwise†. One stays free.
   *[other] Stand your four wizards at a corner each, clockwise†.
}
glastonbury-step-cauldron = Take a cauldron.
glastonbury-step-cauldron-text = It starts empty. Cards go in face up, so that only the top one shows. Spells lie beside it†.
glastonbury-step-table = Start.
glastonbury-step-table-text = The wizard at the top left goes first†. With an empty cauldron they walk 2 places clockwise, and take one card of the line that they face.

glastonbury-guide-face-up = face up
glastonbury-guide-face-down = face down
glastonbury-guide-the-deck = deck
glastonbury-guide-cauldrons = a cauldron each
glastonbury-guide-key-number = The number is its value in a set, and how far you walk while it tops your cauldron.
glastonbury-guide-key-colour = The colour is that of the player for whom it counts double.
glastonbury-guide-key-spell = A spell has no number. It is cast once, and scores nothing.

glastonbury-speech-story = We are wizards shopping for a potion. We walk round this field, and drop what we pick into our cauldrons. You may never look through yours, so you must remember what is in it.
glastonbury-speech-walk = On your turn, walk clockwise by the number on top of your cauldron, or two places while it is empty. Then take one card from the row or column that you face, and fill the gap from the deck. At a corner you get nothing.
glastonbury-speech-plan = The card goes on top of your cauldron, so it also decides how far you walk next time.
glastonbury-speech-spells = A spell waits beside your cauldron until you cast it, after taking a card. A detour walks you on from a corner. A summon takes a card from anywhere. A vanish sends your rivals’ top cards under the deck. A peek lets you look through your cauldron once.
glastonbury-speech-score = At the end, sort your cards by ingredient. A lone card costs you its value. Two are worth nothing. Three score their sum, and all four score their sum and five more.
glastonbury-speech-colour = Ingredients of your own colour count double, for better or for worse, but those five points do not. Magic powder is a joker: it joins any set, as a card worth nothing.
glastonbury-speech-end = We play until the deck and the field are both empty. Most points wins.
glastonbury-speech-end-when-ending-empty-line = We play until the deck is empty, and so is one row or column. Most points wins.

glastonbury-aid-ending = The game ends
glastonbury-aid-ending-text = when the deck and the field are both empty†. Most points wins.
glastonbury-aid-ending-text-when-ending-empty-line = when the deck and one line are empty†. Most points wins.
