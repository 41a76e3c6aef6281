"""Glastonbury as a `Strategy`."""

from __future__ import annotations

from typing import TYPE_CHECKING, cast

from pizzabattle.ai.strategy import AnyStrategy, Strategy
from pizzabattle.engine.game import View as AnyView
from pizzabattle.games.glastonbury.ai import players, reasons
from pizzabattle.games.glastonbury.rules.field import SIDE
from pizzabattle.games.glastonbury.rules.moves import Move
from pizzabattle.games.glastonbury.rules.state import State
from pizzabattle.games.glastonbury.rules.views import View

if TYPE_CHECKING:
    from pizzabattle.ai.playouts import Playouts, Question

DEALS = 96


class GlastonburyStrategy(Strategy[State, View, Move]):
    rule_of_thumb = staticmethod(players.rule_of_thumb)
    measure = staticmethod(reasons.measure)
    reason = staticmethod(reasons.reason)

    def fast_playouts(self, question: Question[View], rough: bool = False) -> Playouts:
        """The plain engine's, with more deals than usual, since one card moves a long game so little."""
        from pizzabattle.ai.playouts import PlainPlayouts

        own, asked = cast(AnyStrategy, self), cast("Question[AnyView]", question)
        playouts = PlainPlayouts(own.game, asked, own.rule_of_thumb, own.measure)
        playouts.deals = DEALS if len(question.lines) <= SIDE + 2 else DEALS // 4  # A summon has 32 choices.
        return playouts
