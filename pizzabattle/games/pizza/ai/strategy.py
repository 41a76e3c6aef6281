"""PizzaBattle as a `Strategy`."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pizzabattle.ai.strategy import Strategy
from pizzabattle.games.pizza.ai import plans, players, reasons
from pizzabattle.games.pizza.ai.careful import careful
from pizzabattle.games.pizza.ai.kernel import LOOPS
from pizzabattle.games.pizza.ai.solver.solver import solver
from pizzabattle.games.pizza.rules.moves import Move
from pizzabattle.games.pizza.rules.state import State
from pizzabattle.games.pizza.rules.views import View

if TYPE_CHECKING:
    from pizzabattle.ai.playouts import Playouts, Question


class PizzaStrategy(Strategy[State, View, Move]):
    rule_of_thumb = staticmethod(players.rule_of_thumb)
    careful = staticmethod(careful)
    kernel = LOOPS
    closing = ("advance", "bake")
    measure = staticmethod(reasons.measure)
    reason = staticmethod(reasons.reason)
    choices = staticmethod(plans.choices)
    wording = staticmethod(plans.wording)
    foresee = staticmethod(plans.foresee)
    solver = staticmethod(solver)

    def fast_playouts(self, question: Question[View], careful: bool = False) -> Playouts | None:
        from pizzabattle.games.pizza.ai.kernel.playouts import fast_playouts

        return fast_playouts(question, careful)
