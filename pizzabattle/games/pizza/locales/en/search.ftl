## What the rulebook's search knows of players' words. None of this is shown.

# A line for each meaning. The stemmer covers a word's regular forms.
pizzabattle-search-synonyms =
    defend, defence, defense, defender, repel, block, parry, counter, protect, resist, fend, fight back, fight off, stop, prevent, cancel, deflect, shield
    attack, attacker, hit, strike, sabotage, assault, mess up, ruin, spoil their, wreck, hurt, harm, target, throw at
    hostile, unwanted, bad ingredient, bad card, bad topping, intruder, enemy ingredient, enemy card, junk, invader, their card on, nasty, unwelcome, foreign, stuck on my
    remove, removal, get rid, clean, clear, eliminate, kick, kill, destroy, scrape, get off, throw off, throw out, throw away, chase
    steal, stole, stolen, theft, rob, nick, pinch
    kidnap, abduct, capture
    search, rummage, hunt, browse, look in, look through, look for, look into, open the fridge, searcher
    see, saw, seen, look, view, peek, show, shown, reveal, visible, hidden, hide, secret
    dig, dug, deeper
    fridge, refrigerator, deck, pile, draw pile
    draw, drew, drawn, pick up, refill, replenish, top up, new cards, fresh cards, get more cards, fill my hand
    take, took, taken, keep, kept, grab
    choose, chose, chosen, choice, pick, select, decide
    topping
    top, above
    put, add, lay, laid, place, put down
    add up, sum, combine, together, pool
    bake, cook, oven, cooked, fire, serve, deliver
    move, advance, slide, push, shift, forward
    station, space, slot, square, position, spot
    worktop, board, track, counter top
    listed, list, recipe, required, called for
    missing, lack, incomplete, unfinished, not complete, not finished, not ready, absent, without all
    complete, ready, all the ingredients, all its ingredients, every ingredient, done, fully topped, full pizza, everything on
    point, score, worth, count as
    cost, penalty, lose, lost, minus, negative, subtract, deduct, penalise
    copy, duplicate, two of the same, more of the same, repeat, doubles of
    extra, further, additional, bonus, spare, surplus
    double, multiply, multiplier, x2, times two
    same, identical, alike, own kind, itself, matching
    tie, tied, equal, level, drawn game, a draw, same score, same points, same value, same number, same strength
    win, won, winner, victory
    end, finish, over, last, final
    start, begin, began, beginning, initial, go first, goes first, play first, outset, opening, kick off, at first
    set up, setup, prepare, preparation, lay out, layout
    deal, dealt, hand out, distribute
    rival, opponent, enemy, other player, their, adversary, other person, other side, the other one
    player, people, person
    twice, again, more than once, how many times, how often, two times, multiple times, several times, second time, go again, try again, try another, retry, one more time, repeatedly, per turn, each turn, a turn only
    several, multiple, more than one, two, 2, both
    one, 1, single
    three, 3
    four, 4
    five, 5
    most, maximum, max, limit, cap, at most, too many, upper limit
    must, have to, has to, forced, compulsory, mandatory, obliged, need to
    nothing, none, no good, useless
    skip, pass, do nothing, no action
    at once, straight away, right away, immediately, now, same turn, instantly
    early, sooner, ahead of time, in advance
    empty, run out, ran out, no cards left, no more cards, exhausted, used up, nothing left, none left, no cards, out of cards, dry, gone
    shuffle, reshuffle, mix
    championship, tournament, league, series, best of
    play-off, playoff, tiebreak, tie break, tiebreaker, decider
    succeed, successful, land, go through, goes through, concede, not repelled, undefended
    spoils, reward, loot, prize
    strong, stronger, strength, power, attack value, big, high, higher
    turn, round
    phase, step, sequence, stage
    food, mushroom, olive, ham, anchovy, salami, sausage, pepper, chilli, courgette, aubergine, pineapple, frankfurter, fries, tuna, onion, artichoke
    not, no, never, cannot, can t, don, doesn, didn, isn, aren, won t, couldn, fail, unable
    beat, exceed, outdo, overcome, defeat, higher than, more than needed
    six, 6, seven, 7, eight, 8
    zero, 0
    return, go back, goes back, put back, come back, recycle, discard
    hold, in hand, in my hand, hand size

