# The tournament of players that users wrote

tournament-players = Give a dict from names to players, or a folder of Python files.
tournament-count = A tournament takes from 2 to { $most } players, and this has { $given }. In a folder, each file that ends in .py is a player.
tournament-bad-name = Each player needs a name of its own, and “{ $name }” is not one.
tournament-seconds = The time for a move must be above 0 and at most { $most } seconds, not “{ $given }”.
tournament-broken = The process for the players could not be started.
tournament-inside = A player cannot start a tournament. If this file is no player, begin its name with _.
tournament-left-out = { $name } takes no part, since each player must be a .py file in the folder itself.
tournament-too-big = Its file is larger than { $most } MB.
tournament-no-play = Its file defines no function play(view, legal, rng).
tournament-unloadable = It could not be loaded. { $error }
tournament-raised = It raised an error. { $error }
tournament-no-answer = It returned None, and not one of the legal moves.
tournament-illegal = Its answer is not a legal move.
tournament-slow = It took longer than { $seconds } s.
tournament-crashed = It ended Python.
tournament-out = It is out, since it had to be stopped in { $count } games.
tournament-forfeits = { $name } forfeits.
tournament-line = { $file }, line { $line }: { $code }
tournament-game = { $first } against { $second }, game { $number }
tournament-share = Share of the games won, with its 95% interval

cli-tournament = Let the Python files in a folder play each other. They run with your own rights, so read them first.
cli-tournament-folder = Each .py file in it defines play(view, legal, rng).
cli-tournament-games = How many games each two players play.
cli-tournament-seconds = The longest that a player may think about a move.
cli-tournament-with = Let a computer player take part, such as rule-of-thumb. It may be repeated.
cli-tournament-output = Write the tables to this folder, and for each player that failed the game as a study.
cli-tournament-where = That was in game { $game }, after move { $moves }.
