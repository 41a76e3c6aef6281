"""Asking a game's replica about one view, whether it is compiled yet or not."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property
from random import Random
from types import SimpleNamespace
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from pizzabattle.ai.advice import Line
from pizzabattle.ai.evaluation.evaluation import Encoded, Evaluation
from pizzabattle.ai.evaluation.network import DEPTH, MIND
from pizzabattle.ai.evaluation.search import NO_VERB
from pizzabattle.engine.game import Move, View

Numbers = NDArray[np.float64]


class Plan(NamedTuple):
    """Some moves, and what the evaluation makes of where they lead."""

    moves: tuple[Move, ...]
    end: int
    """The fingerprint of that position."""
    win: float
    margin: float


class Evaluator:
    def __init__(self, evaluation: Evaluation[View, Move], encoded: Encoded[Move]) -> None:
        self.evaluation, self.encoded = evaluation, encoded
        self.evaluations = 0
        """How many positions the compiled network has valued."""

    def plans(self, lines: Sequence[Line], width: int, wait: bool = True) -> list[Plan]:
        """Each line with the best way on, trying `width` moves at each step; with 0, the line as it is.

        Unless it is to `wait` for the replica, it interprets the replica's source while that is not loaded.
        """
        room = 2 + (DEPTH + max(len(line.moves) for line in lines)) * self.encoded.longest
        written = np.zeros((len(lines), room), np.int64)
        (values,) = self._think(lines, written, 1, wait, width=width).tolist()
        return [
            Plan(self.encoded.moves(row[2 : row[0]].tolist()), int(row[1]), *value)
            for row, value in zip(written, values, strict=True)
        ]

    def rollouts(self, lines: Sequence[Line], seed: int, deals: range, turns: int) -> Numbers:
        """By deal and line, the win chance and margin once the seat's turn has come round `turns` times.

        A deal depends only on the seed and its number.
        """
        mixed, nothing = Random(f"deals {seed}").getrandbits(63), np.zeros((0, 0), np.int64)
        return self._think(lines, nothing, len(deals), True, turns=turns, seed=mixed, first=deals.start)

    @cached_property
    def _tables(self) -> NDArray[Any]:
        return self.evaluation.tables(self.encoded)

    def _think(
        self, lines: Sequence[Line], plans: NDArray[Any], rows: int, wait: bool, **asked: int
    ) -> Numbers:
        evaluation, encoded = self.evaluation, self.encoded
        script, places = list[int](), []
        for line in lines:
            start = len(script)
            script += encoded.script(line.moves)
            places.append((start, len(script), encoded.verb(line.without) if line.without else NO_VERB))
        minds, out = np.zeros(1, MIND), np.zeros((rows, len(lines), 2))
        for name, value in (asked | {"seat": encoded.seat}).items():
            minds[name] = value
        records = self._tables.copy(), minds, evaluation.network
        if wait or evaluation.replica.ready:
            arrays = np.array(script, np.int64), np.array(places, np.int64)
            evaluation.replica.load().think(*records, *arrays, plans, out)
            self.evaluations += int(minds["evaluations"][0])
        else:
            tables, mind, network = map(_Interpreted, records)
            evaluation.search.think(tables, mind, network, script, places, plans, out)
        return out


class _Interpreted(dict[int, SimpleNamespace]):
    """An array of records for plain Python, whose integers are quicker than numpy's and never overflow."""

    def __init__(self, records: NDArray[Any]) -> None:
        self.records = records

    def __missing__(self, at: int) -> SimpleNamespace:
        record = self[at] = SimpleNamespace()
        for name in self.records.dtype.names or ():
            value = self.records[name][at]
            plain = value.astype(object) if value.ndim and value.dtype != np.float32 else value
            setattr(record, name, plain if value.ndim else value.item())
        return record
