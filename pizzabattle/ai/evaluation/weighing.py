"""From the evaluation to candidates: search each move for its best plan, and sharpen the close ones."""

from __future__ import annotations

from collections.abc import Generator, Iterable, Sequence
from statistics import fmean

import numpy as np

from pizzabattle.ai.advice import Candidate, Estimate, Line
from pizzabattle.ai.evaluation.evaluation import Errors
from pizzabattle.ai.evaluation.evaluator import Evaluator, Numbers, Plan
from pizzabattle.ai.evaluation.search import worth
from pizzabattle.engine.game import Move

WIDTH = 3
"""How many moves the search tries at each step of a plan, after the first."""
DEALS, BATCH, TURNS = 24, 24, 1
"""The rollouts of a close plan, how many make one short job, and how many turns ahead they stop."""
CLOSE_WIN, CLOSE_MARGIN, MOST_CLOSE = 0.04, 3.0, 4
"""A plan is close within both of these of the best, and this many are at most."""
TRUST, DOUBTFUL_DEALS = 0.7, 8
"""The weight of endless rollouts against the evaluation's own word, and the number that gets half of that."""

Memory = dict[int, Numbers]
"""The mean rollout of each plan's end. It holds for as long as the seat learns nothing."""


class Weighing:
    """One seat's choices. With stand-ins there are several `evaluators`, each with others."""

    def __init__(
        self,
        evaluators: Sequence[Evaluator],
        choices: Sequence[Move],
        without: Sequence[str],
        more: Sequence[Move],
    ) -> None:
        """`more` moves are valued as well, and change no figure of the `choices`."""
        self.evaluators, self.errors = evaluators, evaluators[0].evaluation.errors
        self.moves = [Line((move,)) for move in choices]
        self.more = [Line((move,)) for move in more if move not in choices]
        # The search may know a better order of some cards than the choices have.
        self.open = [Line(), *(Line(without=verb) for verb in without)]

    @property
    def ready(self) -> bool:
        """False if a search must first load the kernel, and perhaps compile it."""
        return self.evaluators[0].evaluation.kernel.ready

    def glance(self) -> list[Plan]:
        """Each move by where it leads at once. It needs no compiled kernel."""
        return self.evaluators[0].plans([*self.moves, *self.more] or [Line()], 0, wait=False)

    def search(self) -> tuple[list[Plan], list[Plan]]:
        """The best plans of the choices, and those of the further moves."""
        first, *others = self.evaluators
        plans = first.plans([*self.moves, *self.open, *self.more], WIDTH)
        if others:
            lines = [Line(plan.moves) for plan in plans]
            alike = zip(plans, *(each.plans(lines, 0) for each in others), strict=True)
            plans = [each[0]._replace(win=_mean(each, "win"), margin=_mean(each, "margin")) for each in alike]
        usual = len(plans) - len(self.more)
        # A plan of no moves stands for the position only when the seat has no choice to make.
        return [plan for plan in plans[:usual] if plan.moves or not self.moves], plans[usual:]

    def sharpen(
        self, plans: Sequence[Plan], more: Sequence[Plan], seed: int, deals: int, memory: Memory
    ) -> Generator[int, None, list[Plan]]:
        """Correct the plans' values by rollouts. It yields how many deals have been played."""
        close = close_plans(plans)
        best, known = close[0], {plan.end for plan in plans}
        rolled = [*close, *{p.end: p for p in more if p.end not in known and _is_close(p, best)}.values()]
        if fresh := [plan for plan in rolled if plan.end not in memory]:
            total, lines, done = np.zeros((len(fresh), 2)), [Line(plan.moves) for plan in fresh], 0
            size = min(BATCH, max(1, deals // len(self.evaluators)))
            for job, first in enumerate(range(0, deals, size)):
                evaluator, done = self.evaluators[job % len(self.evaluators)], min(first + size, deals)
                total += evaluator.rollouts(lines, seed, range(first, done), TURNS).sum(axis=0)
                yield done
            memory.update(zip((plan.end for plan in fresh), total / deals, strict=True))
        trust = TRUST * deals / (deals + DOUBTFUL_DEALS)
        sharp = {plan.end: _blended(plan, memory[plan.end], trust) for plan in rolled}
        # What the rollouts find wrong with all the close plans is wrong with the other plans too.
        after = [sharp[plan.end] for plan in close]
        odds = _odds(_mean(after, "win")) / _odds(_mean(close, "win"))
        points = _mean(after, "margin") - _mean(close, "margin")
        valued = [sharp.get(plan.end) or _shifted(plan, odds, points) for plan in (*plans, *more)]
        return [
            value._replace(moves=plan.moves)
            for plan, value in zip((*plans, *more), _in_order(valued, len(plans)), strict=True)
        ]

    def candidates(self, plans: Sequence[Plan]) -> list[Candidate]:
        """Each move with the best plan that starts with it, and each open line with the best that fits it."""
        ranked = sorted(plans, key=lambda plan: (-plan.win, -plan.margin, len(plan.moves)))
        found: dict[Move | Line, Plan] = {}
        for plan in ranked:
            verbs = {move.verb for move in plan.moves}
            fitting: list[Move | Line] = [line for line in self.open if line.without not in verbs]
            for choice in [*plan.moves[:1], *fitting]:
                found.setdefault(choice, plan)
        return [_candidate(choice, plan, self.errors) for choice, plan in found.items()]


def close_plans(plans: Iterable[Plan]) -> list[Plan]:
    """The best plan and those that may be as good, each with another end."""
    ends: dict[int, Plan] = {}
    for plan in sorted(plans, key=lambda plan: (-worth(plan.win, plan.margin), len(plan.moves))):
        ends.setdefault(plan.end, plan)
    best = next(iter(ends.values()))
    return [plan for plan in ends.values() if _is_close(plan, best)][:MOST_CLOSE]


def _is_close(plan: Plan, best: Plan) -> bool:
    return plan.win >= best.win - CLOSE_WIN and plan.margin >= best.margin - CLOSE_MARGIN


def _mean(plans: Iterable[Plan], name: str) -> float:
    return fmean(getattr(plan, name) for plan in plans)


def _odds(win: float) -> float:
    return max(win, 1e-9) / max(1 - win, 1e-9)


def _blended(plan: Plan, rolled: Numbers, trust: float) -> Plan:
    win, margin = rolled.tolist()
    return plan._replace(
        win=plan.win + trust * (win - plan.win), margin=plan.margin + trust * (margin - plan.margin)
    )


def _shifted(plan: Plan, odds: float, points: float) -> Plan:
    if plan.win in (0, 0.5, 1):  # The plan ends the game.
        return plan
    return plan._replace(win=plan.win * odds / (plan.win * odds + 1 - plan.win), margin=plan.margin + points)


def _in_order(plans: Sequence[Plan], usual: int) -> list[Plan]:
    """No plan keeps a higher win chance than one of the first `usual` that is worth more.

    The two can then differ by very little, and the margin is the better evidence.
    """
    capped, most = list(plans), 1.0
    for at in sorted(range(len(plans)), key=lambda at: -worth(plans[at].win, plans[at].margin)):
        capped[at] = plans[at]._replace(win=min(plans[at].win, most))
        if at < usual:
            most = capped[at].win
    return capped


def _candidate(choice: Move | Line, plan: Plan, errors: Errors) -> Candidate:
    win, margin = Estimate.of_share(plan.win, errors.games), Estimate.around(plan.margin, errors.margin)
    return Candidate(choice, win, margin, plan.moves, plan.end)
