## Typing in a real game, and mending a faulty move

tab-record = Notes
analyse-door-record = Type in a real game
analyse-door-record-text = Enter last night’s moves as you saw them, and go over them.
record-pitch = Say what you saw at the deal, then enter the moves. Whatever you did not see stays unknown.
record-paste = The moves, if you have them as text: one to a line, with what you saw after “=”
record-paste-all = One move to a line, with what you saw after “=”. Paste more, or correct any line.
record-more = More options
record-begin = Enter the moves
record-resume = Go on typing
record-another = New
record-me = I did
record-rival = My rival
record-forgotten = not noted
record-ask = which move?
record-type = Or type the move
record-enter = Enter
record-empty = Type a move first, or tap one.
record-back = Back
record-done = That is all
record-undo = Undo
record-as-text = As text
record-as-text-title = The notes as text
record-correct = Correct this move
record-correct-deal = Correct the deal
record-insert = Insert before
record-remove = Delete
record-complete = Complete it
record-to-end = To the end
record-doing = { $mode ->
    [replace] In place of move { $number }
   *[insert] Before move { $number }
}
record-over = The game is over, and ready for its review.
record-kept = Done. The later moves are all still legal.
record-waiting = { $count ->
    [one] One move waits
   *[other] { $count } moves wait
}
record-dropped = { $count ->
    [one] One move of a side branch no longer fits, and was left out.
   *[other] { $count } moves of side branches no longer fit, and were left out.
} “Undo” takes the change back.
record-whose = { $mine ->
    [yes] The line gives this move to your rival, but it is yours to make.
   *[no] The line gives this move to you, but it is not yours to make.
} Check who started, and that no move is missing.
record-faulty-branch = A branch to mend
record-none = This game cannot be typed in.
record-no-line = There is no move { $number }: the notes have { $last }.
record-too-long = Notes may have up to { $most } characters, and { $line } in a line.
record-nothing-shown = This move showed you nothing new, so nothing belongs after it.
record-deal-count = { $label } ({ $keyword }): this takes { $wanted }, and you gave { $said }.
record-unknown-hand = This decision was made on cards that you did not see, so it cannot be judged. Step to a move of your own.
review-unknown = { $count ->
    [one] One move is not judged, since it was made on cards that your notes do not have.
   *[other] { $count } moves are not judged, since they were made on cards that your notes do not have.
}
