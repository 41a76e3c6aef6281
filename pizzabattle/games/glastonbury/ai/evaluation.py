"""Glastonbury's learned evaluation."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any, cast

from numpy.typing import NDArray

from pizzabattle.ai.evaluation.evaluation import Evaluation
from pizzabattle.ai.evaluation.search import ASKED, Thinking
from pizzabattle.games.glastonbury.ai.replica import ADVISING, thinking
from pizzabattle.games.glastonbury.ai.replica import layout as k
from pizzabattle.games.glastonbury.rules.moves import Move
from pizzabattle.games.glastonbury.rules.views import View


class Ring:
    """A seat's view of the field and the wizards round it."""

    longest = 2

    def __init__(self, view: View, seat: int) -> None:
        self.view, self.seat = view, seat

    def lay(self, tables: NDArray[Any]) -> None:
        k.fill(tables[ASKED], self.view)

    def verb(self, name: str) -> int:
        return k.VERBS.index(name)

    def script(self, moves: Iterable[Move]) -> list[int]:
        return [number for move in moves for number in (self.verb(move.verb), move.cell or 0)]

    def moves(self, script: Sequence[int]) -> tuple[Move, ...]:
        pairs = zip(script[::2], script[1::2], strict=True)
        return tuple(Move(k.VERBS[verb], cell or None) for verb, cell in pairs)


EVALUATION: Evaluation[View, Move] = Evaluation(
    ADVISING,
    cast(Thinking, thinking),
    k.TABLE,
    Ring,
    lambda view: len(view.unseen),
    Path(__file__).with_name("weights.npz"),
    turns=3,
)
