"""A board for analysis, which plays no move by itself but forced ones."""

from __future__ import annotations

from markupsafe import Markup
from msgspec.structs import replace

from pizzabattle.ai.tasks import Runner
from pizzabattle.analysis.stand_ins import in_the_dark
from pizzabattle.analysis.supposing import deal_afresh
from pizzabattle.app.board.board import SideBoard
from pizzabattle.app.board.scene import show_hand
from pizzabattle.engine.game import Move, View
from pizzabattle.engine.secrets import ALL_CARDS, RECORDER
from pizzabattle.render.markup import el, join
from pizzabattle.render.scene import Scene
from pizzabattle.study.seating import Seating
from pizzabattle.study.study import Study

DEEPER = 480
"""Deals. They leave little luck in the figures, and take about a second."""


class AnalysisBoard(SideBoard):
    """The table's study, with no computer in any seat. A hand that the table hides must be asked for."""

    def __init__(self, study: Study, runner: Runner) -> None:
        super().__init__(study, runner)
        self._followed: object = None
        self._deeper_at: object = None
        self.real_cards = False
        """Whether a move that is tried is played on the true cards, and so may show them."""

    @property
    def deals(self) -> int | None:
        """What every tab's advice on this position rests on, if not the usual number."""
        return DEEPER if self._deeper_at is self.study.node else None

    def look_deeper(self) -> None:
        self._deeper_at = self.study.node

    def update(self) -> None:
        """Take over the seating whenever the table has moved on, or has other players or another viewer."""
        table = self.study.table
        now = self.study.document, table.playback.moves_made, replace(table.seating, aids=frozenset())
        if now != self._followed:
            self._followed = now
            self.reseat(replace(table.seating, analysing=True))
            self.playback.picks.clear()
        self.reseat(replace(self.seating, aids=table.seating.aids))
        super().update()

    def _play(self, move: Move) -> None:
        study, game = self.study, self.study.game
        played = [game.choice(child.move) for child in study.node.children if child.move]
        shown = self.real_cards or self.viewer == ALL_CARDS or study.node.supposition or move in played
        with study.changing():
            if not (shown or game.refusal(study.state, move)):
                deal_afresh(study, game.mover(study.state, move))
            super()._play(move)

    def showing(self, seat: int) -> Seating:
        """Where hands are secret, another's is only looked at, and the page says so."""
        return super().showing(seat) if self.sight.follows_mover else self.looking(seat)

    @property
    def mover(self) -> int | None:
        """The seat that must decide, if the screen shows its cards."""
        if self.forgetting:
            return None
        seats = [
            seat
            for seat in self.study.to_move
            if self.viewer in (seat, ALL_CARDS) and not self._unknown(seat)
        ]
        holder = self.seating.holder
        return holder if holder in seats else self.study.game.first_to_move(self.study.state, seats)

    def _unknown(self, seat: int) -> bool:
        return seat != RECORDER and in_the_dark(self.study.game, self.study.node, seat)

    def no_mover(self, scene: Scene[View]) -> Markup:
        """What a panel says in place of advice."""
        if not self.study.to_move:
            return el("p.soft", scene.t("analyse-over"))
        if self.forgetting:
            return el("p.soft", scene.t("analyse-forgotten"))
        if self._unknown(seat := self.study.to_move[0]):
            return el("p.soft", scene.t("record-unknown-hand"))
        show = None if self.seating.way == "apart" else show_hand(scene, seat, ".pill")
        return join(el("p", scene.t("analyse-hidden")), show)
