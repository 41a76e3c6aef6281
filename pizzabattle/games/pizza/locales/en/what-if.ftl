## PizzaBattle: `pizzabattle odds`

pizza-odds = Attack with { $card }: the chance that the rival can repel it is { $any }, and with spare cards alone { $spare }.
pizza-odds-first-pair = This command is about the first pair, which has finished.
pizza-odds-none = No attack is possible here.

## The sentence that leads

pizza-if-lead-waiting = { $attack ->
    [yes] Attacking is being compared with not attacking. The odds below are exact already.
   *[no] Defending is being compared with conceding.
}
pizza-if-lead-attack = { $verdict ->
    [better] Attack with { $cards }.
    [worse] Do not attack, not even with { $cards }.
    [level] Attacking with { $cards } is level with not attacking.
   *[close] Attacking with { $cards } or not attacking is too close to call.
}
pizza-if-lead-later = Its best plan starts with “{ $move }” and wins { $with }, against { $without } without it.
pizza-if-lead-defence = { $verdict ->
    [better] Repel with { $cards }.
    [worse] Concede, rather than repel with { $cards }.
    [level] Repelling with { $cards } is level with conceding.
   *[close] Repelling with { $cards } or conceding is too close to call.
}
pizza-if-lead-sure = { $basis ->
    [first] { answer-first }
    [exact] The win chance is exactly { $with } with it, and { $without } { pizza-if-lead-otherwise }.
   *[estimate] The estimated win chance is { $with } with it, and { $without } { pizza-if-lead-otherwise }.
}
pizza-if-lead-otherwise = { $attack ->
    [yes] without
   *[no] if you concede
}
pizza-if-no-defence = No defence is possible, so the attack must be conceded.

## Attacks

pizza-if-topic-fight = Attack
pizza-if-topic-search = Search
pizza-if-which = The card to attack with
pizza-if-answer = { $cost ->
    [one] repelled with a spare card
    [several] repelled with several spare cards
    [listed] repelled with a card of their order
   *[none] they have no defence
}
pizza-if-wins = Win { $chance }
pizza-if-plan = { $more ->
    [yes] { $move }, and so on
   *[no] { $move }
}
pizza-if-click = The odds of each answer are exact, and its cards are the likeliest. Pick one to play it out on the table.
pizza-if-more = { $shown ->
    [yes] Hide the counting and the searches
   *[no] Show the counting and the searches
}
pizza-if-endings = If you concede, they may
pizza-suppose-no-attack = Suppose you do not attack, in one random deal
pizza-if-why-known = You know that they hold { $known }: { $total } is more than { $attack }.
pizza-if-why-short = You know their whole hand. Without { $kind } it adds up to { $total }, which is not more than { $attack }.
pizza-if-why-counted = { $count ->
    [0] They need { $need } or more, not counting { $kind }.
   *[other] They hold { $known }, so need { $need } more, not counting { $kind }.
} Of the { $hands } ways to deal them { $blanks } of the { $unseen } unseen cards, { $good } do it.
pizza-if-defence-cost = { $spare ->
    [yes] It costs { $count ->
        [one] one spare card.
       *[other] { $count } spare cards.
    }
   *[no] It spends { $listed }, which your order lists.
}
pizza-if-refused = Not allowed
pizza-if-refused-attack = { $count ->
    [0] Attack
   *[other] Attack with { $cards }
}
pizza-if-refused-defend = { $count ->
    [0] Repel
   *[other] Repel with { $cards } alone
}

## Outcomes

pizza-if-unseen = A card that is not known
pizza-if-no-hand = No cards in hand
pizza-if-fridge = Fridge, from the top
pizza-if-worth = { $changed ->
    [yes] { $pizza }: from { $was } to { $now }
   *[no] { $pizza }: { $now }
}
pizza-if-sinks = That sinks your nearest { $card } from place { $was } to { $now }.
pizza-if-covered = { $count ->
    [0] The fridge stays as it is.
   *[other] All else sinks { $count } places.
}
pizza-if-draw-back = The defender may draw one from the bottom.
pizza-if-robbed = You lose one of the cards shown in your hand, at random.
pizza-if-steal = The chance that the stolen card helps your pizza is { $chance }.
pizza-suppose-defend = { $theirs ->
    [yes] Suppose they hold { $cards } and repel { $attacker }
   *[no] Suppose you repel with { $cards }
}
pizza-suppose-concede = Suppose { $attacker } lands
pizza-suppose-kidnap = { $conceded ->
    [yes] Suppose { $attacker } lands and kidnaps { $cards }
   *[no] Suppose you kidnap { $cards }
}
pizza-suppose-steal = { $conceded ->
    [yes] Suppose { $attacker } lands and steals a card
   *[no] Suppose you steal a card
}
pizza-suppose-search = Suppose you search the { pizza-end } with { $cards }, in one random deal

## Searches

pizza-if-search = { $lacks ->
    [yes] The chance to find { $count ->
        [one] { $kinds }, which you still need.
       *[other] any of { $kinds }, which you still need.
    }
   *[no] The chance to find a further copy of { $count ->
        [one] { $kinds }.
       *[other] any of these: { $kinds }.
    }
}
pizza-if-search-why = Exact. Cards that you know stay in their places, and { $copies } of the { $unseen } unseen cards would do. The cards that see furthest are spent first, and those that your pizza wants last.
pizza-if-seen-already = Seen already
pizza-if-search-sure = A search cannot miss: { $count ->
    [0] you have already seen a card that you want.
   *[other] with { $cards } you reach a card that you want.
}
pizza-if-column-spent = Cards spent
pizza-if-column-depth = Depth
pizza-if-column-top = Top
pizza-if-column-bottom = Bottom
