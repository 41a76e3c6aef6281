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
advice-policy-careful = careful players
advice-policy-own = your player “{ $name }”
advice-policy-slips = { $policy }, with about one move in { $every } made at random

advice-reason-same = Ends just as the best move does, in every deal.
advice-reason-score = Ends the game with { $ours } points to { $rival }, on average.
advice-reason-exact = With the best play, expect to end { $case ->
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
cli-analyse-deals = How many deals to sample.
cli-analyse-move = Analyse the position before this move of the main line instead. Moves count from 1.
cli-analyse-all-cards = Let the advice see every card.
cli-analyse-no-move = There is no move { $number }: the main line has { $moves }.
cli-analyse-compiling = Loading the playouts. The first time on a computer they are compiled, which takes a while.
cli-analyse-heading = { $all_cards ->
    [yes] Best moves for { $who }, with all cards shown: { $deals } games each, played out by { $policy }.
   *[no] Best moves for { $who }, from what they know: { $deals } deals, played out by { $policy }.
}
cli-analyse-heading-exact = { $all_cards ->
    [yes] Best moves for { $who }, with all cards shown. The figures are exact.
   *[no] Best moves for { $who }, from what they know. The figures are exact.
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
