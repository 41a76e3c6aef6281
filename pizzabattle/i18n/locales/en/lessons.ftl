## Lessons: faults in their files, and the Learn page

what-part = part of the table
what-optional-part = part that can be left out
what-aid = aid
what-moment = moment for a tip
what-goal = kind of goal
what-lesson = lesson
what-rule = rule

lesson-in-file = The lesson { $name } cannot be opened.
lesson-in-note = The note in chapter { $chapter } at move { $move } has a fault.
lesson-none-in-folder = There is no study file (.json) in { $path }.
lesson-id-twice = Two lessons are called “{ $id }”. Rename one of the files.
lesson-no-prompt = A task needs words that say what to do.
lesson-goal-or-answers = A task needs either a goal or the right answers to a question, and not both.
lesson-one-choice = A question with choices needs at least two.
lesson-no-such-choice = The right answer is choice { $answer }, but the choices go from 1 to { $count }.
lesson-goal-needs = The goal “{ $goal }” needs { $detail ->
    [card] a card
   *[number] a number
}.
lesson-goal-takes-no = The goal “{ $goal }” takes no { $detail ->
    [card] card
    [turns] count of turns
   *[number] number
}.
lesson-no-turns = A goal needs at least one turn.
lesson-unsolved = The goal in chapter { $chapter } at move { $move } is not met by the main line. Play its solution from there.
lesson-game-ended = The game ended before the goal was met.

learn-title = Learn to play
learn-intro = Short lessons, one idea each, played on the real table. This browser remembers how far you are.
learn-empty = This game has no lessons yet.
learn-progress = { $done } of { $count } done
learn-start = Start: { $lesson }
learn-go-on = Next: { $lesson }
learn-play = Play a game
learn-done = Done
learn-best = Best: { $right } of { $count }
learn-forget = Clear my progress
learn-forget-text = Every lesson will be marked as not done.
learn-progress-unreadable = The progress kept in this browser cannot be read, so the course starts afresh.
learn-map = All lessons
learn-step = Step { $step } of { $count }
learn-task = Your turn
learn-question = Question
learn-answer = Your answer
learn-check = Check
learn-not-a-number = Answer with a whole number, such as 4 or −2.
learn-chance = Such as 2/7, 0.29 or 29%
learn-not-a-chance = Answer with a chance from 0 to 1, such as 2/7, 0.29 or 29%.
learn-right = Right!
learn-shown = That is the way.
learn-wrong = Not quite.
learn-retry = Try again
learn-restart = Start over
learn-hint = Hint
learn-solution = Solution
learn-solution-answer = The answer: { $answer }
learn-show = Play it for me
learn-suggest = Suggest a move
learn-suggestion = A sound move: { $move }
learn-next = Next
learn-back = Back
learn-finish = Finish
learn-other-line = The lesson goes on from its own solution, which differs a little from yours.
learn-went-back = Back to move { $move }, for another line.
learn-other-seat = You now play { $who }.
learn-finished = Lesson done
learn-score = Right at the first try: { $right } of { $count }.
learn-rules = The rules that you met
learn-again = Take it again
