"""The Analyse page: the board for the visit's study, and the ways to put a position on it."""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache, partial
from typing import Any

from markupsafe import Markup

from pizzabattle.analysis.positions import hard_positions
from pizzabattle.core.canvas import Canvas
from pizzabattle.core.markup import el, glyph, join
from pizzabattle.core.registry import has_part
from pizzabattle.core.scene import Scene
from pizzabattle.core.text import phrase
from pizzabattle.ui.analysis.best_panel import BestPanel
from pizzabattle.ui.analysis.comparison import Comparison
from pizzabattle.ui.analysis.desk import Desk
from pizzabattle.ui.analysis.review_panel import ReviewPanel
from pizzabattle.ui.analysis.supposed import supposed
from pizzabattle.ui.analysis.what_if_panel import WhatIfPanel
from pizzabattle.ui.board_page import BoardPage, Panel
from pizzabattle.ui.moves_panel import MovesPanel
from pizzabattle.ui.visit import Visit

_listed = lru_cache(hard_positions)
"""Only for their words: a position that is opened is read afresh."""


class _Framed:
    """A panel between the parts that all the tabs share."""

    def __init__(self, panel: Panel, frame: Callable[[Scene[Any], Markup], Markup]) -> None:
        self.name, self.panel, self.frame = panel.name, panel, frame

    def draw(self, scene: Scene[Any]) -> Markup:
        return self.frame(scene, self.panel.draw(scene))


class AnalysePage:
    def __init__(self, visit: Visit) -> None:
        self.visit, self.study, shell = visit, visit.study, visit.shell
        self.desk = desk = Desk(visit.sitting)
        self.review, self.comparison = ReviewPanel(desk, shell), Comparison(desk, shell)
        panels = MovesPanel(desk, shell), WhatIfPanel(desk, shell), BestPanel(desk), self.review
        self.board = BoardPage(desk, shell, [_Framed(panel, self._frame) for panel in panels])
        self._begun = not visit.whole_page

    def show(self, tab: str) -> None:
        """Come to this page, with a tab in front."""
        self.board.tab, self.board.front, self._begun = tab, "table" if tab == "moves" else "side", True
        self.visit.go("analyse")

    def draw(self, canvas: Canvas) -> Markup:
        t = canvas.t
        if not self._begun and not self.study.edits:
            return el(".home.analyse-start", el("h2", t("analyse-headline")), self._ways(canvas))
        self.desk.follow()
        closing = canvas.button(".pill.main", "review", partial(self.show, "review"), t("review-open"))
        return self.board.draw(canvas, closing=closing, on_move=self._play)

    def _play(self, move: Any) -> None:
        if self.review.trial:
            self.review.trial.hear(move)
        self.desk.play(move)

    def _frame(self, scene: Scene[Any], panel: Markup) -> Markup:
        t, button, visit = scene.t, scene.canvas.button, self.visit
        others = partial(visit.shell.show, phrase("analyse-headline"), self._ways, ".widest")
        compare = self.comparison.open if len(self.comparison.places()) > 1 else None
        tools = (
            button(".pill.quiet", "positions", others, t("analyse-positions")),
            self._has("editor") and button(".pill.quiet", "edit", self._edit, t("analyse-edit")),
            self._has("check")
            and button(".pill.quiet", "check", partial(self._go, "check"), t("analyse-check")),
            button(".pill.quiet", "compare", compare, t("analyse-compare"), title=t("compare-title")),
            button(".pill.quiet", "go lab", partial(self._go, "lab"), t("analyse-lab"), title=t("page-lab")),
        )
        return join(supposed(scene, self.desk), panel, el(".analyse-tools", tools))

    def _ways(self, canvas: Canvas) -> Markup:
        t = canvas.t

        def door(name: str, sign: str, enter: Callable[[], object]) -> Markup:
            words = el("b", t(f"analyse-door-{name}")), el("span", t(f"analyse-door-{name}-text"))
            return canvas.button(".door", f"door {name}", enter, glyph(sign), words)

        doors = (
            self._has("editor") and door("editor", "add", partial(self._go, "editor")),
            self._has("check") and door("check", "tick", partial(self._go, "check")),
            door("table", "eye", self._use_table),
            door("lab", "spark", partial(self._go, "lab")),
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

    def _has(self, page: str) -> bool:
        return has_part(self.study.game, f"drawing.{page}")

    def _use_table(self) -> None:
        self.visit.shell.close()
        self._begun = True

    def _go(self, page: str) -> None:
        self.visit.shell.close()
        self.visit.go(page)

    def _edit(self) -> None:
        self.visit.page("editor").edit(self.study.state, self.desk)

    def _open(self, name: str) -> None:
        self.visit.files.replace(hard_positions(self.study.game.id)[name], partial(self.show, "moves"))
