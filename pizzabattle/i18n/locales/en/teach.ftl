## The Teach page

teach-headline = Teach with the real table
teach-pitch = Write a walkthrough by playing it, present it to a room, and hand it out as a link, a page or a worksheet.
teach-new = Write a walkthrough
teach-new-text = Start from a fresh deal. Play the moves, and add notes, highlights and tasks.
teach-table = Use the table
teach-table-text = Write on the game, position or walkthrough that is on the table now.
teach-open-text = Edit or present a walkthrough that you saved.
teach-plans = Ready for a class
teach-course = The lessons of the course
teach-present = Present
teach-hand-out = Hand out
teach-edit = Edit a copy
teach-try = Try as learner
teach-stop-trying = Back to writing
teach-untitled = Walkthrough
teach-link = Link and QR code
teach-link-text = Opens it in a browser, on a phone too.
teach-page = Offline page
teach-page-text = One HTML file that steps through in a browser, with nothing installed.
teach-worksheet = Worksheet
teach-worksheet-text = The tasks, ready to print, with the answer key on a sheet of its own.
teach-exercises = Worksheet without the key
teach-exercises-text = The tasks alone, to send to pupils.
teach-file = File
teach-file-text = To keep, or to send to anyone who has the explorer.

## Writing

tab-step = Step
tab-chapters = Chapters
write-where = Chapter { $chapter }, step { $step }
write-how = Play both sides on the table. Each move is a step, and can have a note.
write-note = Note
write-highlights = Highlights
write-choose-part = Light a part…
write-dim = Remove the highlight: { $part }
write-pause = Pause: “What would you do?”
write-add-task = Add a task
write-edit-task = Edit the task
write-title = Title of the walkthrough
write-up = Move up
write-down = Move down
write-delete = Delete
write-delete-title = Delete this chapter?
write-delete-text = “{ $title }” will be deleted, with its moves, notes and tasks.
write-chapter-here = Chapter from this position
write-chapter-dealt = Chapter from a fresh deal
write-last-chapter = A study needs at least one chapter.
write-championship = These chapters are the games of a championship, so they cannot be moved or deleted.
what-note-key = key of a note
what-language = language

task-title = The task at this step
task-kind = Kind of task
task-kind-chance = Question: a chance
task-answers-chance = The right chance, such as 2/7 or 29%
task-kind-number = Question: a number
task-kind-choice = Question: a choice
task-kind-goal = Goal: { $goal }
task-prompt = What to ask
task-choices = Choices, one on each line
task-answers-number = The right number (or several: 4, 6)
task-number = How many
task-card = Card
task-no-card = None
task-turns = Turns allowed
task-solution = Afterwards, play your solution on the table. Any way that meets the goal will count as right.
task-hints = Hints, one on each line
task-explanation = Explanation, shown with the answer
task-covered = Hide until it is answered
task-remove = Remove the task
task-not-whole = “{ $text }” is not a whole number. For a fraction, ask a question with choices.
task-no-answer = A question needs its right answer.

## Presenting

present-controls = Presenter’s controls
present-back = Back
present-next = Next
present-reveal = Reveal
present-play = Autoplay
present-hands = All cards
present-share = QR code
present-screen = Full screen
present-leave = Leave
present-pause = What would you do?
present-turning = The table now turns to { $who }, whose cards come next.
present-answer = The answer
present-no-answer = No move has been written for this step.

## Links

share-position = This position
share-study = The whole study
share-link = Link
share-code = QR code of the link
share-copy = Copy the link
share-copied = The link is copied.
share-file = Save the file
share-no-code = This is too much for a QR code. Send the link, or the file.
share-long = Google Classroom takes no link of more than { $most } letters, and this one has more. Attach the file there, or paste the link into the text.
share-no-link = This is too much for a link. Send the file.
share-faulty = There is no link yet, since a pupil could not open it.
share-notebook = Links open in the dashboard, not in a notebook. From here, send the file.
share-local = This address is localhost: it works on this computer only, and a phone cannot reach it. For other devices, hand out a file, or publish the explorer as a site.
share-secrets = Whoever opens it can look at every card.
link-version = This link is of version { $found }, and this PizzaBattle reads only version 1. Update it, or ask for the file.
link-too-big = This link holds more than a link may. Ask for the file.
link-damaged = This link is damaged or cut short. Copy all of it again, or ask for the file.
link-refused = The study in this link cannot be opened.

## Exports

export-hands = Show all cards
export-needs-script = This page needs JavaScript to step through the moves.
export-no-tasks = A worksheet needs at least one task or pause, and this study has none.
export-key-alone = Only a worksheet can be had without its key: the offline page always holds the answers.
export-exercise = { $number }. { $title }
export-your-name = Name:
export-your-answer = Answer:
export-key = Answer key
export-worksheet-file = { $name }-worksheet
export-exercises-file = { $name }-exercises
export-sheet = Sheet { $number } of { $count }
export-page = Page { $number } of { $count }
export-sheet-apart = This sheet shows cards or answers that an earlier one hides. Hand it out once that one is done, or to other pupils.
export-seat = You play { $who }.
export-running = Drawing the steps

cli-export = Write a study as one HTML file that works offline.
cli-export-file = A study file.
cli-output = The file to write.
cli-worksheet = Write a worksheet to print, with its answer key.
cli-key = Whether a worksheet has its answer key.
cli-language = One of: { $languages }.
cli-faulty = { $path }: { $cause }
cli-exported = Wrote { $path }.
cli-course-refused = The course was not published.
write-finish-task = Finish your task: it is not kept yet

## Replies, tips, and what a note hands down

task-kind-move = Goal: make one of the right moves
task-moves = The right moves, one on each line
task-moves-how = Write each as in a study file. Afterwards, play one of them on the table.
task-no-move = This goal needs at least one right move.
task-move-refused = “{ $move }” cannot be played here. { $why }
task-replies = Replies to mistakes ({ $count })
task-reply-answer = If they answer
task-reply-move = If a move of theirs starts with
task-reply = Say
task-reply-to-what = The reply “{ $text }” needs the mistake that it answers.
task-tips = Tips along the way ({ $count })
write-learner = The learner, from this step on
write-seat = Their seat
write-seat-mover = Whoever is to move
write-seat-before = As before: { $who }
write-untaught = Leave out, as not yet taught
write-aids = Give them
write-test = A test: it ends with a score
