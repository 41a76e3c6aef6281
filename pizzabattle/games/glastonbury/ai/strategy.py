"""Glastonbury as a `Strategy`."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pizzabattle.ai.strategy import Strategy
from pizzabattle.games.glastonbury.ai import endgame, players, reasons
from pizzabattle.games.glastonbury.ai.replica import ADVISING
from pizzabattle.games.glastonbury.rules.moves import Move
from pizzabattle.games.glastonbury.rules.state import State
from pizzabattle.games.glastonbury.rules.views import View

if TYPE_CHECKING:
    from pizzabattle.ai.evaluation.evaluation import Evaluation
    from pizzabattle.ai.playouts import Playouts, Question


class GlastonburyStrategy(Strategy[State, View, Move]):
    rule_of_thumb = staticmethod(players.rule_of_thumb)
    causes = staticmethod(reasons.causes)
    solver = staticmethod(endgame.solver)
    replica = ADVISING
    beginners_slips, strong_blur = 0.8, 0.05

    def evaluation(self) -> Evaluation[View, Move]:
        from pizzabattle.games.glastonbury.ai.evaluation import EVALUATION

        return EVALUATION

    def fast_playouts(self, question: Question[View]) -> Playouts | None:
        from pizzabattle.games.glastonbury.ai.replica.playouts import ReplicaPlayouts

        return ReplicaPlayouts(question)
