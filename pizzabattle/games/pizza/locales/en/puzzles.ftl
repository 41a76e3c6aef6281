## PizzaBattle's puzzles. A puzzle's file holds these words as they were when it was mined.

theme-last-turn = Last turn
theme-last-turn-text = Find the win that needs no luck.
theme-search = Search
theme-search-text = Dig out the card that makes the most of your pizza.
theme-fridge = Fridge
theme-fridge-text = Follow a card down the pile, and see who draws it.
theme-attack = Attack
theme-attack-text = Pick the best attacker, and count its odds.
theme-defence = Defence
theme-defence-text = Repel an attack without feeding your rival.
theme-stack = Stack
theme-stack-text = Bury what your rival needs.

pizza-goal-hold = Hold the rival’s next pizza to so many points, and concede nothing
pizza-missed-held = Your rival’s pizza scored { $points }, and the goal was { $goal } at most.

pizza-puzzle-win = This is the last turn. Win the game, without relying on any card that you have not seen.
pizza-puzzle-bake = You have already attacked. Bake for { $points } points in this turn, without relying on any card that you have not seen.
pizza-puzzle-hint-hand = Count what each card in your hand is worth on the pizza, and what in a fight.
pizza-puzzle-hint-card = You need { $card } from the fridge. Which cards can you spare to reach it?
pizza-puzzle-took = Card { $number } from the { pizza-puzzle-end } is { $card }, within reach of { $played } (search { $sum }).
pizza-puzzle-removed = You remove the hostile { $enemies } with { $cards } ({ $sum } against { $against }).
pizza-puzzle-baked = The pizza then scores { $points }, which makes { $score } in all.

pizza-puzzle-stack = Your rival has one more turn, and holds { $hand }. Stack and draw so that their pizza cannot score more than { $points }.
pizza-puzzle-defence = Your rival must bake in this turn, and can still search. They hold { $hand }. Repel the attack so that their pizza cannot score more than { $points }.
pizza-puzzle-hint-reach = They want { $card }, and their whole hand searches { $reach } cards deep. The order of your cards counts, and so does your draw.
pizza-puzzle-stack-plain = Stacking the cards as they lie would have let them score { $scored }.
pizza-puzzle-defence-plain = The cheapest defence would have let them score { $scored }.
pizza-puzzle-held = { $place ->
    [0] That leaves no { $card } near the top.
   *[other] That puts the nearest { $card } at place { $place } from the top.
}
pizza-puzzle-out-of-reach = Their whole hand searches only { $reach } deep.
pizza-puzzle-too-dear = They can reach it, but a card that searches can be neither a topping nor a fighter. At best they spend { $spent }, { $listed ->
    [0] and score
   *[other] give up { $toppings } as a topping, and score
} only { $scored }.

pizza-puzzle-attack = Find your attack that is hardest to repel. What is the chance that your rival cannot repel it?
pizza-puzzle-unseen = { $blanks ->
    [1] Their hidden card is one
   *[other] Their { $blanks } hidden cards are any
} of the { $count } that you have not seen, here with their attack values: { $cards }.
pizza-puzzle-copies = { $count } × { $card } ({ $attack })
pizza-puzzle-hint-attack = There are { $hands } possible hands. Count those that add up to no more than your attack, and remember that no card fights its own kind.
pizza-puzzle-slip-kind = That would be right if a card could defend against its own kind.
pizza-puzzle-slip-tie = That would be right if a tie repelled the attack. A defence must add up to more.
pizza-puzzle-slip-other-way = That is the chance that they can repel it.
pizza-puzzle-attack-with = With { $card } the chance is { $chance }%.
pizza-puzzle-attack-best = Attack with { $card } ({ $attack }). Its own kind counts as 0 in a defence{ $held ->
    [0] {""}
   *[other] , and the cards that you know they hold count { $held }
}. The unseen cards are then { $groups }. These hands are too weak:
pizza-puzzle-case = • { $size ->
    [1] value
   *[other] values
} { $values }: { $count }
pizza-puzzle-attack-lands = That is { $landing } of { $hands } hands, or { $chance }%.

pizza-puzzle-follow = The marked card, { $card }, is number { $place } from the { pizza-puzzle-end } of the fridge. Suppose that this happens next:
pizza-puzzle-step = { $step }. { $what }
pizza-puzzle-step-took = { $you ->
    [yes] You search the { pizza-puzzle-end } with { pizza-puzzle-cards }, and take card { $number }.
   *[no] Your rival searches the { pizza-puzzle-end } with { pizza-puzzle-cards }, and takes card { $number }.
}
pizza-puzzle-step-repelled = { $you ->
    [yes] You repel
   *[no] Your rival repels
} an attack with { pizza-puzzle-cards }.
pizza-puzzle-step-removed = { $you ->
    [yes] You remove
   *[no] Your rival removes
} { $hostiles ->
    [1] a hostile
   *[other] { $hostiles } hostiles
} with { pizza-puzzle-cards }.
pizza-puzzle-step-stacked = { $you ->
    [yes] You stack
   *[no] Your rival stacks
} a baked pizza of { pizza-puzzle-cards }.
pizza-puzzle-step-drew = { $you ->
    [yes] You draw
   *[no] Your rival draws
} { $cards }.
pizza-puzzle-cards = { $cards ->
    [1] 1 card
   *[other] { $cards } cards
}
pizza-puzzle-follow-top = How deep must a search from the top then go to see that card ({ $card })?
pizza-puzzle-follow-bottom = Who draws that card ({ $card }) in these steps?
pizza-puzzle-you = You
pizza-puzzle-rival = Your rival
pizza-puzzle-nobody = Nobody
pizza-puzzle-hint-top = A beaten card goes on the fridge along with those that beat it. A card that is taken from above brings yours nearer.
pizza-puzzle-hint-bottom = Draws come from the bottom. A card that a search takes from below brings yours nearer too.
pizza-puzzle-places = { $end ->
    [top] Cards that go on top push it down, and a beaten card goes on too. A card taken from above brings it up.
   *[bottom] Each card that leaves from below, by a draw or by a search, brings it nearer the bottom.
}
pizza-puzzle-place = • Step { $step }:{ $put_on ->
    [0] {""}
   *[other] {" "}+{ $put_on }
}{ $out ->
    [0] {""}
   *[other] {" "}−{ $out }
} → { $place ->
    [0] drawn
   *[other] card { $place }
}
pizza-puzzle-end = { $end ->
    [top] top
   *[bottom] bottom
}
pizza-puzzle-laid = { $count ->
    [one] One way is to lay { $cards } and draw { $drawn }.
   *[other] One way is to lay { $cards }, in that order, and draw { $drawn }.
}
pizza-puzzle-one-way = One way:
pizza-puzzle-topped = That leaves { $cards } for the pizza.
pizza-puzzle-group = { $count } of value { $value }
pizza-puzzle-barred = You cannot attack with { $cards }, since your rival’s order has that kind.
pizza-puzzle-choose = C(n, k) is the number of ways to pick k of n cards.
