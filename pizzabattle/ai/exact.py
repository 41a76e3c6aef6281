"""Exact values near the end of a game: what a game's solver offers, and how to ask it."""

from __future__ import annotations

from collections.abc import Callable, Generator, Sequence
from contextlib import suppress
from typing import Protocol, TypeVar

from msgspec import Struct

from pizzabattle.ai.advice import Candidate, Estimate, Line
from pizzabattle.engine.game import Move

T = TypeVar("T")
P = TypeVar("P")
Y = TypeVar("Y")
Work = Generator[None, None, T]
"""Long work with one result. It yields often enough to be stopped."""

BUDGET = 1_000_000
"""The positions that `solve` may look at."""
REPLY_BUDGET = 30_000
"""The same for a rival's reply in a puzzle, which must come within a second or so."""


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


def each_as(work: Generator[Y, None, T], shown: Callable[[Y], P]) -> Generator[P, None, T]:
    """The work as part of a stream, in which each of its yields is `shown` as something else."""
    while True:
        try:
            progress = next(work)
        except StopIteration as end:
            result: T = end.value
            return result
        yield shown(progress)


def exact_candidates(solver: Solver, choices: Sequence[Move | Line], deciding: bool) -> Work[list[Candidate]]:
    """The position's own value, and then each choice that the solver reaches. Without the first, none."""
    try:
        best = yield from solver.best(Line())
    except Inexact:
        return []
    found: dict[Move | Line, Exact] = {best.plan[0]: best} if deciding and best.plan else {}
    found[Line()] = best
    for choice in choices:
        if choice not in found:
            with suppress(Inexact):
                found[choice] = yield from solver.best(
                    choice if isinstance(choice, Line) else Line((choice,))
                )
    for line in (choice for choice in choices if isinstance(choice, Line) and choice in found):
        # A plan that stops at an unseen card has no such move in it, though it may come to one later.
        fitting = (each for each in found.values() if line.without not in {move.verb for move in each.plan})
        found[line] = max(fitting, key=lambda each: (each.win, each.margin))
    ends = {plan: number for number, plan in enumerate({each.plan: None for each in found.values()})}
    return [
        Candidate(
            choice, Estimate.around(each.win, 0), Estimate.around(each.margin, 0), each.plan, ~ends[each.plan]
        )
        for choice, each in found.items()
    ]
