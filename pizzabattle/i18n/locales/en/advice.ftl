## Best moves and review, for any game

level-beginner = Beginner
level-rule-of-thumb = Rule of thumb
level-strong = Strong
level-expert = Expert

# Who plays the sampled games out. Each follows the words "played out by".
advice-policy-beginner = beginners
advice-policy-rule-of-thumb = rule-of-thumb players
advice-policy-strong = strong players
advice-policy-expert = expert players
advice-policy-evaluation = the evaluation
advice-policy-own = your player “{ $name }”
advice-policy-slips = { $policy }, with about one move in { $every } made at random

advice-reason-same = Comes to the same as the best move.
advice-reason-both = { $first } { $second }
advice-reason-level = It is a close thing: { $best ->
    [yes] the next best is about as good.
   *[no] it is about as good as the best move.
}
advice-reason-close = { $cause } Still, it is a close thing.
advice-reason-slight = It is a close thing, and no one card decides it.
advice-reason-none = No one card explains the difference.
advice-reason-show = Show me
advice-reason-withheld = The reason lies in cards that are covered now, so it needs the memory aid.
advice-reason-outlook = { $exact ->
    [yes] With the best play, expect
   *[no] Expect
} to end { $case ->
    [ahead] ahead by { $points }.
    [behind] behind by { $points }.
   *[level] level on points.
}

advice-too-few-deals = Advice needs at least { $fewest } deals, not { $deals }.
advice-unfinished = Only a finished game can be reviewed, and this one is still going.
advice-over = The game is over here, so there is no move to advise on.

cli-analyse = Rank the moves at the end of a study file's main line, from what their player knows.
cli-analyse-file = A study file.
cli-analyse-json = Print one line of JSON.
cli-analyse-seed = The same seed gives the same advice.
cli-analyse-deals = How many deals to try each close plan on.
cli-analyse-move = Analyse the position before this move of the main line instead. Moves count from 1.
cli-analyse-all-cards = Let the advice see every card.
cli-analyse-no-move = There is no move { $number }: the main line has { $moves }.
cli-analyse-compiling = Loading the search. The first time on a computer it is compiled, which takes a while.
cli-analyse-heading = Best moves for { $who }, { $all_cards ->
    [yes] with all cards shown.
   *[no] from what they know.
}
cli-analyse-played = { $move } (played)
cli-analyse-level = The first two are level.
cli-analyse-columns = { $column ->
    [move] move
    [win] win chance
    [margin] point margin
   *[reason] reason
}
cli-analyse-too-close = Too close to call between the first two.
advice-no-candidates = The list of moves to compare is empty.

cli-solve = Print the exact value and the best play near the end of a game, for the player to move.
cli-solve-all-cards = Let both players see every card.
cli-solve-value = With the best play, { $who } has a win chance of exactly { $win }%. The best mean margin is { $margin }.
cli-solve-line = Play: { $line }.
cli-solve-inexact = There is no exact answer: the end is too far off, or hangs on cards that are hidden.
