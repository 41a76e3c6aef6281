"""Plans: the best way to go on after a move, for as long as its player can foresee the turn."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from math import ceil, log2, sqrt
from typing import NamedTuple

import numpy as np

from pizzabattle.ai.advice import Line
from pizzabattle.ai.exact import Work
from pizzabattle.ai.playouts import Outcomes, Playouts, Question
from pizzabattle.ai.strategy import AnyStrategy
from pizzabattle.engine.game import Move, View

PlayoutsFor = Callable[[Question[View]], Playouts]

POINT = 0.03
"""What a point of margin is worth in wins while choosing. The margin is far less noisy."""


class Plan(NamedTuple):
    """Every deal gets to `view` by these moves, so only the line that is left needs playing out."""

    moves: tuple[Move, ...]
    view: View
    rest: Line


class Planner:
    """Chooses each next move by playouts, on deals of its own: those that choose a plan would flatter it."""

    def __init__(
        self, strategy: AnyStrategy, question: Question[View], playouts: PlayoutsFor, seed: int, budget: int
    ) -> None:
        """`seed` is that of the deals that will score the plans, and `budget` the playouts for a decision."""
        self.strategy, self.question, self.playouts = strategy, question, playouts
        self.seed, self.budget = ~seed, budget
        self.chosen: dict[View, Move] = {}

    def plan(self, move: Move) -> Work[Plan]:
        moves, view = [move], self.question.view
        while (after := self.strategy.foresee(view, self.question.seat, moves[-1])) is not None:
            if after not in self.chosen:
                self.chosen[after] = self._choose(after)
                yield
            moves, view = [*moves, self.chosen[after]], after
        return Plan(tuple(moves), view, Line((moves[-1],)))

    def _choose(self, view: View) -> Move:
        """Each round drops the worse half. The policy's own move stays in, and gives way only to a lead."""
        seat = self.question.seat
        moves = self.strategy.game.legal_moves(view, seat)
        if len(moves) == 1:
            return moves[0]
        lines = [*(Line((move,)) for move in moves), Line()]
        playouts = self.playouts(self.question._replace(view=view, lines=lines))
        rounds, left = ceil(log2(len(moves))), list(range(len(lines)))
        worth = np.zeros((0, len(left)))
        for done in range(rounds):
            deals = range(len(worth), len(worth) + max(2, self.budget // rounds // len(left)))
            outcomes = playouts.run(self.seed, deals, left)
            worth = np.vstack([worth, outcomes.wins()[:, :, seat] + POINT * outcomes.margins(seat)])
            # The policy's move is the one whose games end as those of the empty line do.
            usual = 0 if done else int((worth[:, :-1] == worth[:, -1:]).sum(axis=0).argmax())
            ranked = np.argsort(-worth.mean(axis=0), kind="stable").tolist()
            rivals = [at for at in ranked if at != usual and left[at] < len(moves)]
            kept = [usual, *rivals[: ceil(len(rivals) / 2)]]
            left, worth = [left[at] for at in kept], worth[:, kept]
        gains = worth[:, 1] - worth[:, 0]
        return moves[left[int(gains.mean() > gains.std() / sqrt(len(gains)))]]


class PlanPlayouts:
    """Plays plans out side by side. Those that come to the same thing are played once."""

    def __init__(self, question: Question[View], plans: Sequence[Plan], playouts: PlayoutsFor) -> None:
        lines: dict[View, dict[Line, None]] = {}
        for plan in plans:
            lines.setdefault(plan.view, {})[plan.rest] = None
        self.parts = [
            (playouts(question._replace(view=view, lines=list(rests))), range(len(rests)))
            for view, rests in lines.items()
        ]
        played = [(view, rest) for view, rests in lines.items() for rest in rests]
        self.columns = [played.index((plan.view, plan.rest)) for plan in plans]

    def run(self, seed: int, deals: range) -> Outcomes:
        parts = [playouts.run(seed, deals, lines) for playouts, lines in self.parts]
        scores, facts = (np.concatenate(each, axis=1)[:, self.columns] for each in zip(*parts, strict=True))
        return Outcomes(scores, facts)
