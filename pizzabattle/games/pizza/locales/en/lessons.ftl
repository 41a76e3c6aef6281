## PizzaBattle: the goals and parts that a lesson can name, and why a goal was missed

pizza-goal-complete = Complete the pizza
pizza-goal-bake = Bake for at least so many points
pizza-goal-get = Get a card
pizza-goal-find = Find a card by searching
pizza-goal-draw = Draw at least so many cards
pizza-goal-repel = Repel the attack (and keep a card)
pizza-goal-land = Land an attack
pizza-goal-clean = Remove every hostile
pizza-goal-stack = Stack a baked pizza with a card on top
pizza-goal-finish = Finish with at least so many points
pizza-goal-win = Win the game

pizza-missed-incomplete = The pizza moved on without { $missing }.
pizza-missed-unbaked = The pizza did not reach the oven in time.
pizza-missed-points = The pizza scored { $points }, and the goal was { $goal }.
pizza-missed-card = Your turn ended with no { $card } gained.
pizza-missed-taken = Your search ended with no { $card }.
pizza-missed-drawn = You drew { $count }, and the goal was { $goal }.
pizza-missed-conceded = You conceded, so the attacker stays on your pizza.
pizza-missed-spent = You repelled it, but spent your { $card }.
pizza-missed-repelled = Your attack was repelled.
pizza-missed-no-attack = Your pizza moved before an attack landed.
pizza-missed-hostile = The pizza moved on with a hostile.
pizza-missed-top = The card on top is { $card }.
pizza-missed-score = You finished on { $score }, and the goal was { $goal }.
pizza-missed-win = You finished on { $score } against { $best }.

pizza-hint-taught = Click a card to see what it can do. When you are done, move your pizza.

pizza-part-hand = The hand
pizza-part-ticket = The order
pizza-part-pizza = The pizza and its stations
pizza-part-rival-ticket = The rival’s order
pizza-part-rival-pizza = The rival’s pizza
pizza-part-rival-hand = The rival’s hand
pizza-part-hostiles = The hostiles
pizza-part-oven = The oven
pizza-part-decision = The box of choices
pizza-part-turn = The phases of the turn
pizza-part-score = The scores
pizza-part-sum = What each pizza would score
pizza-part-orders = The order deck
pizza-part-add = Topping
pizza-part-search = Searching
pizza-part-attack = Attacking
pizza-part-remove = Removing a hostile
pizza-part-advance = Advancing
pizza-part-bake = Baking early
pizza-part-fridge = The fridge
pizza-part-fridge-guide = Who knows what in the fridge
pizza-part-fridge-bottom = The next cards to be drawn
pizza-part-card = In the hand: { $card }
pizza-part-place = Fridge card { $place } from the top
