"""The hint button of the Play page."""

from __future__ import annotations

from functools import partial

from markupsafe import Markup

from pizzabattle.app.analyse.advising import Adviser, assumed, basis, move_text, progress, reason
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
        best, *rest = advice.candidates
        text, *others = (move_text(self.study, self.study.node, seat, c.move, t) for c in (best, *rest[:1]))
        # While the ranking may still change, a click could land on another move than the one that was read.
        play = None if answer.busy else partial(scene.on_move, best.move)
        return join(
            scene.canvas.button(".pill.main", "play hint", play, text, title=t("best-play")),
            win_bar(scene, best.win, best.margin),
            (why := reason(self.study, scene, best)) and el("p", why),
            advice.too_close and el("p.soft", t("hint-close", other=others[0])),
            assumed(advice, t),
            status or basis(advice, t),
        )
