"""One panel of the explorer as a screen of its own, for a layout in a notebook."""

from __future__ import annotations

from collections.abc import Callable

from markupsafe import Markup

from pizzabattle.app.app import Screen
from pizzabattle.app.board.board import Board
from pizzabattle.app.board.moves_panel import MovesPanel
from pizzabattle.app.board.scene import curtain, peeking, scene_of
from pizzabattle.app.board.stepping import steps
from pizzabattle.app.shell import Shell
from pizzabattle.engine.game import View
from pizzabattle.render.canvas import Canvas
from pizzabattle.render.markup import el, join
from pizzabattle.render.scene import Scene


class PanelScreen(Screen):
    def __init__(self, board: Board, shell: Shell, show: Callable[[Scene[View]], Markup | None]) -> None:
        self.board, self.shell, self.show = board, shell, show

    def update(self) -> None:
        self.board.update()

    def draw(self, canvas: Canvas) -> Markup:
        scene = scene_of(canvas, self.board, self.shell)
        lost = el("p.trouble.lost-line", canvas.t("lost-kernel"), role="alert")
        return el(
            ".part", lost, peeking(scene, self.board), self.show(scene), self.board.autoplay.timer(canvas)
        )


def table(board: Board, shell: Shell) -> PanelScreen:
    return PanelScreen(board, shell, lambda s: join(board.study.spec.artist.tables(s), curtain(s, board)))


def fridge(board: Board, shell: Shell) -> PanelScreen:
    return PanelScreen(board, shell, lambda scene: board.study.spec.artist.inspector(scene))


def move_list(board: Board, shell: Shell) -> PanelScreen:
    panel = MovesPanel(board, shell)
    return PanelScreen(
        board, shell, lambda s: el("section.side", el(".panel", panel.draw(s)), steps(s, board))
    )


def score(board: Board, shell: Shell) -> PanelScreen:
    return PanelScreen(
        board, shell, lambda s: el("section.side.short", board.study.spec.artist.score_sheet(s))
    )
