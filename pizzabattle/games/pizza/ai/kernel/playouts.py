"""The kernel as `Playouts`."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from itertools import accumulate
from random import Random
from types import ModuleType
from typing import cast

import numpy as np
from numpy.typing import NDArray

from pizzabattle.ai.advice import Line
from pizzabattle.ai.playouts import Outcomes, Question
from pizzabattle.games.pizza.ai.kernel import layout as k
from pizzabattle.games.pizza.ai.kernel.encoding import Encoding
from pizzabattle.games.pizza.ai.reasons import Facts
from pizzabattle.games.pizza.rules.moves import Move
from pizzabattle.games.pizza.rules.views import View

MOST_POINTS = 1 << 50
"""Scores stay exact below this, in the kernel and as floats."""


@cache
def loops() -> ModuleType:
    from pizzabattle.games.pizza.ai.kernel import loops

    return loops


def fast_playouts(question: Question[View], rough: bool = False) -> KernelPlayouts | None:
    view, seat = question.view, question.seat
    if (len(view.pairs) > 1 and not rough) or any(abs(p.score) > MOST_POINTS for p in view.players):
        return None
    encoding = Encoding(view, seat // 2)
    if encoding.fits and all(_certain(view, seat, line) for line in question.lines):
        return KernelPlayouts(encoding, question)
    return None


def _moves(line: Line) -> tuple[Move, ...]:
    return cast(tuple[Move, ...], line.moves)


def _certain(view: View, seat: int, line: Line) -> bool:
    """The kernel checks no move, so it takes a line only if every deal allows it."""
    if line.without and (line.without not in ("attack", "search") or view.pairs[seat // 2].turn != seat):
        return False
    verbs, target = [move.verb for move in line.moves], view.players[view.pairs[seat // 2].turn ^ 1]
    if len(verbs) < 2:
        return True
    match verbs[verbs[0] == "attack" :]:
        case ["concede"]:
            return True
        case ["concede", "steal"]:
            return bool(target.hand)
        case ["concede", "kidnap"]:
            return _moves(line)[-1].cards[0] in target.toppings
    return False


class KernelPlayouts:
    deals = 9600  # ±1 point of win chance at worst.
    batch, budget, parallel = 200, 4000, True

    def __init__(self, encoding: Encoding, question: Question[View]) -> None:
        self.question, self.table = question, encoding.table()
        scripts = [encoding.script(_moves(line)) for line in question.lines]
        self.script = np.array([number for script in scripts for number in script], np.int64)
        stops = list(accumulate(map(len, scripts)))
        without = [k.VERBS.index(line.without) if line.without else -1 for line in question.lines]
        self.lines = np.column_stack([[0, *stops[:-1]], stops, without]).astype(np.int64)

    @property
    def ready(self) -> bool:
        return bool(loops.cache_info().currsize)

    def run(self, seed: int, deals: range, lines: Sequence[int]) -> Outcomes:
        out, players = self.play(seed, deals, lines), self.question.view.players
        # In a rough playout the other pair stays behind, so the duel decides.
        scores = np.full((*out.shape[:2], len(players)), -np.inf)
        first = self.question.seat & ~1
        scores[:, :, first : first + 2] = out[:, :, :2]
        return Outcomes(scores, out[:, :, 3:].astype(float))

    def play(self, seed: int, deals: range, lines: Sequence[int]) -> NDArray[np.int64]:
        out = np.empty((len(deals), len(lines), 3 + len(Facts._fields)), np.int64)
        seat, slips = self.question.seat % 2, round(1000 * self.question.slips)
        tables, mixed = np.repeat(self.table, 3), Random(f"deals {seed}").getrandbits(63)
        loops().play_out(tables, self.script, self.lines[list(lines)], seat, slips, mixed, deals.start, out)
        return out
