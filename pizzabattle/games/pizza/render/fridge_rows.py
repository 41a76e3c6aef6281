"""The fridge as a table, a row for each card."""

from __future__ import annotations

from collections.abc import Sequence

from pizzabattle.engine.rules import Event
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


def taken(before: View, events: Sequence[Event]) -> list[int]:
    """Everyone sees from where a card is taken, so this tells no secret."""
    places: list[int] = []
    for event in events:
        if event.kind == "took":
            places.append(before.from_end(event.facts["end"], event.facts["number"])[-1])
        elif event.kind == "drew":
            places += before.from_end("bottom", event.facts["count"])
    return [at + 1 for at in places]
