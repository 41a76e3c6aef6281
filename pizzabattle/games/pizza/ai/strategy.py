"""PizzaBattle as a `Strategy`."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from pizzabattle.ai.strategy import Cause, Strategy
from pizzabattle.games.pizza.ai import choices, players
from pizzabattle.games.pizza.ai.replica import ADVISING
from pizzabattle.games.pizza.ai.solver.solver import solver
from pizzabattle.games.pizza.rules.moves import Move
from pizzabattle.games.pizza.rules.state import State
from pizzabattle.games.pizza.rules.views import View

if TYPE_CHECKING:
    from pizzabattle.ai.evaluation.evaluation import Evaluation
    from pizzabattle.ai.playouts import Playouts, Question


class PizzaStrategy(Strategy[State, View, Move]):
    rule_of_thumb = staticmethod(players.rule_of_thumb)
    replica = ADVISING
    optional = ("attack",)
    wording = staticmethod(choices.wording)
    choices = staticmethod(choices.choices)
    solver = staticmethod(solver)

    def evaluation(self) -> Evaluation[View, Move]:
        from pizzabattle.games.pizza.ai.evaluation import EVALUATION

        return EVALUATION

    def causes(self, view: View, seat: int, better: Sequence[Move], worse: Sequence[Move]) -> Iterable[Cause]:
        from pizzabattle.games.pizza.ai.reasons import causes

        return causes(view, seat, better, worse)

    def fast_playouts(self, question: Question[View]) -> Playouts | None:
        from pizzabattle.games.pizza.ai.replica.playouts import fast_playouts

        return fast_playouts(question)

    def effect(self, view: View, seat: int, move: Move) -> Cause | None:
        from pizzabattle.games.pizza.ai.reasons import effect

        return effect(view, seat, move)
