"""The replica as `Playouts`."""

from __future__ import annotations

from random import Random
from typing import cast

import numpy as np

from pizzabattle.ai.playouts import Question, Scores
from pizzabattle.games.glastonbury.ai.replica import LOOPS
from pizzabattle.games.glastonbury.ai.replica import layout as k
from pizzabattle.games.glastonbury.rules.moves import Move
from pizzabattle.games.glastonbury.rules.views import View

TO_THE_END = -1


class ReplicaPlayouts:
    deals = 2400  # ±2 points of win chance at worst.
    batch, parallel = 50, True

    def __init__(self, question: Question[View]) -> None:
        self.question, self.table = question, k.table_of(question.view)
        longest = max(len(line.moves) for line in question.lines)
        self.lines = np.full((len(question.lines), longest + 1, 2), k.NOTHING, np.int64)
        for row, line in zip(self.lines, question.lines, strict=True):
            for at, move in enumerate(cast(tuple[Move, ...], line.moves)):
                row[at] = k.VERBS.index(move.verb), move.cell or 0

    @property
    def ready(self) -> bool:
        return LOOPS.ready

    def run(self, seed: int, deals: range) -> Scores:
        view, slips = self.question.view, round(1000 * self.question.slips)
        out = np.zeros((len(deals), len(self.lines), len(view.players)), np.int64)
        tables, mixed = np.repeat(self.table, 3), Random(f"deals {seed}").getrandbits(63)
        LOOPS.load().play_out(tables, self.lines, slips, mixed, deals.start, TO_THE_END, out)
        return out.astype(float)
