## Glastonbury: typing in a real game

glastonbury-record-example =
    move
    take c2 = toad 3
    end
glastonbury-record-players = Players
glastonbury-record-first = Who started
glastonbury-record-seat = { $seat ->
    [0] I did
    [1] The player after me
    [2] The second after me
   *[other] The third after me
}
glastonbury-record-colours = The colours: yours, then the others’ in the order of play
glastonbury-record-corners = The starting corners, yours first
glastonbury-record-field = The field, row by row, with your corner at a1
glastonbury-record-recipes = Your recipes, if you played with them
glastonbury-record-move = { $verb ->
    [move] walk
    [take] { $cell }: { $card }
    [summon] summon { $cell }: { $card }
    [detour] cast a detour
    [vanish] cast a vanish
    [peek] cast a peek
   *[end] end the turn
}
glastonbury-record-ask-card = which card came off the deck on to { $cell }?
glastonbury-record-ask-recipe = the game is over. Which recipe did { $who } show?
glastonbury-record-unsaid = A card came off the deck. Name it, as in “= { $example }”.
glastonbury-record-none-left = The deck cannot hold { $card }: you have already seen every copy.
glastonbury-record-recipes-shown = The end showed the others’ recipes. After “=”, name all { $count } in the order of play, each once and none of yours.
