## The controls of a position editor

editor-undo = Undo
editor-clear = Empty table
editor-options = Players and rules
editor-uncover = Show hidden cards
editor-turn = Whose turn
editor-step = Now
editor-less = { $what }: one less
editor-more = { $what }: one more
editor-number = { $what }: type a whole number from { $least } to { $most }.
editor-fills = It fills itself
editor-fill = Fill with all the rest
editor-unknown = Not known
editor-take = Take away: { $what }
editor-apart = This table keeps to one seat, and the editor could show the others’ cards. Edit the position at the study’s own table.
editor-forgotten = Some cards of this earlier table are now out of sight, and the editor would show them. Go to the latest move, or switch on the memory aid.
