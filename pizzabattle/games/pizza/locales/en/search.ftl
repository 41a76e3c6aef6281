## What the rulebook's search knows of players' words. None of this is shown.

# A line for each meaning. The stemmer covers a word's regular forms.
pizzabattle-search-synonyms =
    defend, defence, defense, defender, repel, block, parry, counter, protect, resist, fend, fight back, fight off
    attack, attacker, hit, strike, sabotage, assault
    hostile, unwanted, bad ingredient, bad card, bad topping, intruder, enemy ingredient, enemy card, junk, invader
    remove, removal, get rid, clean, clear, eliminate, kick, kill, destroy, scrape
    steal, stole, stolen, theft, rob, nick, pinch
    kidnap, abduct, capture
    search, rummage, hunt, browse, look in, look through, look for, look into, open the fridge, searcher
    see, saw, seen, look, view, peek, show, shown, reveal, visible
    dig, dug, deeper
    fridge, refrigerator, deck, pile, draw pile
    draw, drew, drawn, pick up, refill, replenish, top up
    take, took, taken, keep, kept, grab
    choose, chose, chosen, choice, pick, select, decide
    topping
    top, above
    put, add, lay, laid, place, put down
    add up, sum, combine, together, pool
    bake, cook, oven
    move, advance, slide, push, shift, forward
    station, space, slot, square, position, spot
    worktop, board, track, counter top
    listed, list, recipe, required, called for
    missing, lack, incomplete, unfinished, not complete, not finished, not ready, absent, without all
    complete, ready, all the ingredients, all its ingredients, every ingredient
    point, score, worth, count as
    cost, penalty, lose, lost, minus, negative, subtract, deduct, penalise
    copy, duplicate, two of the same, more of the same, repeat, doubles of
    extra, further, additional, bonus, spare, surplus
    double, multiply, multiplier, x2, times two
    same, identical, alike, own kind, itself, matching
    tie, tied, equal, level, drawn game, a draw, same score, same points, same value, same number, same strength
    win, won, winner, victory
    end, finish, over, last, final
    start, begin, began, beginning, initial, go first, goes first, play first, outset
    set up, setup, prepare, preparation, lay out, layout
    deal, dealt, hand out, distribute
    rival, opponent, enemy, other player, their, adversary
    player, people, person
    twice, again, more than once, how many times, how often, two times, multiple times, several times, second time
    several, multiple, more than one, two, 2, both
    one, 1, single
    three, 3
    four, 4
    five, 5
    most, maximum, max, limit, cap
    must, have to, has to, forced, compulsory, mandatory, obliged, need to
    nothing, none, no good, useless
    skip, pass, do nothing, no action
    at once, straight away, right away, immediately, now, same turn, instantly
    early, sooner, ahead of time, in advance
    empty, run out, ran out, no cards left, no more cards, exhausted, used up
    shuffle, reshuffle, mix
    championship, tournament, league, series, best of
    play-off, playoff, tiebreak, tie break, tiebreaker, decider
    succeed, successful, land, go through, goes through, concede, not repelled, undefended
    spoils, reward, loot, prize
    strong, stronger, strength, power, attack value, big, high, higher
    turn, round
    phase, step, sequence, stage
    food, mushroom, olive, ham, anchovy, salami, sausage, pepper, chilli, courgette, aubergine, pineapple

# What each rule is asked about, beyond its own words. A semicolon ends a topic.
pizzabattle-search-set-up = start of the game; who starts; starting hand; cards to start with; deal; set up the table; face up; face down; number of pizzas; how many pizzas; how many orders; goal; aim; object of the game
pizzabattle-search-turn-order = how to play; my turn; phases of a turn; order of actions; how many actions; skip; draw before moving; draw after moving; use a card at once; play a stolen card at once; play a drawn card
pizzabattle-search-card-not-there = defend with what is on the pizza; use a topping; take a topping back; back into the hand; reuse; attack with a topping; search with a topping; swap, trade or discard cards
pizzabattle-search-topping = put ingredients on my pizza; how many ingredients to put; how many toppings; put a copy; put the same ingredient; put several; make a pizza
pizzabattle-search-unlisted-topping = put what is not listed; wrong ingredient; any ingredient; different ingredient; put food; substitute; replace; not on the order
pizzabattle-search-search = search the fridge; search the top; search the bottom; search value; search number; magnifying glass; see how many cards; rival sees the cards; secret; dig; find an ingredient
pizzabattle-search-one-search = search twice; how many searches; several searches; second search; another search
pizzabattle-search-fridge-empty = fridge empty; empty; fridge ends; no cards in the fridge
pizzabattle-search-take-seen = must take; take nothing; take several cards; take how many cards; after a search; where the searched card goes; card used to search; put back the others; rearrange the order
pizzabattle-search-attack = attack; attack the rival; when to attack; being attacked; why attack; attack on the first turn; who to attack
pizzabattle-search-one-attack = attack twice; how many attacks; second attack; attack with several cards; add up cards to attack; add up for a strong attack; attack with how many cards
pizzabattle-search-no-target = attack who has finished; already finished; rival has no pizza; attack without a pizza; attack a baked pizza
pizzabattle-search-own-kind = defend with the same ingredient; attack with the same ingredient; remove with the same; same card; same type; food against food; food defends food; attack with an ingredient already on their pizza; attack with a listed ingredient; attack with what it needs; cannot attack
pizzabattle-search-must-exceed = defend; defend against an attack; defend with several cards; how many cards to defend; add up to defend; tie with the attack; defence ties; enough; strong; draw after defending; card after defending; must defend; where defenders go
pizzabattle-search-spoils = attack succeeds; win an attack; cannot defend; not defend; steal; choose the card to steal; kidnap; take from the rival; rival’s hand; nothing to steal
pizzabattle-search-removal = remove; remove a hostile; remove from my pizza; take off a hostile; hostile
pizzabattle-search-one-target = remove several hostiles; several hostiles with one card; all hostiles; hostiles at once; leftover strength
pizzabattle-search-worktop = where a pizza starts; new pizza; next pizza; which station; must move the pizza; move every turn; stay; wait; how many turns a pizza has; how far it moves; reaches the oven; oven with ingredients missing
pizzabattle-search-early-bake = bake; bake early; bake at once; bake before; when to bake; cannot bake; not bake; complete pizza; skip stations
pizzabattle-search-stack-all = ingredients after baking; cards after baking; where the toppings go; baked pizza’s cards; discard; return to the fridge; put back; stack
pizzabattle-search-draw-limit = draw; draw how many cards; hand limit; hand size; most cards in hand; hold; where to draw from; draw top or bottom; must draw; shuffle; empty hand; cards at the end of the turn
pizzabattle-search-score-listed = points; score a pizza; count the points; calculate the score; points for an ingredient; points for a topping
pizzabattle-search-score-missing = missing ingredient; cost of a missing ingredient; points of a pizza with ingredients missing; negative points; below zero; bare pizza
pizzabattle-search-score-hostile = cost of a hostile; hostile points; how much a hostile; hostile left on the pizza
pizzabattle-search-score-abundance = abundance; copy points; extra points; extra copy; extra ingredient; second copy; extra cheese; staple
pizzabattle-search-score-double = double points; perfect pizza; when doubled; perfect points
pizzabattle-search-last-turn = game ends; when the game ends; who wins; win the game; tie; tie at the end; last pizza; last turn; orders empty; no more pizzas; how long a game
pizzabattle-search-fridge-busy = how many players; three players; four players; five players; six players; teams; partner; solo; alone; other pair; same time
pizzabattle-search-championship = championship; how many games; three games; several games; play-off; tie after three games; overall total; next game
