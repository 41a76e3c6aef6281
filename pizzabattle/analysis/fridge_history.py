"""Where each card of the fridge lay after each move, from one viewer's views alone."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import count

from pizzabattle.engine.errors import GameError
from pizzabattle.engine.secrets import ONLOOKER, events_seen_by
from pizzabattle.engine.tree import Node
from pizzabattle.i18n.text import phrase
from pizzabattle.spec.extras import Shelved
from pizzabattle.spec.game_spec import AnySpec


def fridges(spec: AnySpec, line: Sequence[Node], viewer: int) -> Iterator[dict[int, Shelved]]:
    """For each node of a line, the cards from the top down, by the number of their stay in the fridge.

    The stays count from 1 in the order of going in, and so the bottom card at the start has the first.
    """
    if spec.fridge is None:
        raise GameError(phrase("error-no-fridge"))
    numbers, stays, before = count(1), list[int](), None
    for node in line:
        view = spec.game.view(node.state, viewer)
        cards = spec.fridge.cards(view)
        gone: list[int] = (
            [] if before is None else spec.fridge.taken(before, events_seen_by(ONLOOKER, node.events))
        )
        stays = [stay for place, stay in enumerate(stays, 1) if place not in gone]
        stays = [next(numbers) for _ in cards[len(stays) :]][::-1] + stays
        yield dict(zip(stays, cards, strict=True))
        before = view
