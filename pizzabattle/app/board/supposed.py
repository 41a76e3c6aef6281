"""The notice that stays up for as long as the cards on the table are not the true ones."""

from __future__ import annotations

from markupsafe import Markup

from pizzabattle.analysis.supposing import last_real
from pizzabattle.app.board.board import Board
from pizzabattle.engine.game import View
from pizzabattle.render.markup import el
from pizzabattle.render.scene import Scene


def supposed(scene: Scene[View], board: Board) -> Markup | None:
    if not (last := board.study.node.supposition):
        return None
    real = last_real(last)

    def go_back() -> None:
        with board.study.changing():
            board.autoplay.step_to(real)
            real.trail = None  # Stepping on then follows the real game.

    back = scene.canvas.button(".link", "real", go_back, scene.t("analyse-real"))
    return el(
        "p.supposed", el("span", el("b", scene.t("supposed-notice")), " ", scene.t.own(last.name)), back
    )
