## Files, moves and choices that are refused, in any game

list-and = { $head } and { $last }
list-copies = { $count } × { $name }
head-and-detail = { $head }. { $detail }

what-card = card
what-card-set = card set
what-colour = colour
what-recipe = recipe
what-spell = spell
what-game = game
what-ingredient = ingredient
what-move = move
what-option = option
what-pizza = pizza
what-player = computer player
what-reading = reading of that ruling
what-ruling = ruling
what-seat = seat

error-illegal = { $reason } (rule: { $rule })
error-unknown = There is no { $what } called “{ $name }”.
error-unknown-near = { error-unknown } Did you mean “{ $near }”?
error-unknown-among = { error-unknown } The choices are: { $known }.
error-move-form = That move is written “{ $form }”.
error-chance-chosen = Chance decides the card. A player can only choose “{ $move }”.
error-no-decision = That seat has no move to make just now.
error-other-seat = “{ $move }” is a move for another seat.
error-other-game = All the chapters of a study belong to one game.
error-foreign-node = That place is not in this study.
error-supposition = A supposition may only re-deal cards that are not public.
error-supposed-state = A supposition starts from a sample of this study, or from a state of its game.
error-promote-supposition = A line that rests on a supposition cannot become the main line.
error-delete-start = The start of a chapter cannot be deleted.

error-unreadable = { $path } cannot be read: { $cause }.
error-unwritable = { $path } cannot be saved: { $cause }.
error-in-use = { $path } cannot be saved, because another program has it open. Close it there, and try again.
error-kept-beside = { $path } cannot be replaced, perhaps because another program has it open. The result is in { $spare }.
error-system = The command could not finish: { $cause }.
error-other-kind = { $path } already exists and is not { $kind ->
    [page] a web page
    [simulation] the results of a simulation
    [tournament] the results of a tournament
    [homework] homework
   *[study] a study
}, so it was left as it is. Choose another name.
error-exists = { $path } already exists, so it was left as it is. Choose another name.
error-other-file = This is not a study, but { $kind ->
    [homework] homework. The explorer opens it.
    [hand_in] a pupil’s hand-in. It is marked under Teach, with its homework.
   *[progress] a learner’s progress. The Practise page opens it.
}
error-would-not-open = The study was not saved, since its file would not open again.
error-not-storable = It holds a value that is neither text nor a number.
warning-own-player = A file cannot hold the function that plays seat { $seat }, so the rule-of-thumb player has that seat there. After loading it, give players= again.
error-no-fridge = This game has no fridge.
error-too-big = The file is larger than { $megabytes } MB, the most that a study may be.
error-too-many-moves = A study may have at most { $most } moves.
error-too-many-positions = A study may have at most { $most } chapters and suppositions.
error-too-deep = The file is nested too deeply to be a study.
error-not-json = This is not a whole study file: it cannot be read at line { $line }, column { $column }.
error-not-study = This is not a study file.
error-format = { $newer ->
    [yes] The file has format { $found }, from a newer version. This version reads format { $known }: please update it.
   *[no] The file has format { $found }, which does not exist. This version reads format { $known }.
}
error-key-twice = “{ $key }” is given twice, in two spellings.
error-key-not-number = Each key of { $where } should be a whole number.
error-key-missing = “{ $key }” is missing at { $where }.
error-wrong-type = { $where } should be { $wanted ->
    [int] a whole number
    [str] text
    [bool] true or false
    [array] a list
   *[object] a group of keys and values
}.
error-not-among = { $where } should be one of these: { $known }.
error-below-least = { $where } should be at least { $least }.
error-above-most = { $where } should be at most { $most }.
error-most-letters = { $where } { $most ->
    [0] should hold no text
   *[other] should have at most { $most } characters
}.
error-most-entries = { $where } should have at most { $most } entries.
error-wrong-value = { $where } has a value that is not allowed: { $fault }.
error-no-node = { $where } refers to move { $id }, which is not in the file before it.
error-variation = { $where } needs an id of its own, and either a move or a supposition.
error-in-chapter = Chapter { $number } cannot be opened.
error-in-move = Move { $number }, “{ $move }”, cannot be played.
error-in-variation = The variation with id { $id } cannot be played.

## The championship

chapter-game = Game { $number }
chapter-play-off = Play-off { $number }
error-not-championship = This study is not a championship.
error-game-unfinished = Finish this game before the next one is dealt.
error-championship-over = The championship already has a winner.
error-championship-chapters = The games of a championship must be different chapters of the file, with the same players.
error-bad-name = “{ $name }” cannot be the name of a card.
error-twice = “{ $name }” is there twice.
error-copies = The position has { $count } × { $card }, and the card set only { $copies }.

## A wrong argument in Python

error-argument = For “{ $name }”, { $call } takes { $wanted }, not { $given }.
error-call-form = These arguments do not fit { $call }. It is called as { $form }.
error-not-path = { $path } cannot be the name of a file.
argument-or = { $one } or { $other }
argument-int = a whole number
argument-bool = True or False
argument-str = text
argument-mapping = a dict with a text for each language
argument-sequence = a list, each of whose items is { $each }
argument-callable = { $count ->
    [one] a function of one argument
   *[other] a function of { $count } arguments
}
argument-pathlike = a path
argument-move = a move
argument-node = a node
argument-chapter = a chapter
argument-study = a study (as from pb.new_game or pb.load)
argument-state = a study’s state
argument-document = our own record (pb.new_game and pb.load make a study)
argument-simulation = a result of pb.simulate
