## The position editor and the check, in any game

page-editor = Position editor
page-check = Was that legal?
editor-in-study = The position is now in the study, for your code and its other widgets.
editor-none = Sorry, this game has no position editor. Its positions can be written in a study file.
check-none = Sorry, this game has no quick check. Try the move on the table: a refusal names its rule.
editor-defects = This cannot be played yet
editor-oddities = Is this right?
editor-assumed = What will be assumed
editor-copy = Start from the game as it stands
editor-chapter = Add as a chapter
editor-analyse = Analyse this
