"""Each panel of the explorer as a screen of its own, for a layout in a notebook."""

from __future__ import annotations

from collections.abc import Callable, Mapping

from markupsafe import Markup

from pizzabattle.app.app import Screen
from pizzabattle.app.board.board import Board, SideBoard
from pizzabattle.app.board.moves_panel import MovesPanel
from pizzabattle.app.board.scene import curtain, scene_of
from pizzabattle.app.board.stepping import slider, steps, story
from pizzabattle.app.board.timeline import TimelinePanel
from pizzabattle.app.router import Page
from pizzabattle.app.shell import Drawing, Shell
from pizzabattle.app.unfinished import WorkPage
from pizzabattle.engine.game import View
from pizzabattle.render.canvas import Canvas, Values
from pizzabattle.render.markup import el, join
from pizzabattle.render.scene import Scene


class PanelScreen(Screen):
    """`updates` are those of the panels that `show` draws."""

    def __init__(
        self,
        board: Board,
        shell: Shell,
        show: Callable[[Scene[View]], Markup],
        *updates: Callable[[], object],
    ) -> None:
        self.board, self.shell, self.show, self.updates = board, shell, show, (board.update, *updates)

    def update(self) -> None:
        for update in self.updates:
            update()

    def draw(self, canvas: Canvas) -> Markup:
        board = self.board
        scene = scene_of(canvas, board, self.shell)
        timer = None if isinstance(board, SideBoard) else board.autoplay.timer(canvas)
        return join(self.show(scene), timer)


class PageScreen(Screen):
    def __init__(
        self, page: Page, below: Drawing = lambda canvas: None, greeted: Callable[[], object] = lambda: None
    ) -> None:
        self.page, self.below, self.greeted = page, below, greeted

    @property
    def work_pages(self) -> Mapping[str, WorkPage]:
        return {"alone": self.page} if isinstance(self.page, WorkPage) else {}

    def greet(self, browser: Values) -> None:
        self.greeted()

    def update(self) -> None:
        self.page.update()

    def draw(self, canvas: Canvas) -> Markup:
        return join(el(".page.alone", el("div", self.page.draw(canvas))), self.below(canvas))


def table(board: Board, shell: Shell) -> Screen:
    return PanelScreen(board, shell, lambda scene: tables(scene, board))


def tables(scene: Scene[View], board: Board) -> Markup:
    return el(".tables", board.study.spec.artist.tables(scene), curtain(scene, board))


def inspector(board: Board, shell: Shell) -> Screen:
    def show(scene: Scene[View]) -> Markup:
        return board.study.spec.artist.inspector(scene) or el(
            "p.not-for-this-game", scene.t("widget-no-inspector")
        )

    return PanelScreen(board, shell, show)


def move_list(board: Board, shell: Shell) -> Screen:
    panel = MovesPanel(board, shell)
    return PanelScreen(
        board, shell, lambda s: el("section.side", el(".panel", panel.draw(s)), steps(s, board))
    )


def score(board: Board, shell: Shell) -> Screen:
    return PanelScreen(
        board, shell, lambda s: el("section.side.short", board.study.spec.artist.score_sheet(s))
    )


def stepper(board: Board, shell: Shell) -> Screen:
    def show(scene: Scene[View]) -> Markup:
        return el(
            "section.side.short.stepper", story(scene, board), slider(scene, board), steps(scene, board)
        )

    return PanelScreen(board, shell, show)


def timeline(board: Board, shell: Shell) -> Screen:
    return PanelScreen(board, shell, TimelinePanel(board).draw)
