"""A position under the other reading of each ruling.

A game's optional module `rereading` has `reread(state, rules)`, which gives the state under other rulings
with whatever they would have changed so far, and `pending(state)`.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any, NamedTuple

from pizzabattle.core.errors import InvalidSetup
from pizzabattle.core.game import AnyGame
from pizzabattle.core.registry import part
from pizzabattle.core.rules import Refusal


class Rereading(NamedTuple):
    ruling: str
    now: str
    reading: str
    state: Any
    """None if no game under that reading could come to this position."""


def rereadings(game: AnyGame, state: Any) -> Iterator[Rereading]:
    reread, now = part(game, "rereading:reread"), game.write(state)["rules"]
    for ruling, readings in game.readings.items():
        for reading in (each for each in readings if each != now[ruling]):
            rules = now | {ruling: reading}
            written = game.write(reread(state, rules) if reread else state)
            try:
                other = game.read(written["cards"], rules, written["position"])
            except InvalidSetup:
                other = None
            yield Rereading(ruling, now[ruling], reading, other)


def only_in(game: AnyGame, state: Any, other: Any, seat: int) -> list[tuple[Any, Refusal]]:
    """A seat's moves that are legal in `state` and not in `other`, each with the refusal there."""
    return [
        (move, refusal) for move in game.legal_moves(state, seat) if (refusal := game.refusal(other, move))
    ]


def pending(game: AnyGame, state: Any) -> list[int]:
    """What each seat's unfinished work would score now."""
    count = part(game, "rereading:pending")
    return list(count(state)) if count else [0] * len(game.seats(state))
