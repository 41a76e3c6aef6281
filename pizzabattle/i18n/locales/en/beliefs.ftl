## What do they hold?

beliefs-title = What is hidden there?
beliefs-where = Where
beliefs-card = Card
beliefs-counted = By counting
beliefs-inferred = Given the play
beliefs-finding = { $card }: { $inferred }, where counting gives { $counted }.
beliefs-no-clue = { $hand ->
    [yes] No move has given anything in this hand away, so counting is about the best guess.
   *[no] No move has given this card away, so counting is about the best guess.
}
beliefs-dated = But the hand has other cards too, such as those drawn since.
beliefs-see = See move { $number }
beliefs-more = { $shown ->
    [yes] Show less
   *[no] Every card, and why
}
beliefs-basis = For a hand, each figure is the chance of at least one such card. Counting is exact and infers nothing, like the odds in What if. The other figure is an estimate from the moves that were seen, and allows for mistakes.
beliefs-all-seen = No card is unseen here.
beliefs-not-offered = This game has no way to guess at unseen cards.

## The win bar

win-bar-of = { $you ->
    [yes] You win
   *[no] { $who } wins
}
win-bar-basis = { $you ->
    [yes] Your win chance, on what you know here
   *[no] The win chance of { $who }, on what they know here
}
win-bar-nobody = A win chance needs the view of a player whose cards are known.
win-bar-switch = { $shown ->
    [yes] Hide the win chance
   *[no] Show the win chance
}
