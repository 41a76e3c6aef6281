"""The table as one flat record, which compiled code passes by pointer and never allocates."""

from __future__ import annotations

from typing import Any

import numpy as np

from pizzabattle.ai.jit import fields
from pizzabattle.games.pizza.rules.cards import MOST_CARDS
from pizzabattle.games.pizza.rules.moves import FORMS
from pizzabattle.games.pizza.rules.state import HAND_LIMIT

# In the order of `STEPS`, `VERBS` and `ENDS`.
ACTIONS, SEARCHING, DEFENCE, DEFENCE_DRAW, SPOILS, STACKING, DRAWING, OVER = range(8)
VERBS = tuple(FORMS)
ADD, SEARCH, DIG, TAKE, ATTACK, DEFEND, CONCEDE, KIDNAP, STEAL, REMOVE, ADVANCE, BAKE, STACK, DRAW = range(14)
TOP, BOTTOM = range(2)

ROOM = 1 << MOST_CARDS.bit_length()
"""Enough for every card, and a power of two, since the fridge is a ring."""
RING = ROOM - 1
RECIPE_ROOM = 8 * ROOM
NOTHING = RING
"""In place of a card or a pizza: none, or one that is still to be dealt."""

# Cards are numbered in the order of their ids. In a hand or the fridge a card is `number << 2 | witnesses`.
BOTH = 3
# What `need` holds for an ingredient. Each topping of that kind adds one to `LACKING`.
UNLISTED, LACKING = range(2)


TABLE = np.dtype(
    [
        # The position. Each pile has its size in `n_…`.
        *fields("step turn searched attacked attacker end depth top next_order", np.int64),
        *fields("n_fridge n_played n_orders", np.int64),
        *fields("order station score n_missing n_hand n_toppings n_hostile", np.int64, 2),
        *fields("hand", np.int16, 2, HAND_LIMIT),  # Sorted.
        *fields("played", np.int16, HAND_LIMIT),
        *fields("fridge orders", np.int16, ROOM),
        *fields("toppings hostile need", np.int16, 2, ROOM),
        # The move: `picked` holds its hostiles, then its cards. `number` is also the end of a search.
        *fields("verb number n_foes n_picked", np.int64),
        *fields("picked", np.int16, 2 * ROOM),
        *fields("baked", np.int64, 2),  # How many pizzas, from here on.
        *fields("luck", np.uint64),
        # What stays as it is: the rulings, the cards, and the kinds that each pizza lists.
        *fields("per_kind listed_attack unlisted_topping pooled full_draw", np.int64),
        *fields("four n_kinds n_cards n_pizzas", np.int64),
        *fields("usual_attack attack_spread usual_search", np.float64),
        *fields("kind attack search staple", np.int16, ROOM),
        *fields("rare", np.int16, ROOM),  # By kind: no staple.
        *fields("recipe_at", np.int16, ROOM + 1),
        *fields("recipes", np.int16, RECIPE_ROOM),
        # What is still to be dealt.
        *fields("n_unseen n_unseen_orders fresh", np.int64),
        *fields("unseen unseen_orders", np.int16, ROOM),
        # An imagined table also has its viewer, and what they make of all that they cannot see.
        *fields("seat busy n_pool outside_left", np.int64),
        *fields("later_size outside_best outside_next", np.float64),
        *fields("pool pool_kind later", np.int16, ROOM),  # Unseen cards, by card and kind; orders by kind.
        # Scratch space.
        *fields("role near second", np.int16, 3, ROOM),
        *fields("reach", np.int64, 2, HAND_LIMIT + 1),
        *fields("spare", np.int16, ROOM),
        *fields("sums costs", np.int64, 1 << HAND_LIMIT),
    ],
    align=True,
)

Table = Any
"""One record of `TABLE`."""
