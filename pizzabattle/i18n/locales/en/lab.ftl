# The rulings lab

analyse-lab = Lab
analyse-door-lab = Rulings lab
analyse-door-lab-text = See what the other reading of a ruling changes, here or in thousands of games.
lab-half-position = This position
lab-half-position-text = Where the published rules are silent, we had to choose. Here is what the other choice would change.
lab-half-games = Many games
lab-half-games-text = Let the computer play two settings, and see where they differ.

lab-mover = { $you ->
    [yes] Your decision
   *[no] { $who } decides
}, { $move ->
    [0] at the start.
   *[other] after move { $move }.
}
lab-over = The game is over, so only the scores can change.
lab-see-board = See it on the board
lab-now = This game
lab-other = Other reading
lab-matters = matters here
lab-same = The same moves are legal here, and the scores are the same.
lab-would-end = { $over ->
    [yes] The game would be over by now.
   *[no] The game would go on.
}
lab-same-scores = The scores are the same.
lab-impossible = This position could not come about under that reading.
lab-gained = { $count ->
    [one] One move becomes legal
   *[other] { $count } moves become legal
}
lab-lost = { $count ->
    [one] One move becomes illegal
   *[other] { $count } moves become illegal
}
lab-gained-why = In this game: { $reason }
lab-lost-why = Under that reading: { $reason }
lab-scores = Scores so far
lab-pending = Pizzas on the worktop, if baked now
lab-open = Open it so, as a new chapter
lab-chapter = { $ruling }: { $reading }

lab-setting = Setting { $number }
lab-challenger = Challenger
lab-rival = Its rival
lab-games = Games of each
lab-run = Simulate
lab-running = Playing
lab-results = Results
lab-empty = Choose two settings, then press Simulate.
lab-speed = Rule-of-thumb players get through thousands of games a second. Others are far slower: start with 100 games, or 10 for the strong player.
lab-count = Setting { $number }: { $done } of { $games } games
lab-range = { $low } to { $high }
lab-decimal-mark = .
lab-higher = higher in 2
lab-lower = lower in 2
lab-unclear = no clear difference
lab-intervals = Lines are 95% intervals. Each chart has its own scale.
lab-caveat = { lab-intervals } The figures are about these computer players: people may play otherwise.
lab-stale = You have changed a setting. These figures are still those of the last run: press Simulate for new ones.
lab-games-of = Games of
lab-download = Download CSV
lab-game = Game number
lab-replay = Replay it
lab-game-title = Simulated game { $number }, seed { $seed }

pizzabattle-measure-challenger_wins = Challenger wins
pizzabattle-measure-challenger_lead = Challenger’s lead in points
pizzabattle-measure-first_wins = First player wins
pizzabattle-measure-first_lead = First player’s lead in points
pizzabattle-measure-ties = Ties
pizzabattle-measure-turns = Length in turns
pizzabattle-measure-points_per_pizza = Points per pizza
pizzabattle-measure-perfect = Perfect pizzas
pizzabattle-measure-attacks = Attacks per duel
pizzabattle-measure-attacks_land = Attacks that land

lab-none = This game cannot be simulated.
lab-bad-number = { $what } must be a whole number from { $least } to { $most }, not “{ $given }”.
lab-number-games = The number of games
lab-number-game = The game’s number
lab-number-seed = The seed
lab-number-workers = The number of workers
lab-bad-players = Give the number of players, or a list with a computer player’s name or a function for each seat.
lab-bad-move = In game { $game }, move { $move } by { $player } was refused.
lab-labels = Each setting needs one label. Settings: { $settings }; labels: { $labels }.
lab-no-dask = A cluster needs Dask. Install it with: pip install "pizzabattle[dask]"
lab-no-cluster = Cannot reach the Dask cluster “{ $cluster }”: { $fault }

cli-simulate = Play many games between computer players, and write a row of CSV for each.
cli-simulate-games = How many games.
cli-simulate-game = pizzabattle or glastonbury.
cli-simulate-no-pizzas = This game has no pizzas to write.
cli-simulate-output = Write the games here, not to standard output.
cli-simulate-pizzas-output = Also write a row for each pizza here.
cli-simulate-seed = The same seed gives the same games, for any number of workers.
cli-simulate-players = How many rule-of-thumb players, or for each seat one of beginner, rule-of-thumb, strong and expert.
cli-simulate-cards = A shipped card set, or the folder or workbook of your own.
cli-simulate-pizzas = How many pizzas, or which.
cli-simulate-rule = Another reading of a ruling, such as draw=full. It may be repeated.
cli-simulate-workers = How many cores to use. By default all.
cli-simulate-cluster = The address of a Dask scheduler to play on.
cli-simulate-replay = Write only the game with this number, as a study file.
cli-simulate-replay-where = --replay needs --output, the study file to write.
cli-simulate-same-file = The games and the pizzas need a file each.
cli-simulate-stopped = Stopped. The games that were written are whole.
cli-simulate-heading = Games: { $games }. Players: { $players }. With 95% intervals:
