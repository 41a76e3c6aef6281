"""The hint button of the Play page."""

from __future__ import annotations

from functools import partial

from markupsafe import Markup

from pizzabattle.app.analyse.advising import Adviser, assumed, move_text, progress
from pizzabattle.app.analyse.answer import finding, statistics
from pizzabattle.app.board.board import Board
from pizzabattle.app.board.moves_panel import MovesPanel
from pizzabattle.app.board.supposed import supposed
from pizzabattle.app.shell import Shell
from pizzabattle.engine.game import View
from pizzabattle.engine.tree import Node
from pizzabattle.render.markup import el, glyph, join
from pizzabattle.render.scene import Scene
from pizzabattle.render.what_if import win_bar


class HintedMoves(MovesPanel):
    """The move list, with a hint under it for the person who must decide."""

    def __init__(self, board: Board, shell: Shell) -> None:
        super().__init__(board, shell)
        self.adviser = Adviser(self.study, shell.runner, "hint")
        self._asked: Node | None = None

    def draw(self, scene: Scene[View]) -> Markup:
        if self._asked is self.study.node and scene.acting:
            hint = self._hint(scene, scene.acting[0])
        else:
            ask = partial(setattr, self, "_asked", self.study.node) if scene.acting else None
            hint = scene.canvas.button(
                ".pill.quiet", "hint", ask, glyph("eye"), scene.t("hint-ask"), data_keys="h"
            )
        return join(supposed(scene, self.board), super().draw(scene), el(".hint-strip", hint))

    def _hint(self, scene: Scene[View], seat: int) -> Markup:
        t, answer = scene.t, self.adviser.ask(seat)
        advice, status = answer.latest, progress(scene.canvas, answer)
        if not advice or not advice.candidates:
            return join(status)
        best, text = advice.best, move_text(self.study, self.study.node, seat, advice.best.move, t)
        # While the ranking may still change, the key names the move: a late click must not play another.
        key = f"play hint {best.move}" if answer.busy else "play hint"
        return join(
            scene.canvas.button(
                ".pill.main", key, partial(scene.on_move, best.move), text, title=t("best-play")
            ),
            finding(self.study, scene, advice, first=False),
            win_bar(scene, best.win, best.margin),
            assumed(advice, t),
            status or statistics(self.adviser, scene, advice, most=3),
        )
