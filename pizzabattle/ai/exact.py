"""Exact values near the end of a game: what a game's solver offers, and how to ask it."""

from __future__ import annotations

from collections.abc import Generator
from typing import Protocol, TypeVar

from msgspec import Struct

from pizzabattle.ai.advice import Line
from pizzabattle.engine.game import Move

T = TypeVar("T")
P = TypeVar("P")
Work = Generator[None, None, T]
"""Long work with one result. It yields often enough to be stopped."""

BUDGET = 1_000_000
"""The positions that `solve` may look at."""
ADVICE_BUDGET = 120_000
"""The same for advice, which can fall back on playouts."""
QUICK_BUDGET = 30_000
"""The same for advice with a set number of deals, as in a review."""
MOVE_BUDGET = 8_000
"""The same for a computer's move, which must come within a second."""


class Inexact(Exception):
    """The value depends on what the player cannot know, or lies past the budget."""


class Budget:
    def __init__(self, positions: int) -> None:
        self.left = self._paused = positions

    def spend(self) -> None:
        self.left -= 1
        if self.left < 0:
            raise Inexact

    def pause(self) -> Work[None]:
        if self._paused - self.left > 500:
            self._paused = self.left
            yield


class Exact(Struct, frozen=True):
    """What the best play forces: for the win first, and then for the margin."""

    win: float
    margin: float
    plan: tuple[Move, ...]
    """That play, from the first move up to the first thing that the player cannot foresee."""


class Solver(Protocol):
    """For one seat's view. Its answers share what they have worked out, and one budget."""

    def best(self, line: Line) -> Work[Exact]:
        """The line, and then the best play. `Line()` is the position as it stands. Raises `Inexact`."""

    def best_margin(self) -> Work[float]:
        """The best mean margin of the position, whatever that does to the win. Raises `Inexact`."""


def finished(work: Work[T]) -> T:
    """Wait for the result."""
    while True:
        try:
            next(work)
        except StopIteration as end:
            result: T = end.value
            return result


def meanwhile(work: Work[T], progress: P) -> Generator[P, None, T]:
    """The work as part of a stream, which shows `progress` until it is over."""
    while True:
        try:
            next(work)
        except StopIteration as end:
            result: T = end.value
            return result
        yield progress
