"""The table as one flat record, and a view put into it."""

from __future__ import annotations

from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from pizzabattle.ai.jit import fields
from pizzabattle.engine.secrets import UNKNOWN
from pizzabattle.games.glastonbury.rules.cards import MOST_ROWS, POWDER, SPELLS, VALUES, CardSet
from pizzabattle.games.glastonbury.rules.field import FACING, NAMES, SIDE
from pizzabattle.games.glastonbury.rules.views import View

STEPS = ("move", "take", "spells", "over")
WALKING, TAKING, CASTING, OVER = range(4)
VERBS = (*SPELLS, "move", "take", "end")
DETOUR, SUMMON, VANISH, PEEK, MOVE, TAKE, END = range(7)

# An ingredient is `kind * 4 + value - 1`. Then come the powder, and the spells in the order of their verbs.
MAGIC = 4 * MOST_ROWS
SPELL = MAGIC + 1
HIDDEN = SPELL + len(SPELLS)
"""On an imagined table, a card that its viewer has not seen."""
NOTHING = -1
"""An empty cell, or a card or a recipe that is still to be dealt."""
ROOM = 512
"""Enough for every card, and a power of two, since the deck is a ring."""
SEATS, CELL_COUNT, MOST_POWDERS = 4, len(NAMES), 20
LINES = np.array([line or (0,) * SIDE for line in FACING])
"""The cells that each place faces. A corner faces cell 0, which is always empty."""
BOXES = 8
"""How many card sets are kept in the table's numbers."""


TABLE = np.dtype(
    [
        *fields("step turn top n_deck n_field verb cell", np.int64),
        *fields("luck", np.uint64),
        *fields("place n_cauldron powders n_recipes", np.int64, SEATS),
        *fields("spells", np.int64, SEATS, len(SPELLS)),
        *fields("field", np.int16, CELL_COUNT),
        *fields("deck", np.int16, ROOM),
        *fields("cauldron", np.int16, SEATS, ROOM),
        *fields("recipes", np.int16, SEATS, MOST_ROWS),
        # For each kind, a bit for each value that is in a seat's cauldron, and that is in any.
        *fields("held", np.int16, SEATS, MOST_ROWS),
        *fields("gone", np.int16, MOST_ROWS),
        # What stays as it is in a game.
        *fields("n_seats n_kinds n_menu any_line", np.int64),
        *fields("steps", np.int16, ROOM),
        *fields("own", np.int8, SEATS, MOST_ROWS),
        *fields("needs", np.int8, MOST_ROWS, MOST_ROWS),
        *fields("points", np.int64, MOST_ROWS),
        *fields("share", np.float64, MOST_ROWS),
        # What is still to be dealt.
        *fields("n_unseen n_unseen_recipes", np.int64),
        *fields("unseen unseen_recipes spare", np.int16, ROOM),
        # An imagined table also has its viewer, and the deck's cards: for each kind a mask, and the rest.
        *fields("seat surprised", np.int64),
        *fields("coming", np.int16, MOST_ROWS),
        *fields("coming_specials", np.int64, 1 + len(SPELLS)),
        # Scratch space for the inputs, and for placing the powder.
        *fields("free", np.int16, MOST_ROWS),
        *fields("sums", np.int64, 64),
        *fields("wish", np.float64, MOST_ROWS),
        *fields("standing", np.float64, SEATS),
        *fields("best", np.int64, MOST_POWDERS + 1),
    ],
    align=True,
)

Table = Any
"""One record of `TABLE`."""


def numbers(view: View) -> dict[str | None, int]:
    return _numbers(view.cards)


@lru_cache(maxsize=BOXES)
def _numbers(cards: CardSet) -> dict[str | None, int]:
    ids = (f"{kind}{value}" for kind in cards.ingredients for value in VALUES)
    numbered = [*enumerate(ids), *enumerate((POWDER, *SPELLS), MAGIC), (NOTHING, None), (NOTHING, UNKNOWN)]
    return {id: number for number, id in numbered}


def table_of(view: View) -> NDArray[Any]:
    """An array of one table."""
    tables = np.zeros(1, TABLE)
    fill(tables[0], view)
    return tables


def _put(pile: NDArray[Any], values: list[int]) -> int:
    pile[: len(values)] = values
    return len(values)


@lru_cache(maxsize=BOXES)
def _box(cards: CardSet) -> dict[str, NDArray[Any]]:
    """The fields that depend on the cards alone."""
    t, number = np.zeros(1, TABLE)[0], _numbers(cards)
    for id, card in cards.by_id.items():
        t["steps"][number[id]] = card.steps
    for at, recipe in enumerate(cards.recipes.values()):
        t["points"][at], t["share"][at] = recipe.points, recipe.points / max(len(recipe.needs), 1)
        _put(t["needs"][at], [min(recipe.needs.count(kind), len(VALUES) + 1) for kind in cards.ingredients])
    return {name: t[name] for name in ("steps", "points", "share", "needs")}


def fill(t: Table, view: View) -> None:
    """Put a view on a blank table."""
    number, cards = numbers(view), view.cards
    recipes, kinds = list(cards.recipes), list(cards.ingredients)
    for name, values in _box(cards).items():
        t[name] = values
    t["step"], t["turn"], t["n_seats"] = STEPS.index(view.step), view.turn, len(view.players)
    t["n_kinds"], t["any_line"] = len(kinds), view.ending == "empty-line"
    t["n_menu"] = len(recipes)
    t["n_field"] = _put(t["field"], [number[id] for id in view.field]) - view.field.count(None)
    t["n_deck"] = _put(t["deck"], [number[id] for id in view.deck])
    t["n_unseen"] = _put(t["unseen"], [number[id] for id in view.unseen])
    dealt = {id for wizard in view.players for id in wizard.recipes}
    t["n_unseen_recipes"] = _put(
        t["unseen_recipes"], [at for at, id in enumerate(recipes) if id not in dealt]
    )
    for seat, wizard in enumerate(view.players):
        t["place"][seat], t["powders"][seat] = wizard.place, wizard.cauldron.count(POWDER)
        t["n_cauldron"][seat] = _put(t["cauldron"][seat], [number[id] for id in wizard.cauldron])
        mine = [NOTHING if id == UNKNOWN else recipes.index(id) for id in wizard.recipes]
        t["n_recipes"][seat] = _put(t["recipes"][seat], mine)
        _put(t["spells"][seat], [wizard.spells.count(spell) for spell in SPELLS])
        _put(t["own"][seat], [cards[f"{kind}1"].colour == wizard.colour for kind in kinds])
        for held in (number[id] for id in wizard.cauldron if id != POWDER):
            t["held"][seat, held >> 2] |= 1 << (held & 3)
    t["gone"] = np.bitwise_or.reduce(t["held"])
