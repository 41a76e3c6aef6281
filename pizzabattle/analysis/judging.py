"""One decision, judged on what its player knew then."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any, Literal

from msgspec import Struct

from pizzabattle.ai.advice import LEVEL_MARGIN, LEVEL_WIN, Advice, Candidate, Gap, Line, Z
from pizzabattle.analysis.best_moves import advise
from pizzabattle.engine.game import Move, State
from pizzabattle.spec.game_spec import AnySpec

Verdict = Literal["mistake", "sound", "unclear"]

POINT = 0.01
"""What a point weighs beside the win chance, in ranking mistakes. In a decided game it is all."""
MISTAKE_WIN, MISTAKE_POINTS = 0.05, 3
"""A mistake costs more than one of these, and more than the standard error of that figure."""


class Decision(Struct, frozen=True):
    number: int
    """The move's number, from 1. It was played from the node at depth `number - 1`."""
    advice: Advice
    """What Best moves says of the position."""
    played: Candidate

    @property
    def seat(self) -> int:
        return self.advice.seat

    @property
    def best(self) -> Candidate:
        return self.advice.best

    @property
    def cost(self) -> Gap:
        """The fall from the best plan before the move to the best plan that is left after it."""
        return self.advice.gap(self.best.move, self.played.move)

    @property
    def verdict(self) -> Verdict:
        return self.verdict_on(self.played.move)

    @property
    def weight(self) -> float:
        return self.cost.win.value + POINT * self.cost.margin.value

    @property
    def accuracy(self) -> float:
        """1 for the best move. It halves with each cost as large as the least mistake."""
        cost = self.cost
        return float(0.5 ** max(0, cost.win.value / MISTAKE_WIN, cost.margin.value / MISTAKE_POINTS))

    @property
    def matters(self) -> bool:
        """Whether any of the moves was noticeably worse than the best."""
        win, margin = self.best.win.value - LEVEL_WIN, self.best.margin.value - LEVEL_MARGIN
        return any(each.win.value < win or each.margin.value < margin for each in self.advice.candidates)

    def verdict_on(self, move: Move | Line | str) -> Verdict:
        """On any of the candidates. Raises `KeyError` for another move."""
        cost = self.advice.gap(self.best.move, move)
        large = [
            gap
            for gap, least in ((cost.win, MISTAKE_WIN), (cost.margin, MISTAKE_POINTS))
            if gap.value > least
        ]
        likely = any(gap.value > gap.error / Z for gap in large)
        return "mistake" if likely else "unclear" if large else "sound"


def judge(
    spec: AnySpec, state: State, move: Move, number: int = 0, **options: Any
) -> Iterator[Decision | None]:
    """Any legal move against the alternatives: None until the last. The options are those of `advise`."""
    game = spec.game
    move = game.choice(game.parse(state, str(move)))
    for advice in advise(spec, state, game.mover(state, move), include=[move], **options):
        yield Decision(number, advice, advice.candidate(move)) if advice.done else None
