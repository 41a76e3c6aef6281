"""Two settings being played behind the page."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import chain, zip_longest
from threading import Event
from typing import NamedTuple

from pizzabattle.analysis.background import THREADS, in_background
from pizzabattle.analysis.simulation.rows import csv_rows
from pizzabattle.analysis.simulation.setting import Setting, Stopped
from pizzabattle.analysis.simulation.summary import Summary
from pizzabattle.core.lab import Records


class Side(NamedTuple):
    """What one setting has given so far."""

    summary: Summary
    csv: tuple[bytes, ...] = ()
    moves: tuple[str, ...] = ()


class Experiment(NamedTuple):
    """It is immutable, so the page can draw one while the thread makes the next."""

    games: int
    sides: tuple[Side, ...]

    @classmethod
    def of(cls, settings: Sequence[Setting], games: int) -> Experiment:
        return cls(games, tuple(Side(Summary(setting)) for setting in settings))

    @property
    def share(self) -> float:
        return sum(side.summary.games for side in self.sides) / (self.games * len(self.sides))

    def carry_on(self, stop: Event) -> Iterator[Experiment]:
        """Play the games that are left, a short run for each side in turn."""
        sides, settings = list(self.sides), [side.summary.setting for side in self.sides]

        def jobs(at: int) -> Iterator[tuple[int, range]]:
            return ((at, some) for some in settings[at].jobs(range(self.sides[at].summary.games, self.games)))

        def play(job: tuple[int, range]) -> tuple[int, Records, bytes]:
            records = settings[job[0]].play(job[1], stop)
            return job[0], records, csv_rows(records.games)

        in_turn = filter(None, chain.from_iterable(zip_longest(*map(jobs, range(len(sides))))))
        # The plain engine holds the GIL, so more threads would only slow the page.
        threads = THREADS if all(setting.compiled for setting in settings) else 1
        with suppress(Stopped):
            for at, records, rows in in_background(play, in_turn, threads, stop):
                summary, csv, moves = sides[at]
                sides[at] = Side(summary.plus(records), (*csv, rows), (*moves, *records.moves))
                yield Experiment(self.games, tuple(sides))
