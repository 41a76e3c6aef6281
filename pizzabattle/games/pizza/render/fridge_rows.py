"""The fridge as a table, a row for each card."""

from __future__ import annotations

from typing import Any

from pizzabattle.engine.secrets import UNKNOWN, knows
from pizzabattle.games.pizza.rules.views import View

COLUMNS = ("place", "card", "known_to", "draws")


def rows(view: View) -> list[tuple[Any, ...]]:
    """From the top down. Cards are drawn from the bottom, so the last row comes out with the next draw."""
    seats, size = range(len(view.players)), len(view.fridge)
    return [
        (at + 1, None if card == UNKNOWN else card, tuple(s for s in seats if knows(s, by)), size - at)
        for at, (card, by) in enumerate(zip(view.fridge, view.fridge_seen, strict=True))
    ]
