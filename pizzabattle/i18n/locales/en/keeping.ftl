## Keeping the study in the browser, and a lost connection

kept-continue = Continue where you left off
kept-kind = { $kind ->
    [walkthrough] Walkthrough
    [analysis] Analysis
    [championship] Championship
    [computers] Game between computers
    [computer] Game against the computer
   *[game] Game
}
kept-detail = { $about }, at move { $moves }, seed { $seed }
kept-discard = Discard: { $name } ({ $detail })
kept-all = All { $count } unsaved studies
kept-unread = A study that cannot be opened
kept-refused = A study kept in this browser cannot be opened
kept-damaged = What the browser kept is damaged.
kept-download = Download it as it is
stored-newer = What this browser keeps for this page is from a newer version. It is left as it is, and what you do here is kept beside it.
lost-kernel = The kernel is not answering. It may be busy with a cell, or it may have stopped.

## Undoing

undo-delete = Undo delete
undo-line = Bring back the moves that were deleted
undo-task = Bring back the task that was removed
undo-chapter = Bring back the chapter that was deleted
discarded-undo = Bring back { $title }, at move { $moves }

## The right choice of a question

task-mark-right = Put * at the start of each right line.
task-right = Right: { $choices }
