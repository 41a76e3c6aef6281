"""The stand: a loop until someone touches it, and then the guided game until nobody does."""

from __future__ import annotations

from functools import partial

from markupsafe import Markup

from pizzabattle.app.app import Screen
from pizzabattle.app.kiosk.loop import Loop
from pizzabattle.app.learn.lesson_table import LessonTable
from pizzabattle.app.learn.welcome import ending, guided_table
from pizzabattle.app.shell import Shell
from pizzabattle.i18n.text import LANGUAGES, catalogue
from pizzabattle.render.canvas import Canvas
from pizzabattle.render.markup import el, glyph, join
from pizzabattle.spec.game_spec import AnySpec
from pizzabattle.teaching.course import guided_game

PATIENCE = 60_000
"""Milliseconds without a touch, after which the visitor is taken to have gone."""


class Stand(Screen):
    def __init__(self, spec: AnySpec, shell: Shell) -> None:
        self.spec, self.shell, self._language = spec, shell, shell.language
        self.loop = Loop(guided_game(spec))
        self.table: LessonTable | None = None
        self._changes = 0

    def start(self) -> None:
        # Nobody carries out the effects of a shell of its own, so nothing can be stored.
        self.table = guided_table(self.spec, Shell(self.shell.runner), self.reset)

    def reset(self) -> None:
        """Forget the visitor."""
        self.table, self.loop.at, self.shell.language = None, 0, self._language
        self.shell.tell(None)

    def update(self) -> None:
        self._changes += 1
        if self.table:
            self.table.update()

    def draw(self, canvas: Canvas) -> Markup:
        # A touch beside the controls starts a game too, or shows that its player is still there.
        touch = canvas.on("touch", (lambda: None) if self.table else self.start)
        shown = self._visit(canvas, self.table) if self.table else self._invitation(canvas)
        return el(
            ".explorer.whole-page.stand",
            el("p.trouble.lost-line", canvas.t("stand-lost"), role="alert"),
            el(".page", shown, data_page="kiosk", role="main"),
            touch,
        )

    def _invitation(self, canvas: Canvas) -> Markup:
        def start_in(language: str) -> None:
            self.shell.language = language
            self.start()

        def button(language: str) -> Markup:
            style = ".pill.main" if language == self._language else ".pill"
            words = glyph("play"), catalogue(language)("stand-touch")
            return canvas.button(
                style, f"start {language}", partial(start_in, language), words, lang=language
            )

        own_first = sorted(LANGUAGES, key=lambda language: language != self._language)
        return join(self.loop.draw(canvas), el(".come-and-play", map(button, own_first)))

    def _visit(self, canvas: Canvas, table: LessonTable) -> Markup:
        t, gone = canvas.t, canvas.after(PATIENCE, f"tick gone {self._changes}", self.reset)
        if not table.attempt.finished:
            return join(table.draw(canvas), gone)
        onward = (
            el("p", el("b", t("stand-next"))),
            canvas.button(".pill.main", "stand done", self.reset, t("stand-done")),
            canvas.button(".link", "welcome again", self.start, t("welcome-again")),
        )
        return join(ending(t, table.attempt, onward), gone)
