## PizzaBattle: reading typed notes. `spec/spoken.py` explains the tags.

pizza-notes-words =
    add: add, topped, tops, top the pizza, top your pizza, top my pizza, that does not list it
    add: go on the pizza, go on my pizza, went on the pizza, went on my pizza, sprinkle
    add (search) (stack) top with: top with
    add search (take) (stack) top: top
    add stack (bake): put, place, lay, laid
    add (attack) (remove): on pizza, on the pizza, on a pizza
    add (attack) (remove) mine: on my pizza
    add (attack) (remove) theirs: on his pizza, on her pizza, on their pizza
    (add) (search) (dig) (attack) (defend) (remove): play, plays, played, use, uses, used
    search (dig): search, rummage
    search dig: look
    search (dig) (take) top: from the top, from top
    search (dig) (take) (draw) bottom: bottom
    (search) (dig) (take) (draw) (stack) fridge: fridge
    dig: dig, dug, deeper, further
    take: take, took, taken, pick, grab, keep, kept, choose, chose
    (dig): keep, kept
    (take) last: last, last one
    (take): which your pizza needs
    attack: attack, hit, throw, threw
    (attack) (defend) (concede): the attack, his attack, her attack, my attack
    defend: defend, defence, defense, repel, block, parry, counter, stop, fend, ward
    defend remove: beat, beaten, fight, fought
    concede: concede, give up, gave up, give in, gave in, yield, surrender, accept, let it through
    concede: let it go, let it pass, let it in, take the hit, took the hit
    kidnap: kidnap, abduct
    steal: steal, stole, stolen, rob
    remove: remove, get rid, got rid, clear, eliminate, take off, took off
    (remove): hostile, hostiles
    (remove) (defend): off
    advance: advance, forward, ahead
    advance (bake): move, go, goes, went, push
    advance station: station
    (advance): step, space, one station, one step
    bake: bake, oven, cook
    (bake): early, points, point
    stack: stack, away, pile, return
    (stack): back, in this order, in order, as laid
    draw: draw, drew, drawn, pick up
    (draw) (steal) (take): got
    pair-b: b:
    idle: a:, new, pizza, hand, random, topping, toppings
# Other names for the shipped cards
pizza-notes-names =
    melanzane: eggplant
    zucchine: zucchini
    peperoncino: chili
    patatine: chips, french fries

pizza-notes-attacker = The attacker is { $card }. Name the cards that repel it after “with”.
pizza-notes-number = { $verb ->
    [bake] This pizza’s points come to { $right }, leaving the sign aside.
   *[advance] This pizza advances to station { $right }.
} Check that no move is missing, or leave the number out.
pizza-notes-other-end = This search is from the { pizza-end }, and its cards are counted from there.
pizza-notes-which-place = { $count ->
    [0] That is not one of the cards that you know in this search.
   *[other] This search shows that card { $count } times.
} Give its place, as in “take N”.
pizza-notes-which-count = The “2” could count the first card or both. Write “draw N =” and then each card.
