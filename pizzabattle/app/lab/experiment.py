"""Two settings being played behind the page."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import chain, zip_longest
from typing import NamedTuple

from pizzabattle.ai.tasks import Runner
from pizzabattle.analysis.simulation.rows import csv_rows
from pizzabattle.analysis.simulation.setting import Setting
from pizzabattle.analysis.simulation.summary import Summary
from pizzabattle.spec.lab import Records


class Side(NamedTuple):
    """What one setting has given so far."""

    summary: Summary
    csv: tuple[bytes, ...] = ()
    moves: tuple[str, ...] = ()


class Experiment(NamedTuple):
    """It is immutable, so the page can draw one while the runner makes the next."""

    games: int
    sides: tuple[Side, ...]

    @classmethod
    def of(cls, settings: Sequence[Setting], games: int) -> Experiment:
        return cls(games, tuple(Side(Summary(setting)) for setting in settings))

    @property
    def share(self) -> float:
        return sum(side.summary.games for side in self.sides) / (self.games * len(self.sides))

    def carry_on(self, runner: Runner) -> Iterator[Experiment]:
        """Play the games that are left, a short run for each side in turn."""
        sides, settings = list(self.sides), [side.summary.setting for side in self.sides]

        def jobs(at: int) -> Iterator[tuple[int, range]]:
            return ((at, some) for some in settings[at].jobs(range(self.sides[at].summary.games, self.games)))

        def play(job: tuple[int, range]) -> tuple[int, Records | None]:
            return job[0], settings[job[0]].play(job[1])

        in_turn = filter(None, chain.from_iterable(zip_longest(*map(jobs, range(len(sides))))))
        if all(setting.compiled for setting in settings):
            played = runner.map(play, in_turn, parallel=True)
        else:  # The plain engine holds the GIL, and is slow enough to need stopping between moves.
            played = ((at, records) for at, some in in_turn for records in settings[at].playing(some))
        for at, records in played:
            if records:
                summary, csv, moves = sides[at]
                sides[at] = Side(
                    summary.plus(records), (*csv, csv_rows(records.games)), (*moves, *records.moves)
                )
            yield Experiment(self.games, tuple(sides))
