"""Where a move takes each card. Whatever follows a card through a game reads this one list."""

from __future__ import annotations

from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from enum import StrEnum
from typing import Any, NamedTuple, TypeVar

T = TypeVar("T")

Spot = tuple[str, int]
"""A pile by the game's name for it, such as "hand 1", and a place in it from 0."""


class Provenance(StrEnum):
    """Where a card's face comes from."""

    REAL = "real"
    STAND_IN = "stand-in"
    """It fills a place that the author of a position, or the recorder of a game, left unknown."""
    SUPPOSED = "supposed"
    """It was dealt afresh, so that trying a line shows no real card."""


Marks = Mapping[Spot, Provenance]
"""The cards of a position that are not real."""


class Movement(NamedTuple):
    """One card's way. Each of a move's movements finds the piles as the one before left them.

    A card that is only looked at ends where it starts.
    """

    card: Any
    """As a sentence names it."""
    start: Spot
    end: Spot | None
    """None if it leaves the game."""
    witnesses: int | None = None
    """Who sees its face (see `engine.secrets`), unless everyone does."""
    copies: tuple[int, ...] | None = None
    """For a card from a hand, where its copies lie in it. Only its holder knows the hand's order."""
    provenance: Provenance = Provenance.REAL
    """A game leaves this as it is. `Node.seen_events` fills it in."""


def carry(labels: Mapping[Spot, T], moved: Iterable[Movement], grids: Container[str] = ()) -> dict[Spot, T]:
    """Labels on some cards, each where its card has gone. A pile closes its gaps, unless it is a grid."""
    carried = dict(labels)
    for movement in moved:
        start, end = movement.start, movement.end
        if start == end:
            continue
        label = carried.pop(start, None)
        # Nobody can tell copies apart, so one without a label goes first.
        copies = ((start[0], at) for at in movement.copies or ())
        if label is not None and (bare := next((spot for spot in copies if spot not in carried), None)):
            carried[bare], label = label, None
        carried = _shifted(carried, start, -1, grids)
        if end:
            carried = _shifted(carried, end, +1, grids)
            if label is not None:
                carried[end] = label
    return carried


def with_provenance(moved: Sequence[Movement], marks: Marks, grids: Container[str]) -> Iterator[Movement]:
    """Each movement with its card's mark, of those that the position has after them all."""
    for at, movement in enumerate(moved):
        ends = carry({movement.end: at}, moved[at + 1 :], grids) if movement.end else {}
        yield movement._replace(
            provenance=next((marks[end] for end in ends if end in marks), Provenance.REAL)
        )


def _shifted(labels: dict[Spot, T], spot: Spot, by: int, grids: Container[str]) -> dict[Spot, T]:
    pile, first = spot
    if pile in grids:
        return labels
    return {(name, at + by * (name == pile and at >= first)): label for (name, at), label in labels.items()}
