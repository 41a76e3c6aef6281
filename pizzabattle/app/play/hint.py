"""The hint button of the Play page."""

from __future__ import annotations

from functools import partial

from markupsafe import Markup

from pizzabattle.app.analyse.advising import Adviser, assumed, move_text, progress
from pizzabattle.app.analyse.answer import finding, statistics
from pizzabattle.app.board.board import Board
from pizzabattle.app.board.moves_panel import MovesPanel, take_back
from pizzabattle.app.board.supposed import supposed
from pizzabattle.app.shell import Shell
from pizzabattle.engine.game import View
from pizzabattle.engine.tree import Node
from pizzabattle.render.canvas import Canvas
from pizzabattle.render.markup import el, glyph, join
from pizzabattle.render.scene import Scene
from pizzabattle.render.what_if import win_bar


class HintedMoves(MovesPanel):
    """The move list. The hint and Take back are on the table, and the hint's reason is under the list."""

    takes_back = False

    def __init__(self, board: Board, shell: Shell) -> None:
        super().__init__(board, shell)
        self.adviser = Adviser(self.study, shell.runner, "hint")
        self._asked: Node | None = None

    @property
    def _seat(self) -> int | None:
        """Whose hint has been asked for."""
        return next(iter(self.board.acting), None) if self._asked is self.study.node else None

    def tools(self, canvas: Canvas) -> Markup:
        return join(self._control(canvas), take_back(canvas, self.board, ".pill"))

    def _control(self, canvas: Canvas) -> Markup:
        t, seat = canvas.t, self._seat
        if seat is None:
            ask = partial(setattr, self, "_asked", self.study.node) if self.board.acting else None
            return canvas.button(".pill", "hint", ask, glyph("eye"), t("hint-ask"), data_keys="h")
        answer = self.adviser.ask(seat)
        advice, status = answer.latest, progress(canvas, answer)
        if not advice or not advice.candidates:
            return join(canvas.button(".pill", "hint", None, glyph("eye"), "…"), status)
        move = advice.best.plan[0]
        # While the ranking may still change, the key names the move: a late click must not play another.
        key = f"play hint {move}" if answer.busy else "play hint"
        text = move_text(self.study, self.study.node, seat, move, t)
        play = canvas.button(
            ".pill.main",
            key,
            partial(self.board.play, move),
            text,
            answer.busy and " …",
            title=t("best-play"),
        )
        return join(play, status)

    def draw(self, scene: Scene[View]) -> Markup:
        return join(supposed(scene, self.board), super().draw(scene), self._reason(scene))

    def _reason(self, scene: Scene[View]) -> Markup | None:
        advice = None if self._seat is None else self.adviser.ask(self._seat).latest
        if not advice or not advice.candidates:
            return None
        return el(
            ".hint-strip",
            finding(self.study, scene, advice),
            win_bar(scene, advice.best.win, advice.best.margin),
            assumed(advice, scene.t),
            advice.done and statistics(self.adviser, scene, advice, most=3),
        )
