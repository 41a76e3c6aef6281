"""What the rulings lab needs from a game."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from random import Random
from typing import Any, NamedTuple, Protocol

import numpy as np
from numpy.typing import NDArray

from pizzabattle.engine.rules import Event

Columns = dict[str, NDArray[Any]]


class Finished(NamedTuple):
    """A finished game."""

    end: Any
    events: Sequence[Event]


class Records(NamedTuple):
    """Some games in a row."""

    games: Columns
    items: Columns
    """A row for each thing that was scored, with the number of its `game` and its `seat`."""
    moves: Sequence[str] = ()
    """Each game's moves, one a line. Compiled games have none, since the seed gives them again."""


COMMON_MEASURES: Mapping[str, bool] = {
    "challenger_wins": True,
    "challenger_lead": False,
    "first_wins": True,
    "first_lead": False,
    "ties": True,
    "turns": False,
}
"""Those with which every game's `Lab.measures` begin."""


def challengers_ratios(games: Columns, challenger: NDArray[Any] | None) -> dict[str, tuple[Any, Any]]:
    """How it did against its rival. The two have the first two seats."""
    if challenger is None:
        return {}
    lead = (games["score_0"] - games["score_1"]) * (1 - 2 * challenger)
    return {"challenger_wins": ((np.sign(lead) + 1) / 2, 1), "challenger_lead": (lead, 1)}


def winners(scores: NDArray[Any]) -> NDArray[Any]:
    """For each row of scores the seat with the most, or None for a tie."""
    best = scores == scores.max(axis=1, keepdims=True)
    return np.where(best.sum(axis=1) > 1, np.array(None), best.argmax(axis=1))


class Lab(Protocol):
    """The games of one choice of `new_game`'s options. It is pickled for other processes."""

    measures: Mapping[str, bool]
    """What a summary holds, and whether each is a share. Its words are `GAME-measure-NAME`."""
    seats: int
    can_compile: bool
    """Whether games between rule-of-thumb players have a compiled form."""

    def __init__(self, **options: Any) -> None:
        """Raises `InvalidSetup`."""

    def deal(self, rng: Random) -> Any: ...

    def record(self, numbers: range, played: Sequence[Finished]) -> Records: ...

    def compiled(self, seed: int, numbers: range) -> Records:
        """A game depends only on the seed and its number."""

    def trace(self, seed: int, number: int) -> tuple[Any, Sequence[Any]]:
        """The start and the moves of a game of `compiled`."""

    def ratios(self, games: Columns, challenger: NDArray[Any] | None) -> Mapping[str, tuple[Any, Any]]:
        """What each game adds above and below the line of each measure.

        `challenger` is, by game, the seat of the player named first, if its rival is another.
        """
