"""The fridge as a table, a row for each card."""

from __future__ import annotations

from pizzabattle.engine.secrets import UNKNOWN, knows
from pizzabattle.games.pizza.rules.views import View
from pizzabattle.spec.extras import Shelved


def cards(view: View) -> list[Shelved]:
    """From the top down. Cards are drawn from the bottom, so the last row comes out with the next draw."""
    seats, size = range(len(view.players)), len(view.fridge)
    return [
        Shelved(at + 1, None if card == UNKNOWN else card, tuple(s for s in seats if knows(s, by)), size - at)
        for at, (card, by) in enumerate(zip(view.fridge, view.fridge_seen, strict=True))
    ]
