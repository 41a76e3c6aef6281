"""The table as one flat record, which compiled code passes by pointer and never allocates."""

from __future__ import annotations

from typing import Any

import numpy as np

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


def _fields(names: str, kind: Any, *shape: int) -> list[tuple[Any, ...]]:
    return [(name, kind, shape) for name in names.split()]


TABLE = np.dtype(
    [
        # The position. Each pile has its size in `n_…`.
        *_fields("step turn searched attacked attacker end depth top next_order", np.int64),
        *_fields("n_fridge n_played n_orders", np.int64),
        *_fields("order station score n_missing n_hand n_toppings n_hostile", np.int64, 2),
        *_fields("hand", np.int16, 2, HAND_LIMIT),  # Sorted.
        *_fields("played", np.int16, HAND_LIMIT),
        *_fields("fridge orders", np.int16, ROOM),
        *_fields("toppings hostile need", np.int16, 2, ROOM),
        # The move: `picked` holds its hostiles, then its cards. `number` is also the end of a search.
        *_fields("verb number n_foes n_picked", np.int64),
        *_fields("picked", np.int16, 2 * ROOM),
        # The first pizza that each seat bakes from here on.
        *_fields("baked complete perfect points", np.int64, 2),
        *_fields("luck", np.uint64),
        # What stays as it is: the rulings, the policy, the cards, and the kinds that each pizza lists.
        *_fields("per_kind listed_attack unlisted_topping pooled full_draw n_kinds careful", np.int64),
        *_fields("kind attack search staple", np.int16, ROOM),
        *_fields("recipe_at", np.int16, ROOM + 1),
        *_fields("recipes", np.int16, RECIPE_ROOM),
        # What is still to be dealt.
        *_fields("n_unseen n_unseen_orders fresh", np.int64),
        *_fields("unseen unseen_orders", np.int16, ROOM),
        # Scratch space.
        *_fields("spare", np.int16, ROOM),
        *_fields("sums costs", np.int64, 1 << HAND_LIMIT),
    ],
    align=True,
)

Table = Any
"""One record of `TABLE`."""