# What each rule is asked about, beyond its own words. A semicolon ends a topic.
pizzabattle-search-set-up = start of the game; who starts; starting hand; cards to start with; deal; set up the table; face up; face down; number of pizzas; how many pizzas; how many orders; goal; aim; object of the game; start hand size; how big the first hand; first player; youngest; what we need to play; which pizzas to use; first order
pizzabattle-search-turn-order = how to play; my turn; phases of a turn; order of actions; how many actions; skip; draw before moving; draw after moving; use a card at once; play a stolen card at once; play a drawn card; put toppings after attacking; attack after searching; search after attacking; search and attack in one turn; attack and put in one turn; action after moving; any order; what comes first; what to do in a turn; end my turn; card just drawn
pizzabattle-search-card-not-there = defend with what is on the pizza; use a topping; take a topping back; back into the hand; reuse; attack with a topping; search with a topping; swap, trade or discard cards; toppings fight; toppings defend; toppings count for defence; cards on my pizza defend; only from the hand; change my mind; move a topping; take my own topping; give a card
pizzabattle-search-topping = put ingredients on my pizza; how many ingredients to put; how many toppings; put a copy; put the same ingredient; put several; make a pizza; one topping a turn; most toppings in a turn; most cards on a pizza; toppings twice; put everything at once; must put a topping; put toppings in which order
pizzabattle-search-unlisted-topping = put what is not listed; wrong ingredient; any ingredient; different ingredient; put food; substitute; replace; not on the order; order does not show it; order does not list it; does not belong; does not need it; put it anyway; put on a pizza that does not call for it
pizzabattle-search-search = search the fridge; search the top; search the bottom; search value; search number; magnifying glass; see how many cards; rival sees the cards; secret; dig; find an ingredient; deep; see more cards; second card to see more; search both ends; which end; search costs a card; which card to search with; blue number; see the fridge
pizzabattle-search-one-search = search twice; how many searches; several searches; second search; another search; already searched; search once; most searches
pizzabattle-search-fridge-empty = fridge empty; empty; fridge ends; no cards in the fridge; draw from an empty fridge; search an empty fridge; fridge has too few cards
pizzabattle-search-take-seen = must take; take nothing; take several cards; take how many cards; after a search; where the searched card goes; card used to search; put back the others; rearrange the order; cards not taken; the rest of the cards seen; did not find; not find what I need; lose the card played to search; take the top card
pizzabattle-search-attack = attack; attack the rival; when to attack; being attacked; why attack; attack on the first turn; who to attack; attack their pizza; what an attack does; any card attacks; attack number; red number; sword; must attack
pizzabattle-search-one-attack = attack twice; how many attacks; second attack; attack with several cards; add up cards to attack; add up for a strong attack; attack with how many cards; already attacked; attack twice after a defence; attack was defended, twice; attack once; most attacks
pizzabattle-search-no-target = attack who has finished; already finished; rival has no pizza; attack without a pizza; attack a baked pizza; rival is finished; no pizza left; rival is out; safe from attacks
pizzabattle-search-own-kind = defend with the same ingredient; attack with the same ingredient; remove with the same; same card; same type; food against food; food defends food; attack with an ingredient already on their pizza; attack with a listed ingredient; attack with what it needs; cannot attack; tomato attacks tomato; mozzarella attacks mozzarella; attack with tomato; attack with mozzarella; attack with food; food on their pizza; remove food with food; defend with the attacker’s ingredient
pizzabattle-search-must-exceed = defend; defend against an attack; defend with several cards; how many cards to defend; add up to defend; tie with the attack; defence ties; enough; strong; draw after defending; card after defending; must defend; where defenders go; beat; beat an attack; beat a card; beat a 2; beat a 3; a 2 against a 2; a 3 against a 3; 2 and 1 against 3; what it takes to defend; small cards; weak cards; lose the defending cards; attack fails; after the defence
pizzabattle-search-spoils = attack succeeds; win an attack; cannot defend; not defend; steal; choose the card to steal; kidnap; take from the rival; rival’s hand; nothing to steal; did not defend; no defence; nothing to defend with; let it through; attack not stopped; see the stolen card; steal or kidnap; take their topping; take from their pizza; rival has no cards; attacker stays
pizzabattle-search-removal = remove; remove a hostile; remove from my pizza; take off a hostile; hostile; hostile on my pizza; what to do about a hostile; when to remove; remove later; cost of removing; where a removed hostile goes
pizzabattle-search-one-target = remove several hostiles; several hostiles with one card; all hostiles; hostiles at once; leftover strength; remove them together; three hostiles
pizzabattle-search-worktop = where a pizza starts; new pizza; next pizza; which station; must move the pizza; move every turn; stay; wait; how many turns a pizza has; how far it moves; reaches the oven; oven with ingredients missing; six ingredients; long recipe; big pizza; pizza starts; after station 1; out of time; too late; slow down; leave it where it is; move back; move several stations; take the next order; after baking a new order; numbers on the worktop
pizzabattle-search-early-bake = bake; bake early; bake at once; bake before; when to bake; cannot bake; not bake; complete pizza; skip stations; wait for station 1 to bake; must reach station 1 to bake; bake from any station; bake without waiting; bake with one missing; must bake when complete; complete already
pizzabattle-search-stack-all = ingredients after baking; cards after baking; where the toppings go; baked pizza’s cards; discard; return to the fridge; put back; stack; order of the baked cards; hostiles after baking; used ingredients; keep the toppings after baking; clear the pizza away
pizzabattle-search-draw-limit = draw; draw how many cards; hand limit; hand size; most cards in hand; hold; where to draw from; draw top or bottom; must draw; shuffle; empty hand; cards at the end of the turn; hold how many; hold six cards; six cards; hold five; more than five cards; full hand; when to draw; not draw; draw fewer; draw three; draw the top card
pizzabattle-search-score-listed = points; score a pizza; count the points; calculate the score; points for an ingredient; points for a topping; points for a pizza; what a pizza gives; add up the points; how points are made
pizzabattle-search-score-missing = missing ingredient; cost of a missing ingredient; points of a pizza with ingredients missing; negative points; below zero; bare pizza; less than zero; one short; without an ingredient; forgot an ingredient; bake with an ingredient missing, points
pizzabattle-search-score-hostile = cost of a hostile; hostile points; how much a hostile; hostile left on the pizza; hostile in the oven, points; each hostile; several hostiles cost; hostile ruins the perfect pizza
pizzabattle-search-score-abundance = abundance; copy points; extra points; extra copy; extra ingredient; second copy; extra cheese; staple; second food points; several food points; more ingredients than listed; extra toppings; why put copies; extra tomato
pizzabattle-search-score-double = double points; perfect pizza; when doubled; perfect points; what is perfect; best score; perfect bonus
pizzabattle-search-last-turn = game ends; when the game ends; who wins; win the game; tie; tie at the end; last pizza; last turn; orders empty; no more pizzas; how long a game; last order; took the last order; rival gets another turn; one more turn; no orders left; pizza left at the end; finish first; decide the winner; cards in hand at the end
pizzabattle-search-fridge-busy = how many players; three players; four players; five players; six players; teams; partner; solo; alone; other pair; same time; more players; more than two players; odd number; attack the other pair; wait for the fridge; two against two; couples
pizzabattle-search-championship = championship; how many games; three games; several games; play-off; tie after three games; overall total; next game; second game; third game; add up the games; long match; rematch
