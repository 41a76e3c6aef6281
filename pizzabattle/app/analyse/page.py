"""The Analyse page: the board for the study, and the ways to put a position on it."""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache, partial

from markupsafe import Markup

from pizzabattle.analysis.positions import hard_positions
from pizzabattle.analysis.review import Review
from pizzabattle.app.analyse.best_panel import BestPanel
from pizzabattle.app.analyse.comparison import Comparison
from pizzabattle.app.analyse.review_panel import ReviewPanel
from pizzabattle.app.analyse.what_if_panel import WhatIfPanel
from pizzabattle.app.board.analysis_board import AnalysisBoard
from pizzabattle.app.board.board import Board
from pizzabattle.app.board.moves_panel import MovesPanel
from pizzabattle.app.board.page import BoardPage, Panel
from pizzabattle.app.board.supposed import supposed
from pizzabattle.app.board.win_bar import WinBar
from pizzabattle.app.files import Files
from pizzabattle.app.job import Job
from pizzabattle.app.router import Page, Router
from pizzabattle.app.shell import Drawing, Shell
from pizzabattle.engine.game import View
from pizzabattle.i18n.text import Catalogue, phrase
from pizzabattle.render.canvas import Canvas, Values
from pizzabattle.render.fields import is_ticked, tick_box
from pizzabattle.render.markup import el, glyph, join
from pizzabattle.render.scene import Scene

_listed = lru_cache(hard_positions)
"""Only for their words: a position that is opened is read afresh."""


class _Framed:
    """A panel between the parts that all the tabs share."""

    def __init__(self, panel: Panel, frame: Callable[[Scene[View], Markup], Markup]) -> None:
        self.name, self.panel, self.frame = panel.name, panel, frame

    def draw(self, scene: Scene[View]) -> Markup:
        return self.frame(scene, self.panel.draw(scene))


class AnalysePage(Page):
    """`edit` takes a board's position to the editor."""

    def __init__(
        self,
        table: Board,
        shell: Shell,
        router: Router,
        files: Files,
        edit: Callable[[Board], object],
        reviewing: Job[Review],
        after_review: Drawing,
        table_is_bare: Callable[[], bool],
    ) -> None:
        self.study, self.shell, self.router, self.files, self.edit = table.study, shell, router, files, edit
        self.board = board = AnalysisBoard(table.study, table.runner)
        self.review, self.comparison = (
            ReviewPanel(board, shell, reviewing, after_review),
            Comparison(board, shell),
        )
        panels = MovesPanel(board, shell), WhatIfPanel(board, shell), BestPanel(board), self.review
        framed = [_Framed(panel, self._frame) for panel in panels]
        self.layout = BoardPage(board, shell, framed, win_bar=WinBar(board, lambda: board.deals))
        self._table_is_bare = table_is_bare
        self._choosing = shell.host.whole_page
        """It opens on the ways to get a position, unless a notebook has brought one."""

    @property
    def place(self) -> str:
        return "" if self.layout.tab == "moves" else self.layout.tab

    def title(self, t: Catalogue) -> str | None:
        return t(f"tab-{self.place}") if self.place else None

    def enter(self, place: str) -> None:
        """A place is a tab."""
        if place in self.layout.panels:
            self.layout.tab, self.layout.front = place, "table" if place == "moves" else "side"
            self._choosing = False
        else:
            super().enter(place)
            self.layout.tab = "moves"

    def update(self) -> None:
        self.board.update()
        self.review.update()

    def draw(self, canvas: Canvas) -> Markup:
        t = canvas.t
        if self._choosing and self._table_is_bare():
            return el(".home.analyse-start", el("h2", t("analyse-headline")), self._ways(canvas))
        closing = canvas.button(".pill.main", "review", partial(self.enter, "review"), t("review-open"))
        return self.layout.draw(canvas, closing=closing)

    @property
    def _has_check(self) -> bool:
        load = self.study.spec.load_editing
        return bool(load and load().check(self.study.state))

    def _frame(self, scene: Scene[View], panel: Markup) -> Markup:
        t, button, editable = scene.t, scene.canvas.button, self.study.spec.load_editing
        others = partial(self.shell.show, phrase("analyse-headline"), self._ways, ".widest")
        compare = self.comparison.open if len(self.comparison.places()) > 1 else None
        tools = (
            button(".pill.quiet", "positions", others, t("analyse-positions")),
            editable and button(".pill.quiet", "edit", partial(self.edit, self.board), t("analyse-edit")),
            self.study.chapter.start.noted is not None
            and button(".pill.quiet", "go record", partial(self._go, "record/moves"), t("record-resume")),
            self._has_check
            and button(".pill.quiet", "check", partial(self._go, "check"), t("analyse-check")),
            button(".pill.quiet", "compare", compare, t("analyse-compare"), title=t("compare-title")),
            bool(self.study.game.readings)
            and button(
                ".pill.quiet", "go lab", partial(self._go, "lab"), t("analyse-lab"), title=t("page-lab")
            ),
        )
        real = tick_box(t("analyse-real-cards"), "real", self.board.real_cards)
        option = el(".real-cards", real, scene.canvas.on_change("real cards", self._use_real_cards))
        return join(supposed(scene, self.board) or option, panel, el(".analyse-tools", tools))

    def _use_real_cards(self, values: Values) -> None:
        self.board.real_cards = is_ticked(values, "real")

    def _ways(self, canvas: Canvas) -> Markup:
        t = canvas.t

        def door(name: str, sign: str, enter: Callable[[], object]) -> Markup:
            words = el("b", t(f"analyse-door-{name}")), el("span", t(f"analyse-door-{name}-text"))
            return canvas.button(".door", f"door {name}", enter, glyph(sign), words)

        doors = (
            self.study.spec.load_editing and door("editor", "add", partial(self._go, "editor")),
            self.study.spec.load_recording and door("record", "note", partial(self._go, "record/")),
            self._has_check and door("check", "tick", partial(self._go, "check")),
            door("table", "eye", self._use_table),
            bool(self.study.game.readings) and door("lab", "spark", partial(self._go, "lab")),
        )
        ready = [
            canvas.button(
                ".door.hard",
                f"position {name}",
                partial(self._open, name),
                el("i", number, aria_hidden=True),
                el("b", t.own(study.title)),
                el("span", t.own(study.chapter.start.comment)),
            )
            for number, (name, study) in enumerate(_listed(self.study.game.id).items(), 1)
        ]
        return join(el(".doors", doors), bool(ready) and (el("h3", t("analyse-hard")), el(".doors", ready)))

    def _use_table(self) -> None:
        self.shell.close()
        self._choosing = False

    def _go(self, page: str) -> None:
        self.shell.close()
        self.router.go(page)

    def _open(self, name: str) -> None:
        self.files.replace(hard_positions(self.study.game.id)[name], partial(self.router.go, "analyse/moves"))
