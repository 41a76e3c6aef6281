"""What a game gives so that its positions can be evaluated, and its trained weights."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, Generic, NamedTuple, Protocol

import numpy as np
from numpy.typing import NDArray

from pizzabattle.ai.evaluation.network import NETWORK
from pizzabattle.ai.evaluation.search import TABLES, Search, Thinking, search_of
from pizzabattle.ai.kernels import Kernel
from pizzabattle.engine.game import M, V

ALIGNED = 64
"""A row of weights that starts on a cache line is read twice as fast."""


class Encoded(Protocol[M]):
    """A seat's view in the kernel's numbers."""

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
    kernel: Kernel
    """Its one entry point is `Search.think`."""
    thinking: Thinking
    table: np.dtype[Any]
    encode: Callable[[V, int], Encoded[M] | None]
    """Gives None for a view that the kernel has no room for."""
    weights: Path
    turns: int
    """How many of the seat's turns ahead a rollout stops."""

    @cached_property
    def search(self) -> Search:
        return search_of(self.thinking)

    @cached_property
    def network(self) -> NDArray[Any]:
        with np.load(self.weights) as stored:
            return network_of(stored)

    @cached_property
    def errors(self) -> Errors:
        with np.load(self.weights) as stored:
            return Errors(*stored["errors"].tolist())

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
