## Glastonbury: reading typed notes. `spec/spoken.py` explains the tags.

glastonbury-notes-words =
    move (detour): move, walk, advance, go, goes, went
    (move) (detour): step, steps, space, spaces, places, forward, clockwise, wizard, corner
    take (summon): take, took, taken, pick, grab, choose, chose
    end: end, done, pass, finish, stop, turn over
    (detour) (summon) (vanish) (peek): cast, casts, play, plays, played, use, uses, used, spell
    detour: detour, declinatio
    summon: summon, accio
    vanish: vanish, vanesco
    peek: peek, perluceo, look
    shown: new, next card, replaced, replacement, refill, refilled, filled, came up, comes up, turned up, flipped
    idle: turn, cauldron, through, cell, deck, your next walk then ends at a corner

glastonbury-notes-pace = This wizard walks { $steps }. Check the card that was taken last, or leave the number out.
glastonbury-notes-which-cell = { $count ->
    [0] There is no “{ $name }” to take there. If it came off the deck, put it after “=”.
   *[other] “{ $name }” lies on { $count } cells. Say which, as in “c2”.
}
