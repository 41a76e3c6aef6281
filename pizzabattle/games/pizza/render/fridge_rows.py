"""Where each card of the fridge lay after each move, as one viewer knew it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import count
from typing import Any, NamedTuple

from pizzabattle.engine.movements import Provenance, Spot, carry
from pizzabattle.engine.secrets import UNKNOWN, knows
from pizzabattle.engine.tree import Node
from pizzabattle.games.pizza.rules.game import PizzaBattle

GAME: Any = PizzaBattle()


class FridgeCard(NamedTuple):
    place: int
    """From 1 at the top."""
    card: str | None
    """None if the viewer has not seen it, or has seen only a stand-in."""
    known_to: tuple[int, ...]
    draws: int
    """Until it comes out. Cards are drawn from the bottom."""
    supposed: bool


def fridges(line: Sequence[Node], viewer: int) -> Iterator[dict[int, FridgeCard]]:
    """For each node of a line, the cards from the top down, by the number of their stay in the fridge.

    The stays count from 1 in the order of going in, and so the bottom card at the start has the first.
    """
    numbers, stays = count(1), dict[Spot, int]()
    for node in line:
        cards = list(_cards(node, viewer))
        carried = carry(stays, node.movements)
        spots = [("fridge", at) for at in range(len(cards))]
        stays = {spot: carried.get(spot) or next(numbers) for spot in reversed(spots)}
        yield {stays[spot]: card for spot, card in zip(spots, cards, strict=True)}


def _cards(node: Node, viewer: int) -> Iterator[FridgeCard]:
    view, marks = GAME.view(node.state, viewer), node.marks(GAME)
    for at, (card, witnesses) in enumerate(zip(view.fridge, view.fridge_seen, strict=True)):
        mark = marks.get(("fridge", at))
        known = card != UNKNOWN and mark != Provenance.STAND_IN
        knowers = tuple(seat for seat in range(len(view.players)) if knows(seat, witnesses))
        yield FridgeCard(
            at + 1, card if known else None, knowers, len(view.fridge) - at, known and bool(mark)
        )
