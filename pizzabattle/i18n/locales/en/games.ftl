## One's own games

games-title = Am I improving?
games-trend = { $case ->
    [early] { $count ->
        [one] Your accuracy in your first game was { $now }.
       *[other] Your accuracy over { $count } games is { $now }.
    } After six games, this will say which way it is going.
    [up] Yes. Your accuracy has risen to { $now } in your last { $count } games, from { $before }.
    [down] Not lately. Your accuracy has fallen to { $now } in your last { $count } games, from { $before }.
   *[steady] There is no clear change yet. Your accuracy is { $now } in your last { $count } games, and was { $before }.
}
games-no-accuracy = { $counted ->
    [yes] Your accuracy will show here once a game has been reviewed.
   *[no] Finish a new game against the computer without help, and your accuracy will show here.
}
games-habit = Work on this: { $habit }.
games-share = It makes up { $share } of what your recent mistakes cost.
games-lesson = The lesson
games-puzzles = Its puzzles
games-chart = Accuracy, game by game
games-ago = { $count ->
    [one] The game before
   *[other] { $count } games ago
}
games-latest = Latest
games-record = Your record against each level
games-level = Computer
games-won = Won
games-tied = Tied
games-lost = Lost
games-list = { $count ->
    [one] Your game
   *[other] Your { $count } games
}
games-score = { $own } to { $other }
games-uncounted = { $helped ->
    [yes] With help: not counted
   *[no] Not played here from the deal: not counted
}
games-more = Earlier games
games-rule = A deal counts once. Hints, the win bar, take-backs, memory aids, a look at hidden cards, a change of players and the Analyse page are all help.
games-reviewed = Review: { $accuracy } accuracy

## Beat this

challenge-title = Beat this
challenge-make = Challenge a friend
challenge-from-deal = From the start
challenge-from-position = After move { $number }
challenge-result = { $case ->
    [tied] a tie
   *[other] { $case ->
        [won] a win
       *[lost] a loss
    } by { $points ->
        [one] 1 point
       *[other] { $points } points
    }
}
challenge-offer = Your friend gets your seat, the same cards and the same computer. The result to beat is { $result }.
challenge-secrets = The cards start hidden. If your friend looks at them or takes a hint, their result says so.
challenge-friend = Your friend
challenge-invitation = { $name } played these very cards from your seat, against the computer ({ $levels }). It ended in { $result }. Can you do better?
challenge-accept = Play
challenge-compare = Compare results
challenge-verdict = { $case ->
    [same] You both got the same result.
    [apart] The players were changed, so the two results cannot be compared.
   *[other] You did { $points ->
        [one] 1 point
       *[other] { $points } points
    } { $case ->
        [better] better.
       *[worse] worse.
    }
}
challenge-score = Score
challenge-margin = Margin
challenge-help = With help
challenge-helped = { $helped ->
    [yes] Yes
   *[no] No
}
challenge-reply = Send my result
