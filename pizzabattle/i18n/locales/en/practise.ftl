## Puzzles, and the Practise page

what-theme = theme
puzzle-title = { $theme } { $number }
puzzles-mining = Mining puzzles
puzzles-count = Ask for 1 to { $most } puzzles.
puzzles-none-found = { $games } games in a row held no puzzle on this theme, so these cards and rulings may have none.
grade-1 = Easy
grade-2 = Medium
grade-3 = Hard

practise-title = Puzzles
practise-intro = Positions out of computer games, each with a proved answer. They get harder as you solve them, and the ones that you miss come back.
practise-none = This game has no puzzles.
practise-start = Mixed puzzles
practise-map = All puzzles
practise-finish = Next puzzle
practise-tally = { $solved } of { $count } solved{ $again ->
    [0] {""}
   *[other] , { $again } to retry
}
practise-well = Playing well
practise-save = Save my progress
practise-open = Open progress or puzzles
practise-merged = The saved progress has been added to what this browser had.
practise-added = { $count ->
    [1] One puzzle has been added to your own.
   *[other] { $count } puzzles have been added to your own.
}
practise-clear = Put my own puzzles away
practise-cleared = Your own puzzles have left this page. They are in the file that was just saved, and opening it brings them back.
practise-too-many = The browser keeps { $most } puzzles of your own at most. Put the old ones away first.
practise-no-puzzle = This study is not a puzzle.
practise-one-game = Give one or more puzzles, all of the same game.
theme-own = My own
theme-own-text = Mistakes from your games, and puzzles that you have opened.
theme-mistakes = Mistake

mistake-practise = Practise my mistakes
mistake-title = Your move { $move }
mistake-prompt = You went wrong here in a game. Find a better move.
mistake-figures = “{ $move }” wins { $win }%, with a mean margin of { $margin }{ $is_best ->
    [yes] {""}
   *[no] , where the best move wins { $best }%
}. { $reason }
mistake-best = The best move: { $told }

cli-puzzles = Mine seeded games for puzzles with proved answers, and write a study file for each.
cli-puzzles-theme = last-turn, search, fridge, attack, defence or stack; or Glastonbury’s cauldron or last-cards.
cli-puzzles-output = The folder for the files.
cli-puzzles-count = How many puzzles.
cli-puzzles-seed = The same seed gives the same puzzles.
cli-puzzles-written = Wrote { $count ->
    [1] 1 puzzle
   *[other] { $count } puzzles
} to { $path }.
