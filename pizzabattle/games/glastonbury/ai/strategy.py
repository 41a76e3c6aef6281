"""Glastonbury as a `Strategy`."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pizzabattle.ai.strategy import Strategy
from pizzabattle.games.glastonbury.ai import players, reasons
from pizzabattle.games.glastonbury.ai.kernel import LOOPS
from pizzabattle.games.glastonbury.rules.moves import Move
from pizzabattle.games.glastonbury.rules.state import State
from pizzabattle.games.glastonbury.rules.views import View

if TYPE_CHECKING:
    from pizzabattle.ai.playouts import Playouts, Question


class GlastonburyStrategy(Strategy[State, View, Move]):
    rule_of_thumb = staticmethod(players.rule_of_thumb)
    measure = staticmethod(reasons.measure)
    reason = staticmethod(reasons.reason)
    kernel = LOOPS

    def fast_playouts(self, question: Question[View], careful: bool = False) -> Playouts | None:
        from pizzabattle.games.glastonbury.ai.kernel.playouts import KernelPlayouts

        return None if any(line.without for line in question.lines) else KernelPlayouts(question)
