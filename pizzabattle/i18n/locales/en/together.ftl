## Playing on several devices

page-together = Play together
together-door = Play on several devices
together-how = Two to four people can each play on their own phone, at home or in class. This page lets no other device in. On a computer that has PizzaBattle installed, start it like this:
together-how-then = Then choose “{ together-door }” there, open a table, and let the others scan its code.
together-join-title = Join a table
together-called = You play as { $name }.
together-code = The table’s code
together-join = Join
together-open-title = Open a table
together-open = Open it
together-game = Game
together-kind = { $game } for { $players }
together-length = Length
together-length-short = Short
together-length-full = Full
together-yours = Your games
together-scan = The others scan this, or type the table’s code:
together-waiting = { $count ->
    [one] Waiting for one more player
   *[other] Waiting for { $count } more players
}
together-free = Free
together-computer = Computer
together-seat-computer = Seat the computer
together-get-up = Leave the table
together-no-such-table = No table has the code “{ $code }”. Check it on the screen of whoever opened it.
together-table-full = The game at table { $code } has begun, and has no free seat.
together-busy = You are in the middle of a game. Finish it or leave it first.
together-too-many = This room holds as many games as it can. The teacher can start a new class.
together-back = Back to your game
together-no-advice = That page gives advice, so it is closed until your game is over.
together-held-back = You can review the game once every table has finished.
together-name-title = What is your name?
together-name-text = Your teacher has asked for it. The class will see it, and it is kept with the results.
together-name = Name
together-rename = Change it
together-name-empty = Type your name first.
together-name-taken = Somebody here is already called { $name }. Add a letter of your surname.

## At the table

tab-players = Players
together-is-you = you
together-is-away = away
together-is-helped = the computer plays
together-leave = Leave the game
together-leave-text = The computer plays on in your place, and you cannot come back. In a tournament, the game wins you no point.
together-asked = You have asked to take your move back.
together-asks = { $who } asks to take a move back.
together-yes = Allow it
together-no = No
together-taken-back = The move was taken back.
together-not-taken-back = Your move stands.
together-absent = { $who } is away.
together-stands-in = The computer now plays for { $who }.
together-other-goes-on = Your other game goes on. You can review the tournament’s games once it is over.
together-other-waits = A round of the tournament has begun. Your other game waits until afterwards.
tournament-pairing = Round { $number }: { $first } against { $second }
together-replace = Let the computer stand in
together-replaced = The computer is playing for you.
together-sit-again = Take my seat back
served-replaced = This page is open in too many tabs. Touch it to go on here.

## The class’s tournament

page-tournament = Tournament
room-tournament = Run a tournament
tournament-title = Tournament
tournament-text = Those who have joined are paired, and their games begin on their own screens. An odd one out plays the computer. Every table then shows here, without any hand.
tournament-start = The tables start from
tournament-start-own = A deal of their own
tournament-start-same = The same deal
tournament-start-position = The position on my table
tournament-position-text = Set it up first under Play or Analyse.
tournament-pair = Start round { $number } with { $count ->
    [one] one pupil
   *[other] { $count } pupils
}
tournament-invite = Let pupils in
tournament-real-names = Ask pupils for their real names
tournament-needs-a-duel = A round needs an unfinished game of two players, and the one on your table is not.
tournament-nobody = No pupil has joined yet.
tournament-round-number = Round { $number }
tournament-playing = { $count ->
    [one] One table is still playing.
   *[other] { $count } tables are still playing.
}
tournament-late = { $count ->
    [one] Seat one latecomer
   *[other] Seat { $count } latecomers
}
tournament-end = End the round
tournament-end-text = The computer plays each unfinished game out for both sides, and those results count. A pupil who has gone wins nothing.
tournament-rename = Ask for the name again
tournament-rename-text = { $name } goes by a made-up name until they have typed theirs again. Their points stay.
tournament-afresh = New tournament
tournament-afresh-text = Everybody starts again from no points. These results stay in the workbook.
tournament-table-number = Table { $number }
tournament-over = Over
tournament-present = Present
tournament-all = All tables
tournament-replace = Let the computer play for { $who }
tournament-mistake = The costliest mistake
tournament-no-mistake = The computer finds no clear mistake in this round.
tournament-mistake-ask = { $count ->
    [one] One of you
   *[other] { $count } of you
} went wrong here.
tournament-mistake-best = This is the computer’s choice. { $why }
tournament-mistake-played = What was played
tournament-mistake-cost = { $count ->
    [one] One of you
   *[other] { $count } of you
} played this. { $why } It costs about { $win } wins in a hundred, and { $points } in the final margin.
tournament-standings = Standings
tournament-games = Games
tournament-file = tournament
tournament-place = Place
tournament-name = Name
tournament-points = Points
tournament-margin = Margin
tournament-played = Games
tournament-round = Round
tournament-table = Table
tournament-first = First seat
tournament-second = Second seat
tournament-score = Score
tournament-note = Note
tournament-helped = The computer moved for a pupil
