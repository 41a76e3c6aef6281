"""The notice that stays up for as long as the cards on the table are not the true ones."""

from __future__ import annotations

from functools import partial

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
    back = scene.canvas.button(
        ".link", "real", partial(board.autoplay.step_to, real), scene.t("analyse-real")
    )
    return el(
        "p.supposed", el("span", el("b", scene.t("supposed-notice")), " ", scene.t.own(last.name)), back
    )
