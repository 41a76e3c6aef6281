## PizzaBattle: the rulebook's sources and sections

pizzabattle-rulebook-source = In our own words, from the rules that PizzaBattle’s makers publish at ludodi.it. This explorer is unofficial.
pizzabattle-rulebook-cards = The published rules list no cards. The values, copies and recipes in these examples stand in for those in the box, which may differ.
pizzabattle-section-basics = The basics
pizzabattle-section-fridge = The fridge
pizzabattle-section-attack = Attack
pizzabattle-section-defence = Defence and hostiles
pizzabattle-section-oven = The oven
pizzabattle-section-scoring = Scoring
pizzabattle-section-end = The end, and longer games

## Arguments

pizzabattle-argument-tie = Does a tie repel an attack?
pizzabattle-argument-tie-answer = No. The defenders must add up to more than the attacker: 2 + 1 does not repel a 3.
pizzabattle-argument-defend-with-toppings = Can I defend with my toppings?
pizzabattle-argument-defend-with-toppings-answer = No. Only cards from your hand defend, or remove a hostile.
pizzabattle-argument-two-attackers = Can I attack with two cards, or twice?
pizzabattle-argument-two-attackers-answer = No. One attack a turn, with one card. Only defenders add up.
pizzabattle-argument-attack-with-listed = Can I attack with something their pizza needs?
pizzabattle-argument-attack-with-listed-answer = No. The published rules forbid it once it is a topping there, and we forbid it before that too.
pizzabattle-argument-both-spoils = Do I get to kidnap and steal?
pizzabattle-argument-both-spoils-answer = One or the other: a topping of your choice, or a random card from their hand.
pizzabattle-argument-use-at-once = Can I use a card that I just took?
pizzabattle-argument-use-at-once-answer = Yes, if you searched for it, kidnapped it or stole it. The draw comes after your actions.
pizzabattle-argument-take-nothing = Can I search and take nothing?
pizzabattle-argument-take-nothing-answer = No. You must take exactly one of the cards that you saw, useful or not.
pizzabattle-argument-switch-end = Can I dig from the other end?
pizzabattle-argument-switch-end-answer = No. Digging goes deeper from the end where the search began.
pizzabattle-argument-two-hostiles = Can one play remove two hostiles?
pizzabattle-argument-two-hostiles-answer = No. Beat them one at a time, each with its own cards. You may do that in one turn.
pizzabattle-argument-bake-with-hostile = Can I bake early with a hostile on it?
pizzabattle-argument-bake-with-hostile-answer = Yes, if every listed ingredient is there. It costs 2 points and the doubling.
pizzabattle-argument-wait = Can my pizza wait for a missing topping?
pizzabattle-argument-wait-answer = No. It moves every turn, and from station 1 it is baked as it is.
pizzabattle-argument-extra-mozzarella = Does extra mozzarella or tomato score?
pizzabattle-argument-extra-mozzarella-answer = No. Other further copies score 2, and only on a perfect pizza.
pizzabattle-argument-double-abundance = Is abundance doubled too?
pizzabattle-argument-double-abundance-answer = Yes. Add the abundance first, then double the whole total.
pizzabattle-argument-must-draw = Must I draw back up to 5?
pizzabattle-argument-must-draw-answer = No. Draw as few as you like: at most 3, and never above 5 in hand.
pizzabattle-argument-first-to-finish = Does the first to finish win?
pizzabattle-argument-first-to-finish-answer = No. The rival gets one more turn and bakes too. Then most points wins.
pizzabattle-argument-level = Who wins on equal points?
pizzabattle-argument-level-answer = Nobody: a single game is then a tie. Only a championship has a play-off.
pizzabattle-argument-scoring = How is a pizza scored?
pizzabattle-argument-scoring-answer = +1 for each listed ingredient, −1 for each missing one and −2 for each hostile. A perfect pizza adds its abundance, and doubles.
pizzabattle-argument-three = Can three play?
pizzabattle-argument-three-answer = No. The game is for two players, or for four as two pairs that share the fridge.

## The printed aid. A dagger marks a ruling of ours.

