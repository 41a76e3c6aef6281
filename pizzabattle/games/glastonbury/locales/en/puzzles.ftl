## Glastonbury's puzzles. A puzzle's file holds these words as they were when it was mined.

theme-cauldron = Cauldron
theme-cauldron-text = Take a card and summon another: find the best two.
theme-last-cards = Last cards
theme-last-cards-text = Count the steps to a win that nobody can stop.

glastonbury-goal-force = Win by so many points against the best play

glastonbury-puzzle-cauldron = Your cauldron is worth { $now }. Use your spells, and end this turn with it worth { $points }.
glastonbury-puzzle-hint-cauldron = The card that gains most by itself is not the one. Look for cards that do more together.
glastonbury-puzzle-set = The { $kind } set now has { $size ->
    [1] 1 card
   *[other] { $size } cards
}, and scores { $now } in place of { $was }.
glastonbury-puzzle-obvious = Starting with the card that looks best by itself gives { $points } at most.
glastonbury-puzzle-last-cards = The deck is used up, and your rival will make no mistake. Win by { $lead }.
glastonbury-puzzle-hint-last-cards = The card that you take sets your next walk. Count where each one lands you, and what your rival will face.
glastonbury-puzzle-shared = You get { $taken }, and your rival gets { $count ->
    [0] nothing more
   *[other] { $left }
}.
glastonbury-puzzle-won = That wins by { $lead } against the best play. Starting with { $card } leaves a margin of { $behind } at best.
glastonbury-puzzle-cast = { $turns ->
    [0] In the turn in which you take { $card }, cast { $spell }.
    [1] In the turn after you take { $card }, cast { $spell }.
   *[other] Take { $card }, wait { $turns } turns, and then cast { $spell }.
}
glastonbury-puzzle-vanished = That takes { $card } out of your rival’s cauldron.
glastonbury-puzzle-standing = You have { $you }, and your rival { $rival }. { $count ->
    [0] Only spells are left on the field.
   *[other] By itself, each card would add:
}
glastonbury-puzzle-worth = • { $card }: you { $you }, rival { $rival }
