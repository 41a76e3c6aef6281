"""The kernel as `Playouts`."""

from __future__ import annotations

from collections.abc import Sequence
from random import Random
from typing import cast

import numpy as np

from pizzabattle.ai.playouts import Outcomes, Question
from pizzabattle.games.glastonbury.ai.kernel import LOOPS
from pizzabattle.games.glastonbury.ai.kernel import layout as k
from pizzabattle.games.glastonbury.rules.moves import Move
from pizzabattle.games.glastonbury.rules.views import View

TO_THE_END = -1


class KernelPlayouts:
    deals = 2400  # ±2 points of win chance at worst.
    batch, budget, parallel = 50, 4000, True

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

    def run(self, seed: int, deals: range, lines: Sequence[int]) -> Outcomes:
        view, seat, _, slips = self.question
        out = np.zeros((len(deals), len(lines), k.SEATS + 2 + len(view.cards.ingredients)), np.int64)
        luck = round(1000 * slips), Random(f"deals {seed}").getrandbits(63), deals.start
        tables = np.repeat(self.table, 3)
        LOOPS.load().play_out(tables, self.lines[list(lines)], seat, *luck, TO_THE_END, out)
        return Outcomes(out[:, :, : len(view.players)].astype(float), out[:, :, k.SEATS :].astype(float))