pizzabattle-aid = PizzaBattle: the turn and the score
pizzabattle-aid-actions = 1. Actions, in any order (or none†)
pizzabattle-aid-top = Top your pizza
pizzabattle-aid-top-text = with any number of cards that its order lists, and no others†.
pizzabattle-aid-search = Search the fridge, once.
pizzabattle-aid-search-text = Play a card and see as many as its search value, from the top or the bottom. Play more to dig. Take one; the played cards then go on top.
pizzabattle-aid-attack = Attack, once,
pizzabattle-aid-attack-text = with one card against your rival’s pizza.
pizzabattle-aid-remove = Remove a hostile,
pizzabattle-aid-remove-text = one at a time†, with hand cards that add up to more than its attack. All go on the fridge.
pizzabattle-aid-attacked = When you are attacked
pizzabattle-aid-repel = Repel
pizzabattle-aid-repel-text = with hand cards that add up to more than the attacker: a tie is not enough. All go on the fridge, and you may draw 1.
pizzabattle-aid-concede = Or concede:
pizzabattle-aid-concede-text = the attacker stays as a hostile. Your rival kidnaps a topping, or steals a random card from your hand.
pizzabattle-aid-own-kind = Never its own kind.
pizzabattle-aid-own-kind-text = A card cannot attack a pizza that has it or lists it†, nor repel† or remove its like.
pizzabattle-aid-move = 2. Move your pizza
pizzabattle-aid-advance = Advance
pizzabattle-aid-advance-text = one station. From station 1 it enters the oven, complete or not.
pizzabattle-aid-bake = Or bake early,
pizzabattle-aid-bake-text = if every listed ingredient is on it.
pizzabattle-aid-stack = After baking,
pizzabattle-aid-stack-text = score it and put its cards on the fridge in any order. The next order starts on the station of its ingredient count, 5 at most.
pizzabattle-aid-draw = 3. Draw
pizzabattle-aid-bottom = From the bottom of the fridge:
pizzabattle-aid-bottom-text = up to 3 cards, or fewer†, and never above 5 in hand. Never shuffle.
pizzabattle-aid-last-turn = No order left?
pizzabattle-aid-last-turn-text = Your rival gets one more turn, and bakes from any station. Most points wins.
pizzabattle-aid-scoring = Scoring a pizza
pizzabattle-aid-listed = +1
pizzabattle-aid-listed-text = for each listed ingredient on it, counted once†.
pizzabattle-aid-missing = −1
pizzabattle-aid-missing-text = for each listed ingredient that is missing.
pizzabattle-aid-hostile = −2
pizzabattle-aid-hostile-text = for each hostile.
pizzabattle-aid-perfect = Perfect (complete, no hostile):
pizzabattle-aid-perfect-text = +2 for every further copy†{ pizza-aid-staples }, then double the total.
pizza-aid-example = { $pizza }{ $own ->
    [yes] { "" }
   *[no] , our recipe,
} with a spare card ({ $spare }): perfect{ $spoilt ->
    [yes] , and then with one hostile
   *[no] { "" }
}.
pizza-aid-staples = { $named ->
    [none] { "" }
    [many] , except the staples
   *[all] , except { $staples }
}

## The calculator

pizza-calculator-pizza = Pizza
pizza-calculator-complete = One of each
pizza-calculator-clear = Clear
pizza-calculator-toppings = Toppings: click once for each card
pizza-calculator-hostiles = Hostiles
pizza-calculator-find = Find an ingredient
pizza-calculator-no-kind = No other ingredient fits.
pizza-calculator-add-topping = { $ingredient }: add a topping (now { $count })
pizza-calculator-add-hostile = { $ingredient }: add a hostile (now { $count })
pizza-calculator-drop = { $ingredient }: take one off

## What a ruling changes: KEY-when-RULING-READING takes the place of KEY.

pizzabattle-argument-attack-with-listed-answer-when-listed_attack-allowed = Yes, in this game, until it is a topping there. From then on the published rules forbid it.
pizzabattle-aid-own-kind-text-when-listed_attack-allowed = A card cannot attack a pizza that has it (one that only lists it, it can†), nor repel† or remove its like.
pizzabattle-argument-two-hostiles-answer-when-removal-pooled = Yes, in this game. Your cards must add up to more than those hostiles do together.
pizzabattle-rule-one-target-when-removal-pooled = Several hostiles at once
pizzabattle-rule-one-target-text-when-removal-pooled = One removal may beat several hostiles, with cards that add up to more than they do together.
pizzabattle-aid-remove-text-when-removal-pooled = or several†, with hand cards that add up to more than their attack. All go on the fridge.
pizzabattle-argument-must-draw-answer-when-draw-full = Yes, in this game, as far as you can: at most 3 cards, and never above 5 in hand.
pizzabattle-rule-draw-limit-text-when-draw-full = End your turn by drawing all that you may from the bottom of the fridge: at most 3 cards, and never to more than 5 in hand. The fridge is never shuffled.
pizzabattle-aid-bottom-text-when-draw-full = 3 cards, or as many as you can†, but never above 5 in hand. Never shuffle.
pizzabattle-argument-extra-mozzarella-answer-when-abundance-per-kind = No. In this game each other ingredient with further copies scores 2 once, and only on a perfect pizza.
pizzabattle-rule-score-abundance-text-when-abundance-per-kind = On a perfect pizza, a listed ingredient with further copies scores 2 points, however many they are. The staples, tomato and mozzarella, do not.
pizzabattle-aid-perfect-text-when-abundance-per-kind = +2 once for each ingredient with further copies†{ pizza-aid-staples }, then double the total.
pizzabattle-rule-unlisted-topping-when-unlisted_topping-allowed = What the order does not list
pizzabattle-rule-unlisted-topping-text-when-unlisted_topping-allowed = You may put any ingredient on your pizza, but one that its order does not list becomes a hostile.
pizzabattle-aid-top-text-when-unlisted_topping-allowed = with any number of cards. One that its order does not list becomes a hostile†.
