"""The kernel as `Playouts`."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import accumulate
from random import Random
from typing import cast

import numpy as np
from numpy.typing import NDArray

from pizzabattle.ai.advice import Line
from pizzabattle.ai.playouts import Outcomes, Question
from pizzabattle.games.pizza.ai.kernel import LOOPS
from pizzabattle.games.pizza.ai.kernel import layout as k
from pizzabattle.games.pizza.ai.kernel.encoding import Encoding
from pizzabattle.games.pizza.ai.reasons import Facts
from pizzabattle.games.pizza.rules.moves import Move
from pizzabattle.games.pizza.rules.views import View

MOST_POINTS = 1 << 50
"""Scores stay exact below this, in the kernel and as floats."""


def fast_playouts(question: Question[View], careful: bool) -> KernelPlayouts | None:
    view, seat = question.view, question.seat
    if any(abs(player.score) > MOST_POINTS for player in view.players):
        return None
    encodings = [Encoding(view, seat // 2 ^ pair) for pair in range(len(view.pairs))]
    if all(each.fits for each in encodings) and all(_certain(view, seat, line) for line in question.lines):
        return KernelPlayouts(encodings, question, careful)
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
    if any(move.pair != seat // 2 for move in _moves(line)):
        return False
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

    def __init__(self, encodings: Sequence[Encoding], question: Question[View], careful: bool) -> None:
        self.question, self.tables = question, np.empty(len(encodings), k.TABLE)
        if len(encodings) > 1:  # Four players get ±2 points, since their games are twice as long.
            self.deals //= 4
        self.tables[:] = [each.table()[0] for each in encodings]
        self.tables["careful"] = careful
        scripts = [encodings[0].script(_moves(line)) for line in question.lines]
        self.script = np.array([number for script in scripts for number in script], np.int64)
        stops = list(accumulate(map(len, scripts)))
        without = [k.VERBS.index(line.without) if line.without else -1 for line in question.lines]
        self.lines = np.column_stack([[0, *stops[:-1]], stops, without]).astype(np.int64)

    @property
    def ready(self) -> bool:
        return LOOPS.ready

    def run(self, seed: int, deals: range, lines: Sequence[int]) -> Outcomes:
        out, seat = self.play(seed, deals, lines).astype(float), self.question.seat
        pairs = [out[:, :, :2], out[:, :, -2:]][: len(self.tables)]
        return Outcomes(np.concatenate(pairs[::-1] if seat > 1 else pairs, axis=2), out[:, :, 3:-2])

    def play(self, seed: int, deals: range, lines: Sequence[int]) -> NDArray[np.int64]:
        out = np.empty((len(deals), len(lines), 5 + len(Facts._fields)), np.int64)
        seat, slips = self.question.seat % 2, round(1000 * self.question.slips)
        tables, mixed = np.repeat(self.tables, 3), Random(f"deals {seed}").getrandbits(63)
        LOOPS.load().play_out(
            tables, self.script, self.lines[list(lines)], seat, slips, mixed, deals.start, out
        )
        return out
