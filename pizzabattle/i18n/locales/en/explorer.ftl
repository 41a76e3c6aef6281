## The explorer, for any game. `$who` names a seat, and `$you` says whether it is the reader's.

cancel = Cancel
close = Close
keep = Keep
points = { $count ->
    [one] { $count } point
   *[other] { $count } points
}

page-unknown = There is no such page here.

seat-green = Green
seat-red = Red
seat-blue = Blue
seat-purple = Purple
seat-yellow = Yellow
seat-you = You
seat-rival = Rival
whose-decision = { $you ->
    [yes] Your decision
   *[no] { $who } decides
}
view-label = Whose knowledge is shown
view-all = All cards
view-of = { $seats ->
    [2] { $you ->
        [yes] My view
       *[no] { $who }’s view
    }
   *[other] { $who }
}
peeking-all = All cards are shown
peeking-seat = { $you ->
    [yes] This is your view
   *[no] This is { $who }’s view
}
peeking-stop = Hide
show-hand = { $you ->
    [yes] Back to my view
   *[no] Show { $who }’s hand
}
see-next = See the next move
carry-on = Carry on
curtain-title = Pass the screen to { $who }
curtain-text = Every hand is hidden. The others should look away now.
curtain-lift = I am { $who }: show my hand

result-win = { $you ->
    [yes] You win!
   *[no] { $who } wins
}
result-tie = A tie: { $winners }

tag-rule = Rule
tag-published = Published rule
tag-ours = Our ruling
ruling-switchable = A new game can take either reading of “{ $ruling }”:
in-this-game = (in this game)

front-label = What is in front
front-table = Table
front-other = Other table
tab-label = Side panel
tab-moves = Moves
tab-score = Score

story-step = { $number ->
    [0] The start
   *[other] Step { $number }
}
label-made-up = { $move } (made up)
story-start = The cards are on the table
story-supposition = A supposition
story-supposition-detail = In this line the unseen cards lie another way. The real game is untouched.
story-made-up = { $count ->
    [one] This card is made up: { $cards }.
   *[other] These cards are made up: { $cards }.
    }
step-label = Stepping
step-turn = Turn
step-move = Move
step-play = Play
step-pause = Pause
step-replay = Replay
step-back = Back one move
step-forward = Forward one move
step-turn-back = Back one turn
step-turn-forward = Forward one turn

moves-start = Start
moves-earlier = Earlier moves
moves-later = Later moves
has-comment = Has a note
take-back = Take back
chapter = Chapter
chapter-number = Chapter { $number }
chapter-name = Name of this chapter
branches = Other branches
branch-edit = Edit line
branch-title = This line
branch-name = Name of this branch
branch-comment = Note on this move
branch-promote = Make it the main line
branch-delete = { $whole ->
    [yes] Delete the branch
   *[no] Delete from this move
} ({ $count ->
    [1] 1 move
   *[other] { $count } moves
})

new-rare = Seed and rulings
new-seed = Seed
new-seed-any = Any shuffle
new-rulings = Our rulings, where the published rules are silent
new-open-hands = Show all cards
new-deal = Deal
players-alone = If all are people, I play every seat: no curtain
players-name = { $who }’s name
players-seed = Seed of this game: { $seed }
player-person = A person
player-beginner = Computer: beginner
player-rule-of-thumb = Computer: rule of thumb
player-strong = Computer: strong
player-expert = Computer: expert
player-own = Your own function
speed = Pace of automatic moves
speed-slow = Slow
speed-steady = Steady
speed-fast = Fast

unsaved-title = Save this game first?
unsaved-text = “Discarded studies” is full. To keep this game there, it would drop “{ $title }” for good.
unsaved-put-aside = “{ $title }” is now under “Discarded studies”, on the first screen.
unsaved-save = Save, then go on
unsaved-discard = Discard it

error-open = “{ $name }” was not opened, and the game on the table is as it was.
error-seed = A seed is a whole number of up to 15 digits, not “{ $seed }”.
error-seat-count = { $given } players were named for { $seats } seats.
error-computer = The computer player could not move, so the game is paused.
error-raised = It raised { $fault }.
error-unexpected = Something went wrong in the explorer ({ $fault }). Your game is still here, and can be saved.
