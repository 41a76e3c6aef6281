"""A board for analysis, which plays no move by itself but forced ones."""

from __future__ import annotations

from functools import partial

from markupsafe import Markup

from pizzabattle.analysis.stand_ins import in_the_dark
from pizzabattle.analysis.supposing import deal_afresh
from pizzabattle.app.board.board import Board
from pizzabattle.engine.game import Move, View
from pizzabattle.engine.secrets import ALL_CARDS, RECORDER
from pizzabattle.engine.story import Cast
from pizzabattle.render.markup import el, join
from pizzabattle.render.scene import Scene
from pizzabattle.study.seating import Seating


class AnalysisBoard(Board):
    """The table's study, with no computer in any seat. A hand that the table hides must be asked for."""

    def __init__(self, table: Board) -> None:
        self.table = table
        self._followed: object = None
        self.real_cards = False
        """Whether a move that is tried is played on the true cards, and so may show them."""
        super().__init__(table.study, table.runner, Seating())

    def update(self) -> None:
        """Take over the seating whenever the table has moved on, or has other players or another viewer."""
        table = self.table
        self.seating.aids = table.seating.aids
        now = (
            self.study.document,
            table.seating.moves_made,
            table.seating.players,
            table.seating.holder,
            table.seating.viewpoint,
        )
        if now != self._followed:
            self._followed = now
            self.seating.players, self.seating.holder, self.seating.viewpoint = (
                table.seating.players,
                table.seating.holder,
                table.seating.viewpoint,
            )
            self.seating.picks.clear()
        super().update()

    def play(self, move: Move) -> None:
        study, game = self.study, self.study.game
        played = [game.choice(child.move) for child in study.node.children if child.move]
        shown = self.real_cards or self.viewer == ALL_CARDS or study.node.supposition or move in played
        with study.changing():
            if not (shown or game.refusal(study.state, move)):
                deal_afresh(study, game.mover(study.state, move))
            super().play(move)

    def use_aid(self, aid: str, on: bool) -> None:
        self.table.use_aid(aid, on)

    def hand_over(self, seat: int) -> None:
        """Where hands are secret, another's is only looked at, and the page says so."""
        if self._shared:
            super().hand_over(seat)
        else:
            self.look(seat)

    def computer(self, seat: int) -> None:
        return None

    @property
    def curtain(self) -> None:
        return None

    @property
    def cast(self) -> Cast:
        return self.table.cast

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
        return self.seating.holder if self.seating.holder in seats else next(iter(seats), None)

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
        show = scene.canvas.button(
            ".pill", f"sit {seat}", partial(self.hand_over, seat), scene.say("show-hand", seat)
        )
        return join(el("p", scene.t("analyse-hidden")), show)
