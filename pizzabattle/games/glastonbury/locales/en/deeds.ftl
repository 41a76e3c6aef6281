## What a player did, in few words after their name

glastonbury-deed-walked = { $rule ->
    [detour-corner] took a detour
   *[walk] walked { $steps }
}{ $corner ->
    [yes] { " " }to a corner
   *[no] { "" }
}
glastonbury-deed-took = { $rule ->
    [summon] summoned
   *[other] took
} { $shown ->
    [yes] { $card }
   *[no] a card
} from { $cell }
glastonbury-deed-vanished = cast vanish
glastonbury-deed-lost = lost { $shown ->
    [yes] { $card }
   *[no] the top card
}
glastonbury-deed-peeked = cast peek
glastonbury-drop = Take it
