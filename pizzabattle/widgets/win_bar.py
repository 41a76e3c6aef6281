"""The win bar as a widget, with its figure as a trait."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from markupsafe import Markup
from traitlets import Float

from pizzabattle.app.app import Screen
from pizzabattle.app.board import win_bar
from pizzabattle.app.board.board import Board
from pizzabattle.app.frame import Shape
from pizzabattle.app.panels import PanelScreen
from pizzabattle.app.shell import Shell
from pizzabattle.engine.errors import GameError
from pizzabattle.engine.game import View
from pizzabattle.i18n.text import phrase
from pizzabattle.render.markup import el
from pizzabattle.render.scene import Scene
from pizzabattle.study.study import Study
from pizzabattle.widgets.parts import Advising

if TYPE_CHECKING:
    from pandas import DataFrame


class _Awaited(Float):  # type: ignore[type-arg]
    """Reading it waits for the figure, so that code never gets that of an earlier move."""

    def get(self, obj: Any, cls: Any = None) -> Any:
        obj._catch_up()
        return super().get(obj, cls)


class WinBar(Advising):
    """The win chance of the seat whose knowledge is shown. Its trait `win` follows the stepping."""

    _shape, _rank, _still_width, _still_height = Shape(bar=False), -1, 340, 48

    win = _Awaited(None, allow_none=True, read_only=True, help="From 0 to 1, or None if no seat is shown.")

    def _screen(self, board: Board, shell: Shell) -> Screen:
        self._bar = bar = win_bar.WinBar(board)

        def draw(scene: Scene[View]) -> Markup:
            return el("section.side.short.win-alone", bar.draw(scene), bar.timer(scene.canvas))

        return PanelScreen(board, shell, draw)

    def _catch_up(self) -> None:
        with self._lock:
            question = self._bar.question
            win = self._bar.wait(question).value if question else None
        self.set_trait("win", win)

    def _tell(self) -> None:
        """Pass on a figure that is there already."""
        question = self._bar.question
        if not question or self._bar.settled(question):
            self._catch_up()

    def _follow(self, study: Study) -> None:
        # Off the page no timer will bring the figure, so whoever observes it must wait for it.
        if "win" in self._trait_notifiers and not (self._greeted and self._shown):
            self._catch_up()
        super()._follow(study)
        self._tell()

    def _heard(self, key: str, content: Any) -> None:
        super()._heard(key, content)
        self._tell()

    def _rows(self) -> DataFrame:
        from pandas import DataFrame

        if not (question := self._bar.question):
            raise GameError(phrase("win-bar-nobody"))
        win = self._bar.wait(question)
        figures = {"win": win.value, "win_low": win.low, "win_high": win.high}
        return DataFrame(figures, index=[question.seat]).rename_axis("seat")
