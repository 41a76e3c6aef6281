"""What a game gives so that its positions can be evaluated, and its trained weights."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, Generic, NamedTuple, Protocol

import numpy as np
from numpy.typing import NDArray

from pizzabattle.ai.evaluation.network import NETWORK
from pizzabattle.ai.evaluation.search import TABLES, Search, Thinking, search_of
from pizzabattle.ai.replicas import Replica
from pizzabattle.engine.game import M, V

ALIGNED = 64
"""A row of weights that starts on a cache line is read twice as fast."""
BANDS = 3, 24
"""The error grows as the unseen cards run out, so it is measured apart for up to so many, and for more."""


class Encoded(Protocol[M]):
    """A seat's view in the replica's numbers."""

    seat: int
    longest: int
    """The most numbers that one move can take in a script."""

    def lay(self, tables: NDArray[Any]) -> None:
        """Fill in the `ASKED` tables."""

    def verb(self, name: str) -> int: ...

    def script(self, moves: Iterable[M]) -> list[int]: ...

    def moves(self, script: Sequence[int]) -> tuple[M, ...]: ...


class Errors(NamedTuple):
    """How far the evaluation is from games played to the end, in 19 positions of 20. Training measures it.

    A chance's error shrinks towards 0 and 1, so it is given as the number of games that would be as good.
    """

    games: float
    margin: float
    gap_games: float
    """The same for the difference between two close plans, whose errors largely cancel."""
    gap_margin: float


@dataclass(frozen=True)
class Evaluation(Generic[V, M]):
    replica: Replica
    """Its one entry point is `Search.think`."""
    thinking: Thinking
    table: np.dtype[Any]
    encode: Callable[[V, int], Encoded[M] | None]
    """Gives None for a view that the replica has no room for."""
    unseen: Callable[[V], int]
    """How many cards a view hides."""
    weights: Path
    turns: int
    """How many of the seat's turns ahead a rollout stops."""
    optimism: Callable[[V, bool], float] = lambda view, deciding: 0.0
    """By how much a settled win chance would be too high, in log-odds, for a seat that decides or waits."""

    @cached_property
    def search(self) -> Search:
        return search_of(self.thinking)

    @cached_property
    def network(self) -> NDArray[Any]:
        with np.load(self.weights) as stored:
            return network_of(stored)

    @cached_property
    def _errors(self) -> list[Errors]:
        with np.load(self.weights) as stored:
            return [Errors(*row) for row in stored["errors"].tolist()]

    def band(self, view: V) -> int:
        return bisect_left(BANDS, self.unseen(view))

    def errors(self, view: V) -> Errors:
        return self._errors[self.band(view)]

    def tables(self, encoded: Encoded[M]) -> NDArray[Any]:
        tables = np.zeros(TABLES, self.table)
        encoded.lay(tables)
        return tables


def network_of(layers: Any) -> NDArray[Any]:
    """An array of one network, from its layers by name."""
    room = np.zeros(NETWORK.itemsize + ALIGNED, np.uint8)
    network = room[-room.ctypes.data % ALIGNED :][: NETWORK.itemsize].view(NETWORK)
    for name in NETWORK.names or ():
        network[name][0, : len(layers[name])] = layers[name]
    return network
