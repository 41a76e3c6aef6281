## PizzaBattle: typing in a real game

pizzabattle-record-example =
    add tomato
    advance
    draw 1 = olives
pizza-record-first = Who started
pizza-record-pizzas = Pizzas in the game
pizza-record-order = Your order
pizza-record-rival_order = Your rival’s order
pizza-record-next_order = Top of the order deck
pizza-record-fridge_top = Top of the fridge
pizza-record-hand = Your hand
pizza-record-menu-rest = The other pizzas in the order deck, if you remember them
pizza-record-other_orders = With four players, the other pair’s orders: the starter’s, the rival’s, the top of their deck
pizza-record-menu = You named { $named } different pizzas for a game of { $count }.

pizza-record-ask = { $step ->
    [search] which card was taken?
    [defence] was the attack repelled?
    [spoils] which spoils?
    [stack] the pizza’s cards go on the fridge
    [draw] how many cards were drawn?
    [defence-draw] was a card drawn?
   *[actions] what happened next?
}
pizza-record-verb = { $verb ->
    [add] top the pizza
    [search-top] search from the top
    [search-bottom] search from the bottom
    [dig] dig deeper
    [attack] attack
    [defend] repel
    [concede] concede
    [kidnap] kidnap a topping
    [steal] steal a card
    [remove] remove a hostile
    [advance] advance
    [bake] bake early
   *[stack] stack them
}
pizza-record-take = card { $number }
pizza-record-draw = draw { $number }
pizza-record-with = beaten with…
pizza-record-ask-card = { $verb ->
    [steal] which card was stolen?
    [kidnap] which topping?
    [remove] which hostile?
    [fight] with which cards, in order?
    [stack] in which order? “That is all” takes them as they were laid.
   *[other] with which card?
}
pizza-record-ask-shown = { $kind ->
    [drew] which card was drawn? ({ $number } of { $new })
    [took] which card was it?
   *[other] what was card { $place } from the { pizza-end }?
}
pizza-record-ask-order = which order is now on top of the deck?

pizza-record-unsaid = { $new ->
    [one] It showed you a new card. Name it after “=”, or write “?” if you did not note it.
   *[other] It showed you { $new } new cards. Name them after “=”, with “?” for any that you did not note.
}
pizza-record-unsaid-order = It uncovered the next order. Name it, as in “= { $example }”.
pizza-record-bare-steal = Say which card was stolen, as in “steal olive”.
pizza-record-count = You named { $said }, but this move showed you { $shown }, with { $new } new to you.
pizza-record-other-card = That card cannot be { $said }: you have already seen that it is { $known }.
pizza-record-other-order = The order that it uncovered must be one of { $possible }.
pizza-record-none-left = No unseen card can be { $card }: the set has { $copies }, and you have seen where they all are.
pizza-record-not-held = { $you ->
    [yes] Your hand
   *[no] That hand
} cannot hold { $cards }: it has { $count ->
    [0] { $blanks ->
        [0] no card
        [one] only one card
       *[other] only { $blanks } cards
    }
   *[other] { $known }{ $blanks ->
        [0] {""}
        [one] , and one unknown card
       *[other] , and { $blanks } unknown cards
    }
}.
