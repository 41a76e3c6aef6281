## Homework: its files, the pupil's page and the teacher's

homework-not = This is not a homework file.
homework-parts = Homework needs from 1 to { $most } parts: lessons, puzzles or tasks of your own.
homework-in-part = Part { $number } of the homework has a fault.
homework-uneven = Its versions differ in their number of tasks.
hand-in-left-out = { $source } was left out. { $why }
hand-in-fuller = { $source } adds to an earlier hand-in of { $name }.
hand-in-renamed = { $source } replaces the hand-in of { $earlier }, who has corrected their name to { $name }.
hand-in-archive-damaged = It is damaged, or locked with a password.
hand-in-archive-limit = It holds more than { $files } files or { $megabytes } MB, or has archives more than { $depth } deep.
marks-other-file = { $path } already exists, and we cannot update it without loss: it has other columns, or a chart or a picture. Give another name.
marks-disagree = The file of marks already has other marks for { $name }, who may have a namesake, or whose marks you may have changed. It was left as it is. Give another name for it.
marks-other-rows = { $path } also has rows for { $names }, which were left as they are. Delete any whose pupil has since corrected their name.
marking-remove = Remove { $name }
marking-undo = Undo the last change
marking-merge = Merge
marking-merge-text = Which other row is also { $name }? Its tries are added to this one. Where both have a try, that of { $name } counts. Of two different puzzles, the one with more tries stays.
marking-gather = All marks in one workbook
marking-gather-text = Tick the homework of one class. Pupils are matched by their names.
marking-gather-none = Tick at least one homework.
marking-file-saved = { $name } is now in your downloads. Keep it: marking needs it, and a browser may clear what it holds.
marks-most = Out of
homework-bring-back = Begun on another device? Paste your hand-in code
homework-bring-back-go = Bring my work back
marking-delete = Delete this homework
marking-undelete = Bring back “{ $title }”
homework-known = Is this you?
homework-known-text = { $name } has already tried { $count ->
    [one] one task
   *[other] { $count } tasks
} in this browser.
homework-same = Yes, go on with that work
homework-namesake = No, I have the same name
hand-in-not = It holds no hand-in.
hand-in-damaged = The hand-in is damaged or cut short.
hand-in-other = The hand-in of { $name } is for other homework.
hand-in-changed = The hand-in of { $name } is for this homework before a position or an answer in part { $part } was changed. Mark it with the file that was handed out.
hand-in-unplaced = The hand-in of { $name } is for other homework, or for this one before its words, a position or an answer were changed. If only words were, put the file that was handed out among the hand-ins.
hand-in-repeated = It repeats a hand-in of { $name }.
hand-in-impossible = The hand-in of { $name } is damaged: its try at task { $task } cannot be played.
hand-in-too-many = At most { $most } pupils can be marked together.

page-homework = Homework
homework-none = Follow your teacher’s link, or choose Open and pick the file that you were given.
homework-choose = This browser keeps the homework that you have opened.
homework-intro = Your first try at each task counts, and hints come after it. You can stop at any time and go on later in this browser.
homework-name = Your name
homework-mend = Correct the spelling of your name
homework-other = Another pupil? Type your name to do your own
homework-no-name = Type your name, so that your teacher knows whose work this is.
homework-begin = Begin
homework-not-me = { $name }: change the name
homework-tried = { $count ->
    [0] To read
   *[other] { $tried } of { $count } tried
}
homework-go-on = Next part
homework-map = All parts
homework-finish = Next part
homework-hand-in = Hand in
homework-hand-in-text = Send your teacher the code or the file. Each holds only the name { $name } and your answers. Keep the code, too: it brings your work back on any device.
homework-unfinished = { $count ->
    [1] One part is
   *[other] { $count } parts are
} not finished. You can hand in again later.
homework-code = Your code
homework-copy = Copy the code
homework-copied = The code has been copied.
homework-file = Save as a file
homework-secrets = The link holds the solutions too, so this is for practice and not for an exam.

teach-homework = Homework
teach-homework-text = Set lessons and puzzles to do at home, and have them marked.
setting-text = Pick the parts. You get a link, a file and a worksheet to hand out, and this page marks what comes back.
setting-title = Title
setting-lessons = Lessons
setting-puzzles = Puzzles
setting-grade = Grade
setting-different = Give pupils different puzzles, drawn from that grade and the nearest others of the theme
setting-own = Tasks of your own
setting-own-text = Add study files with tasks, or write a walkthrough first and it will be listed here.
setting-table = On the table: { $title }
setting-open = Add study files
setting-set = Set this homework
marking-earlier = Set earlier
marking-text = { $count ->
    [1] One task.
   *[other] { $count } tasks.
} This browser keeps the homework and its hand-ins. To mark it on another computer, open its file there under Teach.
marking-hand-ins = Hand-ins
marking-drop = Drop the pupils’ files here, or click to choose them
marking-codes = Or paste their codes, with any text around them
marking-pasted = The pasted text
marking-mark = Mark
marking-right = Right
marking-wrong = Wrong
marking-untried = Not tried
marking-corrections = Corrections
marking-workbook = Download a workbook
marking-task = { $right } of { $tried } right

marks-title = Marks
marks-tasks = Tasks
marks-name = Name
marks-namesake = { $name }, in homework { $homework }
marks-total = Total
marks-task = Task
marks-right = Right
marks-tried = Tried
marks-commonest = Commonest wrong answer
marks-pupils = Pupils
marks-part = Title
marks-none = There was no hand-in to mark.
marks-slip = { $pupils ->
    [1] One pupil
   *[other] { $pupils } pupils
} answered: { $answer }
corrections-title = { $title }: corrections for { $name }
corrections-score = { $right } of { $count } right at the first try.
corrections-yours = Your answer: { $answer }
corrections-untried = You did not try this one.

cli-mark = Mark the hand-ins of a homework by replaying their moves.
cli-mark-homework = The homework file.
cli-mark-hand-ins = The pupils’ files, text files of their codes, or folders of either.
cli-mark-output = Write the marks to this spreadsheet, .xlsx or .csv.
cli-mark-corrections = Write a page of corrections for each pupil to this folder.
cli-mark-ending = { $path } must end in .xlsx or .csv.
