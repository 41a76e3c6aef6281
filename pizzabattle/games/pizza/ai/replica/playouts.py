"""The replica as `Playouts`."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import accumulate
from random import Random
from typing import cast

import numpy as np
from numpy.typing import NDArray

from pizzabattle.ai.playouts import Question, Scores
from pizzabattle.games.pizza.ai.replica import LOOPS
from pizzabattle.games.pizza.ai.replica import layout as k
from pizzabattle.games.pizza.ai.replica.encoding import Encoding, encodings
from pizzabattle.games.pizza.rules.moves import Move
from pizzabattle.games.pizza.rules.views import View


def fast_playouts(question: Question[View]) -> ReplicaPlayouts | None:
    duels = encodings(question.view, question.seat)
    fits = duels and not any(line.without for line in question.lines)
    return ReplicaPlayouts(duels, question) if fits else None


class ReplicaPlayouts:
    deals = 9600  # ±1 point of win chance at worst.
    batch, parallel = 200, True

    def __init__(self, duels: Sequence[Encoding], question: Question[View]) -> None:
        self.question, self.tables = question, np.empty(len(duels), k.TABLE)
        if len(duels) > 1:  # Four players get ±2 points, since their games are twice as long.
            self.deals //= 4
        self.tables[:] = [each.table()[0] for each in duels]
        scripts = [duels[0].script(cast(tuple[Move, ...], line.moves)) for line in question.lines]
        self.script = np.array([number for script in scripts for number in script], np.int64)
        stops = list(accumulate(map(len, scripts)))
        self.lines = np.column_stack([[0, *stops[:-1]], stops]).astype(np.int64)

    @property
    def ready(self) -> bool:
        return LOOPS.ready

    def run(self, seed: int, deals: range) -> Scores:
        scores = self.play(seed, deals)[:, :, : 2 * len(self.tables)].astype(float)
        return np.roll(scores, 2, axis=2) if self.question.seat > 1 else scores

    def play(self, seed: int, deals: range) -> NDArray[np.int64]:
        """The `out` of `loops.play_out`."""
        out, slips = np.empty((len(deals), len(self.lines), 5), np.int64), round(1000 * self.question.slips)
        tables, mixed = np.repeat(self.tables, 3), Random(f"deals {seed}").getrandbits(63)
        LOOPS.load().play_out(tables, self.script, self.lines, slips, mixed, deals.start, out)
        return out
