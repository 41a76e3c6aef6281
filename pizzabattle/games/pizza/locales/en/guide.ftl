## The set-up guide. A dagger marks a ruling of ours.

pizzabattle-guide = PizzaBattle: setting up for { $players }
pizzabattle-guide-goal = Top your pizzas before they reach the oven, and spoil your rival’s. When the orders run out, most points wins.
pizzabattle-guide-cards = { $own ->
    [yes] These are our drawings of your cards, which may be laid out differently.
   *[no] These cards stand in for those in your box, whose values, recipes and layout may differ.
}
pizzabattle-step-deal = Deal.
pizzabattle-step-deal-text = { $players ->
    [4] Sit as two pairs of rivals.
   *[other] Sit face to face.
} Shuffle the{ $own ->
    [yes] { " " }{ $cards }
   *[no] { "" }
} ingredient cards and deal 5 each, face down. Look only at your own.
pizzabattle-step-fridge = Fill the fridge.
pizzabattle-step-fridge-text = Turn the { $own ->
    [yes] other { $fridge }
   *[no] rest
} face up as one pile{ $players ->
    [4] , which all four share
   *[other] { "" }
}. Only its top card shows, and it is never shuffled.
pizzabattle-step-orders = Take an order.
pizzabattle-step-orders-text = { $players ->
    [4] Each pair shuffles { $pizzas } pizza cards† of its own.
   *[other] Shuffle { $pizzas } pizza cards†.
} Take one each at random, and pile the rest face up.
pizzabattle-step-worktop = Place it.
pizzabattle-step-worktop-text = Lay it face up at the station with the number of its ingredients, 5 at most. { $pizza } lists { $listed }, so it starts at { $station }.
pizzabattle-step-table = Check the table.
pizzabattle-step-table-text = { $players ->
    [4] Each pair plays its own duel at its own pace, and waits only while the other is searching the fridge†. Players 1 and 3 start†.
   *[other] Hands are hidden, and all else is face up. The pizzas move along the worktop towards the oven. Player 1 starts†.
}

pizza-guide-hands = 5 each, face down
pizza-guide-face-up = face up
pizza-guide-in = in on top
pizza-guide-out = out below
pizza-guide-oven = oven
pizza-guide-orders = orders
pizza-guide-fridge = fridge
pizza-guide-player = Player { $number }
pizza-guide-key-attack = Attack value: its strength when it attacks, defends or removes a hostile.
pizza-guide-key-search = Search value: how many cards of the fridge it lets you see.
pizza-guide-key-order = An order lists the ingredients that it needs. Their number is how many turns you have, 5 at most.

pizzabattle-speech-story = We are rival pizza makers. Each of us works on one order at a time, and at every turn it slides one station nearer the oven, ready or not.
pizzabattle-speech-top = On your turn, first take your actions, in any order. You can top your pizza with the ingredients that it lists.
pizzabattle-speech-top-when-unlisted_topping-allowed = On your turn, first take your actions, in any order. You can top your pizza, but what it does not list becomes a hostile.
pizzabattle-speech-search = Once a turn you can search the fridge. Play a card, look at as many cards as its search value, from the top or the bottom, and keep one.
pizzabattle-speech-attack = Once a turn you can attack, with one card. Your rival repels it with hand cards that add up to more. Otherwise it stays on their pizza as a hostile, and you take one of their toppings or a random card from their hand. You remove a hostile from your own pizza in the same way: by beating it.
pizzabattle-speech-move = Then move your pizza, or bake it at once if it is complete. Last, draw up to three cards from the bottom of the fridge, but never hold more than five.
pizzabattle-speech-move-when-draw-full = Then move your pizza, or bake it at once if it is complete. Last, you must draw three cards from the bottom of the fridge, stopping at five in hand.
pizzabattle-speech-score = In the oven, each listed ingredient scores one point, each missing one costs one, and each hostile costs two. A complete pizza with no hostile is perfect: each spare copy scores two more{ pizza-aid-staples }, and then the total doubles.
pizzabattle-speech-score-when-abundance-per-kind = In the oven, each listed ingredient scores one point, each missing one costs one, and each hostile costs two. A complete pizza with no hostile is perfect: each ingredient with spare copies scores two more{ pizza-aid-staples }, and then the total doubles.
pizzabattle-speech-end = Used cards go on top of the fridge and come round again, so remember them. When you bake and find no order left, your rival has one last turn. Most points wins.
