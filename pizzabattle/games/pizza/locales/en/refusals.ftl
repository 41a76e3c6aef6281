## PizzaBattle: why a move is refused

pizza-no-step = { $step ->
    [search] A search must end by taking a card.
    [defence] The attack must first be repelled or conceded.
    [defence-draw] The defender must first draw a card, or decline it.
    [spoils] The attacker must first take the spoils.
    [stack] The baked pizza’s cards must first go on the fridge.
    [draw] The pizza has moved, so only the draw is left.
    [over] This duel is over.
   *[actions] Not now: a turn is actions, then moving the pizza, then the draw.
}
pizza-no-card = { $held ->
    [0] There is no { $card } { pizza-no-card-place }.
   *[other] That takes { $wanted } × { $card }, with only { $held } { pizza-no-card-place }.
}
pizza-no-card-place = { $place ->
    [toppings] on the rival’s pizza
    [rival] in the rival’s hand
    [hostile] among the hostiles on your pizza
   *[hand] in your hand
}
pizza-no-unlisted = Your order lists no { $ingredient }.
pizza-no-second-search = You have already searched this turn.
pizza-no-fridge-empty = The fridge is empty.
pizza-no-fridge-busy = The other pair is searching the fridge.
pizza-no-unseen = You have seen cards 1 to { $depth }, not card { $number }.
pizza-no-second-attack = You have already attacked this turn.
pizza-no-many-attackers = An attack is 1 card, not { $count }.
pizza-no-target = Your rival has no pizza on the worktop.
pizza-no-attack-topping = Their pizza has { $ingredient } on it.
pizza-no-attack-listed = Their order lists { $ingredient }.
pizza-no-own-kind = No { $ingredient } will fight its own kind.
pizza-no-too-weak = { $sum } is not more than { $against }.
pizza-no-hand-to-steal = Your rival’s hand is empty.
pizza-no-hostile = There is no hostile on your pizza.
pizza-no-many-hostiles = Hostiles go 1 at a time, not { $count }.
pizza-no-incomplete = Still missing: { $missing }.
pizza-no-stack = Name all { $count } cards of the pizza: { $cards }.
pizza-no-draw-most = { $number } is more than the { $most } that may be drawn.
pizza-no-draw-hand = { $held } + { $number } is more than the { $most } that a hand holds.
pizza-no-draw-fridge = The fridge holds { $most }, not { $number }.
pizza-no-draw-full = You must draw all { $most }, not { $number }.

pizza-move-pair = “{ $pair }:” names no pair. { $pairs ->
    [1] This game has only pair A.
   *[other] The pairs are A and B.
}
pizza-move-bare-steal = A file must say which card was stolen, as in “steal olive”.

## Positions, card sets and deals that cannot be played

pizza-defect-seats = A position has 2 players in 1 pair, or 4 in 2 pairs. This one has { $players } in { $pairs }.
pizza-defect-marks = A mark of who has seen a card, or of a stand-in, points at a card or seat that is not there.
pizza-defect-turn = The turn belongs to seat { $first } or { $second }, not to seat { $turn }.
pizza-defect-two-searches = Both pairs are searching, and there is one fridge.
pizza-defect-hand = { $who } holds { $count } cards, and a hand holds at most { $most }.
pizza-defect-orders-remain = { $who } has finished, but orders remain.
pizza-defect-no-pizza = { $who } has finished, so can have no station, topping or hostile.
pizza-defect-station = { $oven ->
    [yes] { $who }’s pizza is in the oven, so its station must be 0.
   *[no] { $who }’s pizza must be on a station from 1 to { $most }.
}
pizza-defect-unlisted = { $who } has { $card } as a topping, which { $pizza } does not list.
pizza-defect-finished = { $who } has finished, so cannot be the one to move.
pizza-defect-step = The cards on the table do not fit the step “{ $step }” of { $who }’s turn.

pizza-cards-staple = The rows for “{ $name }” disagree on whether it is a staple.
pizza-cards-recipe = { $pizza } must list two or more ingredients, all different.
pizza-cards-too-many = A card set may have at most { $most } ingredient cards and { $most } pizzas.

pizza-deal-players = PizzaBattle is for 2 or 4 players, not { $players }.
pizza-deal-cards = The deal needs { $needed } cards, and the set has { $cards }.
pizza-deal-pizzas = A game needs from 2 to { $most } pizzas, not { $count }.
