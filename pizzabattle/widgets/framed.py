"""A widget among a notebook's others. Those of one study share a keeper, and those of one cell a bar."""

from __future__ import annotations

from collections.abc import Callable
from itertools import count
from typing import Any, ClassVar
from weakref import WeakSet

import msgspec
from traitlets import Int, observe

from pizzabattle.app.app import App, Screen
from pizzabattle.app.board.board import Board
from pizzabattle.app.effects import Effect
from pizzabattle.app.frame import Bar, Frame, Shape
from pizzabattle.app.keeper import Keeper
from pizzabattle.app.shell import Shell
from pizzabattle.app.storage import Storage
from pizzabattle.app.unfinished import Unfinished
from pizzabattle.study.study import Study
from pizzabattle.widgets.adapter import AppWidget
from pizzabattle.widgets.cells import KeptFile, cell_name, is_published, this_run

_living: WeakSet[Framed] = WeakSet()
_numbers = count()


class Framed(AppWidget):
    _shape: ClassVar[Shape]
    _keeps: ClassVar[bool] = True
    """False where the moves are a learner's tries, on a copy."""
    _has_table: ClassVar[bool] = False
    _rank: ClassVar[int] = 1
    """Of one cell's widgets, the first of the highest rank draws the bar."""

    height = Int(
        None, min=80, allow_none=True, help="In pixels. What is shown is drawn smaller if it must be."
    )

    def __init__(self, board: Board, shell: Shell, screen: Callable[[Bar], Screen], **traits: Any) -> None:
        self.study, self._run, self._greeted = board.study, this_run(), False
        self._number = next(_numbers)
        self._keeper = self._keeper_of(board.study) if self._keeps else None
        shell.storage.prefix = f"{cell_name(board.study, 'widget')} "
        bar = Bar(board, shell, self._keeper)
        inner, unfinished = screen(bar), None
        if inner.work_pages and not is_published():  # A published page's tab holds that work.
            unfinished = Unfinished(inner.work_pages, KeptFile(cell_name(board.study, "work")))
        self._frame = Frame(inner, bar, self._shape, self._leads, unfinished)
        super().__init__(App(board.study, shell, self._frame), **traits)
        _living.add(self)

    def close(self) -> None:
        _living.discard(self)
        super().close()

    @observe("height")
    def _resize(self, change: Any) -> None:
        self._frame.height = change.new or self._shape.height
        self._refresh()

    @property
    def _drawn_height(self) -> int:
        return self._frame.height or self._still_height

    @property
    def _of_the_study(self) -> list[Framed]:
        return [each for each in _living if each.study is self.study]

    def _keeper_of(self, study: Study) -> Keeper:
        self._tab: Storage | None
        for other in self._of_the_study:
            if other._keeper:
                self._tab = other._tab
                return other._keeper
        name = cell_name(study, "study")

        def send(effect: Effect) -> None:
            shown = (each for each in _living if each.study is study and each._greeted)
            if widget := next(shown, None):
                widget._send_effect(msgspec.to_builtins(effect))

        self._tab = Storage(send) if is_published() else None
        shelf = self._tab.slot(f"page {name}", str, "tab") if self._tab else KeptFile(name)
        return Keeper(study, shelf, resumes=self._tab is not None)

    def _leads(self) -> bool:
        beside = [each for each in {self, *self._of_the_study} if each._run == self._run]
        shown = [each for each in beside if each._greeted and each._shown] or beside
        return self is min(shown, key=lambda each: (-each._rank, each._number))

    def _heard(self, key: str, content: Any) -> None:
        keeper, revision = self._keeper, self.study.revision
        offers = keeper and [*keeper.offers]
        self._greeted |= key == "hello"
        lists_slots = key in ("hello", "stored in all") and isinstance(content.get("values"), dict)
        if lists_slots and keeper and self._tab:
            browser = {name: str(text) for name, text in content["values"].items()}
            if key == "hello":
                self._tab.meet(browser, own_tab=True)
            else:
                self._tab.make_good(browser)
        super()._heard(key, content)
        notice = self._app.shell.notice
        if keeper and key != "hello" and self.study.revision != revision:
            self._app.guarded(lambda: keeper.clicked(by_hand=not key.startswith("tick")))
        if unfinished := self._frame.unfinished:
            self._app.guarded(unfinished.keep)
        if self._app.shell.notice is not notice:
            self._refresh()
        if key == "hello" or (keeper and keeper.offers != offers):
            for other in self._of_the_study:
                if other is not self and other._shown:
                    other._refresh()
