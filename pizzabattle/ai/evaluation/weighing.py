"""From the evaluation to candidates: search each move for its best plan, and sharpen the close ones."""

from __future__ import annotations

from collections import Counter
from collections.abc import Container, Generator, Iterable, Sequence
from math import ceil, exp
from statistics import fmean
from typing import NamedTuple

import numpy as np

from pizzabattle.ai.advice import Candidate, Estimate, Line
from pizzabattle.ai.evaluation.evaluation import Errors
from pizzabattle.ai.evaluation.evaluator import Evaluator, Numbers, Plan
from pizzabattle.ai.evaluation.search import worth
from pizzabattle.engine.game import Move

WIDTH = 3
"""How many moves the search tries at each step of a plan, after the first."""
DEALS, BATCH = 24, 8
"""The rollouts of a plan that may be the best, and how many make one short job."""
OWN_WORD = 8
"""The evaluation's own value of a plan counts for as much as this many rollouts."""


class Round(NamedTuple):
    """Which plans are rolled out: those within both distances of the best, and at most so many."""

    win: float
    margin: float
    most: int
    share: float
    """Of all the deals."""

    def admits(self, plan: Plan, best: Plan) -> bool:
        return plan.win >= best.win - self.win and plan.margin >= best.margin - self.margin


ROUNDS = Round(0.3, 8, 6, 2 / 3), Round(0.06, 3, 2, 1)
"""The evaluation alone can miss a tactic, so the first round is wide."""

Memory = dict[tuple[int, int, int], Numbers]
"""Sums of rollouts, by a plan's end and the deals. It holds while the seat learns nothing."""


class Weighing:
    """One seat's choices. With stand-ins there are several `evaluators`, each with others."""

    def __init__(
        self,
        evaluators: Sequence[Evaluator],
        errors: Errors,
        choices: Sequence[Move],
        without: Sequence[str],
        more: Sequence[Move],
        optimism: float,
    ) -> None:
        """`more` moves are valued as well, and change no figure of the `choices`."""
        self.evaluators, self.errors, self.optimism = evaluators, errors, optimism
        self.moves = [Line((move,)) for move in choices]
        self.more = [Line((move,)) for move in more if move not in choices]
        # The search may know a better order of some cards than the choices have.
        self.open = [Line(), *(Line(without=verb) for verb in without)]

    @property
    def ready(self) -> bool:
        """False if a search must first load the replica, and perhaps compile it."""
        return self.evaluators[0].evaluation.replica.ready

    def glance(self) -> list[Plan]:
        """Each move by where it leads at once. It needs no compiled replica."""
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
        self, plans: list[Plan], more: list[Plan], seed: int, deals: int, memory: Memory, choosing: bool
    ) -> Generator[int, None, list[Plan]]:
        """Correct the plans' values by rollouts. It yields how many deals have been played.

        If it is only `choosing` the best, it stops once rollouts would move all the figures alike.
        """
        own = {plan.end: plan for plan in reversed([*plans, *more])}
        valued, usual = dict(own), dict.fromkeys(plan.end for plan in plans)
        batches: list[range] = []
        for stage in ROUNDS:
            ranked = sorted((valued[end] for end in usual), key=_rank)
            close = [plan for plan in ranked if stage.admits(plan, ranked[0])]
            close = (close if stage is ROUNDS[-1] else _of_every_kind(close))[: stage.most]
            if choosing and len(close) == 1 and not any(map(_is_final, ranked)):
                break
            others = [each for each in valued.values() if each.end not in usual]
            ends = [plan.end for plan in close + [each for each in others if stage.admits(each, ranked[0])]]
            batches += self._batches(batches[-1].stop if batches else 0, ceil(stage.share * deals))
            sums = np.zeros((len(ends), 2))
            for some in batches:
                sums += self._rolled([own[end] for end in ends], seed, some, memory)
                yield some.stop
            sharp = {end: _blended(own[end], total, some.stop) for end, total in zip(ends, sums, strict=True)}
            # What the rollouts find wrong with all the close plans is wrong with the other plans too.
            after = [sharp[plan.end] for plan in close]
            odds = _odds(_mean(after, "win")) / _odds(_mean(close, "win"))
            points = _mean(after, "margin") - _mean(close, "margin")
            valued = {end: sharp.get(end) or _shifted(plan, odds, points) for end, plan in valued.items()}
        final = _in_order(valued.values(), usual)
        sober = {end: _shifted(plan, exp(-self.optimism), 0) for end, plan in final.items()}
        return [sober[plan.end]._replace(moves=plan.moves) for plan in (*plans, *more)]

    def _batches(self, first: int, stop: int) -> list[range]:
        """With stand-ins, each deal has other ones."""
        size = BATCH if len(self.evaluators) == 1 else 1
        return [range(start, min(start + size, stop)) for start in range(first, stop, size)]

    def _rolled(self, plans: Sequence[Plan], seed: int, deals: range, memory: Memory) -> list[Numbers]:
        """For each plan, the sums of the win chance and the margin over some deals."""
        keys = {plan: (plan.end, deals.start, deals.stop) for plan in plans}
        if fresh := [plan for plan in plans if keys[plan] not in memory]:
            evaluator = self.evaluators[deals.start % len(self.evaluators)]
            rolled = evaluator.rollouts(
                [Line(plan.moves) for plan in fresh], seed, deals, evaluator.evaluation.turns
            )
            memory.update(zip((keys[plan] for plan in fresh), rolled.sum(axis=0), strict=True))
        return [memory[keys[plan]] for plan in plans]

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


