"""A position under the other reading of each ruling."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from pizzabattle.engine.errors import InvalidSetup
from pizzabattle.engine.game import AnyGame, Move, State
from pizzabattle.engine.rules import Refusal
from pizzabattle.spec.game_spec import AnySpec


class OtherReading(NamedTuple):
    ruling: str
    now: str
    reading: str
    state: State | None
    """None if no game under that reading could come to this position."""


def other_readings(spec: AnySpec, state: State) -> Iterator[OtherReading]:
    game, now = spec.game, spec.game.write(state).get("rules", {})
    for ruling, readings in game.readings.items():
        for reading in (each for each in readings if each != now[ruling]):
            rules = now | {ruling: reading}
            written = game.write(spec.rulings.under(state, rules) if spec.rulings else state)
            try:
                other = game.read(written.get("cards"), rules, written["position"])
            except InvalidSetup:
                other = None
            yield OtherReading(ruling, now[ruling], reading, other)


def only_in(game: AnyGame, state: State, other: State, seat: int) -> list[tuple[Move, Refusal]]:
    """A seat's moves that are legal in `state` and not in `other`, each with the refusal there."""
    return [
        (move, refusal) for move in game.legal_moves(state, seat) if (refusal := game.refusal(other, move))
    ]


def pending(spec: AnySpec, state: State) -> list[int]:
    """What each seat's unfinished work would score now."""
    count = spec.rulings and spec.rulings.pending
    return list(count(state)) if count else [0] * len(spec.game.seats(state))
