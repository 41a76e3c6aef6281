"""One decision, judged on what its player knew then."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import cycle
from random import Random
from typing import Any, Literal

from msgspec import Struct

from pizzabattle.ai.advice import LEVEL_MARGIN, LEVEL_WIN, Advice, Candidate, Gap, Line, Z
from pizzabattle.ai.asking import Asking
from pizzabattle.ai.exact import Work
from pizzabattle.analysis.best_moves import advise
from pizzabattle.engine.game import Move, State
from pizzabattle.spec.game_spec import AnySpec

Verdict = Literal["mistake", "sound", "unclear"]

POINT = 0.01
"""What a point weighs beside the win chance, in ranking mistakes. In a decided game it is all."""
MISTAKE_WIN, MISTAKE_POINTS = 0.05, 3
"""A mistake costs more than one of these, and more than the standard error of that figure."""
RECOUNTS, BATCH = 32, 8
"""The deals on which a cost is measured again, and how many make one short job."""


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


def recounted(spec: AnySpec, decision: Decision, seed: int) -> Work[float]:
    """The points that a decision cost, measured again on deals that had no say in which plan is the best.

    The best of several estimates is likely to be one that errs upwards. That is little in one decision,
    but summed over a game it would charge a weak player too much, and so make them look lucky.
    """
    best, played = decision.best, decision.played
    settled = best.end == played.end or (best.exact and played.exact)
    weighing = (
        None
        if settled
        else Asking(spec.strategy, decision.advice.view, decision.seat, [], seed=seed).weighing
    )
    if not weighing:
        return decision.cost.margin.value
    lines, total = [Line(best.plan), Line(played.plan)], 0.0
    for batch, evaluator in zip(range(RECOUNTS // BATCH), cycle(weighing.evaluators)):
        # Each decision has deals of its own, so that their errors cancel over the game.
        fresh = Random(f"recount {seed} {decision.number} {batch}").getrandbits(63)
        margins = evaluator.rollouts(lines, fresh, range(BATCH), evaluator.evaluation.turns)[:, :, 1]
        total += float((margins[:, 0] - margins[:, 1]).sum())
        yield
    return total / RECOUNTS


def judge(
    spec: AnySpec, state: State, move: Move, number: int = 0, **options: Any
) -> Iterator[Decision | None]:
    """Any legal move against the alternatives: None until the last. The options are those of `advise`."""
    game = spec.game
    move = game.choice(game.parse(state, str(move)))
    for advice in advise(spec, state, game.mover(state, move), include=[move], **options):
        yield Decision(number, advice, advice.candidate(move)) if advice.done else None
