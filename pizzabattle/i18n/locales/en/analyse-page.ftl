## The Analyse page

tab-what-if = What if
tab-best = Best moves
tab-review = Review
analyse-headline = What should I have done?
analyse-door-editor = Set up a position
analyse-door-editor-text = Copy a real table by clicking. Leave out what you do not remember.
analyse-door-check = Was that legal?
analyse-door-check-text = Settle an argument about an attack, with the rule behind it.
analyse-door-table = The game on the table
analyse-door-table-text = Step through it, ask what if, and see the best moves.
analyse-hard = Hard positions
analyse-positions = Positions
analyse-edit = Editor
analyse-check = Legal?
analyse-compare = Compare
analyse-real = Back to the real cards
analyse-over = The game is over. Step back to a decision.
analyse-hidden = This decision is another player’s. Advice on it would show their cards.
error-no-odds = This game has no exact odds to print.
cli-odds = Print the exact chance that each attack can be repelled, from the view of the player to move.

## Advice at work

job-running = Working it out…
job-compiling = Getting the search ready. Only the first time is slow, and the page stays usable.
job-cancelled = Cancelled.
job-restart = Start again
win-figure = { $case ->
    [won] Certain win
    [lost] Certain loss
    [exact] Wins exactly { $chance }
   *[sampled] Wins { $chance }
}
win-range = ({ $low }–{ $high }), { $margin }
advice-basis-exact = The figures are exact: every way to play on was weighed, for both players.
advice-basis-playouts = { $deals } deals were played out by { $policy }. Each ± is a 95% interval.
advice-basis-evaluation = A trained evaluation valued each plan, and the close ones were tried on { $deals } deals. Each ± is a 95% interval for its measured error.
margin-figure = { $margin } points

## What if

if-title = What if?
if-open = Side by side, with outcomes
if-nothing = This decision has no attack, defence or search to weigh.
if-topic = What to ask about
if-plain-label = What if: { $move }
if-play-out = Play it out as a branch

## Best moves

best-all-cards = With all cards shown
best-deeper = Look deeper
best-hindsight = Hindsight: this uses cards that the player cannot see.
best-play = Play this move
best-played = Played
best-more = { $count ->
    [one] One more move
   *[other] { $count } more moves
}
best-only = There is only one legal move.
best-level = Level
best-play-plan = Play out the plan
hint-ask = Hint

## The answer: what to do, and how sure that is

answer-do = { $more ->
    [yes] { $first }, { $rest }.
   *[no] { $first }.
}
answer-then = Then { $rest }.
answer-quoted = “{ $move }”
answer-first = This is a first look, and the search is going on.
answer-without = { $verb ->
    [attack] No attack
   *[other] No { $verb }
}
answer-exact = { $case ->
    [won] This wins for certain.
    [lost] Nothing saves the game against the best play.
   *[other] The win chance is exactly { $chance }, with a tie as half.
}
answer-win = It is clearly better than { $other }.
answer-margin = It wins about as often as { $other }, with more points.
answer-close = It is too close to call: { $other } may be as good.
answer-level = { $count ->
    [one] { $moves } is level with it.
   *[other] { $moves } are level with it.
}
answer-others = { $count ->
    [one] one more move
   *[other] { $count } more moves
}
answer-statistics = { $shown ->
    [yes] Hide the statistics
   *[no] Show the statistics
}
answer-columns = { $column ->
    [win] Win chance
    [behind] Against the best
   *[margin] Points
}

## Two branches

compare-title = Compare two branches
compare-branch = Branch { $side }
compare-place = { $named ->
    [yes] { $name } ({ $number }. { $move })
   *[no] { $number }. { $move }
}
compare-verdict = { $clear ->
    [yes] Branch { $side } is better
   *[no] Too close to call. Branch { $side } leads
} for { $you ->
    [yes] you
   *[no] { $who }
}: { $win } percentage points of win chance, and { $margin } points.
compare-go = Put it on the table

## The review

review-open = Review the game
review-title = Review of the game
review-chart = Win chance
review-larger = Larger chart
review-move = Move { $number }
review-who = { $who }, move { $number }
second-try-open = Try again
second-try-title = Move { $number } again
second-try-task = The game went “{ $move }”. Find a better move, and play it on the table.
second-try-best = The best move is “{ $move }”.
second-try-again = Try once more
second-try-tell = Show the best move
second-try-leave = Back to the review
compare-hidden = Branches are compared from one player’s view, and the table is hiding every hand.
