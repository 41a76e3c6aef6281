"""Who has seen a card. A set of witnesses is a bit mask, with a bit for each viewer."""

from __future__ import annotations

from collections.abc import Iterable

from msgspec.structs import replace

from pizzabattle.engine.movements import Movement
from pizzabattle.engine.rules import Event

UNKNOWN = "?"
"""What a view holds in place of a card or an order that its viewer does not know."""

# A viewer is a seat, from 0 to 3, or one of these two.
ONLOOKER = 4
"""Sees only what is public."""
ALL_CARDS = 5
"""Sees every card, but for the stand-ins in places that the author of a position left unknown."""

RECORDER = 0
"""The seat of whoever typed a real game in."""

EVERYONE = 0b111111
REAL = 1 << ALL_CARDS
"""The bit that a stand-in lacks."""


def knows(viewer: int, witnesses: int) -> bool:
    return bool(witnesses >> viewer & 1)


def events_seen_by(viewer: int, events: Iterable[Event]) -> tuple[Event, ...]:
    """The events with their secrets gone: those that the viewer saw are in the fact `seen`."""
    return tuple(
        replace(
            event,
            facts={**event.facts, "seen": [card for card, by in event.secrets if knows(viewer, by)]},
            moved=tuple(_movement_seen_by(viewer, movement) for movement in event.moved),
        )
        for event in events
    )


def _movement_seen_by(viewer: int, movement: Movement) -> Movement:
    """An unseen card goes without its face or its mark, and a card from a hand without its place there."""
    card, start, end, witnesses, copies, provenance = movement
    start = start if copies is None else (start[0], 0)
    if witnesses is None or knows(viewer, witnesses):
        return Movement(card, start, end, provenance=provenance)
    return Movement(UNKNOWN, start, end)


def nulled(cards: Iterable[str]) -> list[str | None]:
    """Cards as JSON has them, with null for each that is unknown."""
    return [None if card == UNKNOWN else card for card in cards]
