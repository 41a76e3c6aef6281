## What the rulebook's search knows of players' words. None of this is shown.

# A line for each meaning. The stemmer covers a word's regular forms.
glastonbury-search-synonyms =
    walk, move, step, advance, pace, movement
    wizard, pawn, figure, piece, meeple, witch
    place, spot, space, position, square
    cauldron, pot, kettle, my pile, my stack
    take, took, taken, pick, grab, collect, choose
    line, row, column
    field, grid, board, table
    look, check, see, inspect, view
    cast, use, play
    powder, joker, wild, wild card, wildcard, dust
    colour, color
    point, score, worth
    cost, penalty, lose, minus, negative
    end, finish, over
    start, begin, go first, goes first
    set up, setup, prepare, lay out, layout
    win, won, winner, victory
    tie, equal, level, a draw, same score
    rival, opponent, other player, enemy
    must, have to, forced, compulsory
    pass, skip
    extra, one more, another, additional, second
    unused, leftover, left over, not cast, remaining
    unmet, unfinished, incomplete, fail
    one, 1, single, lone
    two, 2, pair
    three, 3, triple, trio
    four, 4, full set, complete set, quartet
    fill, refill, replace

# What each rule is asked about, beyond its own words. A semicolon ends a topic.
glastonbury-search-set-up = start; who starts; where wizards start; set up the cards; how many players; deal; face up
glastonbury-search-turn-order = turn; order of a turn; how many spells; when to cast a spell; several spells; cast at once
glastonbury-search-walk = how far to walk; walk how far; how many steps; direction; backwards; first walk; same place; two wizards; occupied; number on the card
glastonbury-search-take-in-line = which card to take; must take; take from where; fill the gap; empty line; pass
glastonbury-search-card-not-there = reuse a spell; cast a spell again; spell twice; spell after casting; discard a spell; take from a gap
glastonbury-search-no-looking = look in the cauldron; rival’s cauldron; remember; forgot; memory
glastonbury-search-detour-corner = stuck in a corner; spell at a corner; leave a corner
glastonbury-search-summon = spell for an extra card; take an extra card; take two cards; any card
glastonbury-search-vanish = rival loses a card; remove a rival’s card; attack; steal
glastonbury-search-peek = spell to look
glastonbury-search-the-end = game ends; who wins; tie; unused spells; points for spells; deck runs out
glastonbury-search-score-single = only one; one card of an ingredient; negative points; count the points
glastonbury-search-score-pair = pair points; two of a kind; two of the same
glastonbury-search-score-three = three points; three of a kind; three of the same
glastonbury-search-score-four = four points; four of a kind; all four; bonus
glastonbury-search-score-colour = colour; double
glastonbury-search-score-powder = powder; powder points
glastonbury-search-score-recipe = recipe; unmet recipe; recipe points; secret goal
