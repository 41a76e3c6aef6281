"""The one question, "what is each choice worth to this seat?", and the ways to answer it in their order.

The solver has the last word. Where it does not reach, the evaluation answers. A game that has none, and a
question that names a policy, get plain playouts.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cached_property
from random import Random

from msgspec.structs import replace

from pizzabattle.ai.advice import Advice, Candidate, Doubt, Estimate, Line
from pizzabattle.ai.evaluation.evaluator import Evaluator
from pizzabattle.ai.evaluation.weighing import DEALS, Memory, Weighing
from pizzabattle.ai.exact import Work, each_as, exact_candidates
from pizzabattle.ai.playing_out import PlayingOut
from pizzabattle.ai.strategy import AnyStrategy
from pizzabattle.engine.game import Move, View

VARIANTS = 12
"""A position with stand-ins is valued with this many sets of them."""
POSITIONS_A_DEAL, MOST_POSITIONS = 250, 120_000
"""The solver gives up after so many positions for each deal that was asked for, and after so many in all."""


class Asking:
    """A seat's choices in a view, any `more` moves, and the open lines. No figure depends on more."""

    def __init__(
        self,
        strategy: AnyStrategy,
        view: View,
        seat: int,
        choices: Sequence[Move],
        more: Sequence[Move] = (),
        seed: int = 0,
    ) -> None:
        self.strategy, self.view, self.seat, self.seed = strategy, view, seat, seed
        self.choices, self.more = choices, more
        self.without = [verb for verb in strategy.optional if any(move.verb == verb for move in choices)]
        self.made_up = strategy.game.can_vary(view)

    @cached_property
    def weighing(self) -> Weighing | None:
        """None if the game has no evaluation, or the view is too large for it."""
        evaluation, game = self.strategy.evaluation(), self.strategy.game
        if not evaluation:
            return None
        evaluators = []
        for number in range(VARIANTS if self.made_up else 1):
            view = game.vary(self.view, Random(f"vary {self.seed} {number}")) if self.made_up else self.view
            if not (encoded := evaluation.encode(view, self.seat)):
                return None
            evaluators.append(Evaluator(evaluation, encoded))
        errors, optimism = evaluation.errors(self.view), evaluation.optimism(self.view, bool(self.choices))
        return Weighing(evaluators, errors, self.choices, self.without, self.more, optimism)

    def solved(self, choices: Sequence[Move | Line], deals: int | None = None) -> Work[list[Candidate]]:
        """The position's best move and as many of these as the solver reaches, or else none."""
        budget = min(POSITIONS_A_DEAL * max(deals or 0, DEALS), MOST_POSITIONS)
        solver = None if self.made_up else self.strategy.solver(self.view, self.seat, budget)
        return (yield from exact_candidates(solver, choices, bool(self.choices))) if solver else []

    def answers(
        self, deals: int | None = None, early: bool = False, memory: Memory | None = None
    ) -> Iterator[Advice]:
        """Better and better advice, until it is `done`. With `early`, a first look comes at once."""
        yield (advice := self._blank(deals))
        if early and self.weighing:
            yield (advice := advice.ranking(self.weighing.candidates(self.weighing.glance())))
        solved = yield from each_as(self.solved(self._everything, deals), lambda _: advice)
        if {each.move for each in solved} >= {*self._everything}:
            yield replace(advice.ranking(solved), done=True)
            return
        shown = advice.candidates
        for advice in self.estimates(deals, memory):
            yield replace(advice, candidates=advice.candidates or shown, done=False)
        yield advice.ranking(_together(solved, advice.candidates))

    def estimates(
        self, deals: int | None = None, memory: Memory | None = None, choosing: bool = False
    ) -> Iterator[Advice]:
        """The same without the solver. A player who is `choosing` needs only the ranking."""
        if not (weighing := self.weighing):
            yield from PlayingOut(self.strategy, self.view, self.seat, self._everything).answers(
                self.seed, deals
            )
            return
        advice = self._blank(deals)
        yield replace(advice, compiling=not weighing.ready)
        sharpening = weighing.sharpen(
            *weighing.search(), self.seed, advice.total, {} if memory is None else memory, choosing
        )
        plans = yield from each_as(sharpening, lambda done: replace(advice, deals=done))
        doubt = Doubt(weighing.errors.gap_games, weighing.errors.gap_margin)
        yield replace(advice.ranking(weighing.candidates(plans)), deals=advice.total, doubt=doubt, done=True)

    @property
    def _everything(self) -> list[Move | Line]:
        lines = [Line(), *(Line(without=verb) for verb in self.without)]
        return list(dict.fromkeys([*self.choices, *self.more, *lines]))

    def _blank(self, deals: int | None) -> Advice:
        # A first look has searched no plan, so its errors cannot be taken to cancel in a gap.
        errors = self.weighing.errors if self.weighing else None
        doubt = Doubt(errors.games, errors.margin) if errors else None
        return Advice(self.view, self.seat, deals or DEALS, doubt=doubt)


def _together(solved: Sequence[Candidate], estimated: Sequence[Candidate]) -> list[Candidate]:
    """The solver's candidates, and the estimates of the others, which cannot be above the solver's best."""
    if not solved:
        return list(estimated)
    best, known = solved[0], {each.move for each in solved}

    def capped(each: Candidate) -> Candidate:
        if each.win.value < best.win.value:
            return each
        most, error = best.win.value, each.win.error
        win = Estimate(most, max(0.0, most - error), min(1.0, most + error))
        margin = Estimate.around(min(each.margin.value, best.margin.value), each.margin.error)
        return replace(each, win=win, margin=margin)

    return [*solved, *(capped(each) for each in estimated if each.move not in known)]