def _rank(plan: Plan) -> float:
    return -worth(plan.win, plan.margin)


def _of_every_kind(ranked: Iterable[Plan]) -> list[Plan]:
    """The best of each way to end a plan, then the second of each, and so on.

    Plans that end alike share the evaluation's error, so many searches must not crowd out one attack.
    """
    met, places = Counter[str](), {}
    for plan in ranked:
        kind = plan.moves[-1].verb if plan.moves else ""
        met[kind] += 1
        places[plan] = met[kind]
    return sorted(places, key=places.__getitem__)


def _mean(plans: Iterable[Plan], name: str) -> float:
    return fmean(getattr(plan, name) for plan in plans)


def _odds(win: float) -> float:
    return max(win, 1e-9) / max(1 - win, 1e-9)


def _blended(plan: Plan, sums: Numbers, deals: int) -> Plan:
    trust, (win, margin) = deals / (deals + OWN_WORD), (sums / deals).tolist()
    return plan._replace(
        win=plan.win + trust * (win - plan.win), margin=plan.margin + trust * (margin - plan.margin)
    )


def _is_final(plan: Plan) -> bool:
    """Whether the plan ends the game."""
    return plan.win in (0, 0.5, 1)


def _shifted(plan: Plan, odds: float, points: float) -> Plan:
    if _is_final(plan):
        return plan
    return plan._replace(win=plan.win * odds / (plan.win * odds + 1 - plan.win), margin=plan.margin + points)


def _in_order(plans: Iterable[Plan], usual: Container[int]) -> dict[int, Plan]:
    """By their ends. No plan keeps a higher win chance than a `usual` one that is worth more.

    The two can then differ by very little, and the margin is the better evidence.
    """
    capped, most = {}, 1.0
    for plan in sorted(plans, key=_rank):
        capped[plan.end] = plan._replace(win=min(plan.win, most))
        if plan.end in usual:
            most = capped[plan.end].win
    return capped


def _candidate(choice: Move | Line, plan: Plan, errors: Errors) -> Candidate:
    win, margin = Estimate.of_share(plan.win, errors.games), Estimate.around(plan.margin, errors.margin)
    return Candidate(choice, win, margin, plan.moves, plan.end)
