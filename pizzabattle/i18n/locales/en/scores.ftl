## A championship

championship = Championship
championship-new = A championship of three games
championship-standings = { $decided ->
    [yes] Final standings
   *[no] Standings and next game
}
championship-next = { $playoff ->
    [yes] On to the play-off
   *[no] On to game { $number }
}
championship-how = How it is decided
championship-ours = The highest total of three games wins, and the players take turns to start. Tied leaders are parted by a further game.
championship-game = Game { $number }
championship-total = Total
championship-play-off = Play-off { $number }
championship-won = { $you ->
    [yes] You win the championship!
   *[no] { $who } wins the championship
}
championship-left = { $count ->
    [1] 1 game to go.
   *[other] { $count } games to go.
}
championship-tied = Tied for first: { $leaders }. A play-off decides.

## The score sheet for real cards

score-pad-text = Click what is on each pizza as it bakes, and give it to its maker. The cards and rulings are those of the game on the table. This browser keeps the sheet.
score-pad-none = This game has no such score sheet. Its rulebook has a calculator.
score-pad-credit = { $points } to { $name }
score-pad-players = { $count } players
score-pad-player = Player { $number }
score-pad-name = Name
score-pad-undo = Undo
score-pad-clear = Start again
score-pad-strike = Strike out { $entry }
score-pad-leads = { $alone ->
    [yes] leads
   *[no] level
}
score-pad-championship = Finish three games for a championship: the highest total wins.
score-pad-game = { $playoff ->
    [yes] play-off { $number }
   *[no] game { $number }
}
score-pad-finish = Finish { $game }
score-pad-correct = Correct { $game }
score-pad-corrected = Done correcting
score-pad-starts = { $count ->
    [1] { $names } starts this game.
   *[other] { $names } start this game.
}
score-pad-most-games = A sheet holds at most { $most } games.
score-pad-full = A sheet holds at most { $most } entries.
score-pad-unreadable = The score sheet kept in this browser is damaged, so this one starts empty.
pizza-pad-entry = { $pizza }{ $missing ->
    [0] { "" }
   *[other] , { $missing } missing
}{ $hostile ->
    [0] { "" }
   *[other] , { $hostile } hostile
}
