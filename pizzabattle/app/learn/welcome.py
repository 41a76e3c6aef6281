"""A newcomer's guided game: one lesson, apart from the course, which ends with what to do next."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import Any

from markupsafe import Markup

from pizzabattle.app.learn.lesson_table import LessonTable
from pizzabattle.app.play.new_games import NewGames
from pizzabattle.app.router import Page, Router, no_such_page
from pizzabattle.app.shell import Shell
from pizzabattle.i18n.text import Catalogue
from pizzabattle.registry import games
from pizzabattle.render.canvas import Canvas
from pizzabattle.render.markup import el, glyph
from pizzabattle.spec.game_spec import AnySpec
from pizzabattle.teaching.attempt import Attempt, Bookmark
from pizzabattle.teaching.course import guided_game, has_guided_game


def guided_table(spec: AnySpec, shell: Shell, leave: Callable[[], None]) -> LessonTable:
    return LessonTable(Attempt(guided_game(spec)), shell, leave, lambda: None, "welcome")


def ending(t: Catalogue, attempt: Attempt, *onward: Any) -> Markup:
    return el(
        ".lesson-end.won",
        el("i", glyph("flag"), aria_hidden=True),
        el("h2", t("welcome-won")),
        el("p", t.own(attempt.lesson.about.summary)),
        onward,
        role="status",
    )


class WelcomePage(Page):
    """It is played beside the study on the table. A place names a game other than that study's."""

    def __init__(self, shell: Shell, router: Router, new_games: NewGames) -> None:
        self.shell, self.router, self.new_games, self.study = shell, router, new_games, new_games.study
        self._places = shell.storage.slot("welcome places", dict[str, Bookmark], "tab")
        self._table: LessonTable | None = None

    @property
    def table(self) -> LessonTable:
        assert self._table
        return self._table

    @property
    def place(self) -> str:
        spec = self._table.attempt.spec if self._table else self.study.spec
        return "" if spec is self.study.spec else spec.id

    def enter(self, place: str) -> None:
        """A game that this tab left half played goes on from there."""
        spec = games().get(place or self.study.spec.id)
        if not (spec and has_guided_game(spec)):
            raise no_such_page()
        self._table = guided_table(spec, self.shell, partial(self.router.go, "home"))
        if bookmark := (self._places.get() or {}).get(spec.id):
            self._table.attempt.resume(bookmark)

    def update(self) -> None:
        if not self._table:
            self.enter("")
        self.table.update()
        attempt, places = self.table.attempt, self._places.get() or {}
        places.pop(attempt.spec.id, None)
        self._places.put(places if attempt.finished else places | {attempt.spec.id: attempt.bookmark})

    def draw(self, canvas: Canvas) -> Markup:
        t, attempt = canvas.t, self.table.attempt
        if not attempt.finished:
            return self.table.draw(canvas)

        def page(name: str, address: str) -> Markup:
            go = partial(self._turn_to, address)
            return canvas.button(".pill", f"welcome {name}", go, t(f"welcome-{name}"))

        play = partial(self.new_games.easy_game, attempt.spec)
        return ending(
            t,
            attempt,
            canvas.button(".pill.main", "welcome play", play, t("welcome-play"), glyph("right")),
            el(".buttons", page("learn", "learn/"), attempt.spec.load_rulebook and page("aid", "rules/aid")),
            canvas.button(".link", "welcome again", partial(self.enter, self.place), t("welcome-again")),
        )

    def _turn_to(self, address: str) -> None:
        go = partial(self.router.go, address)
        if self.place:
            self.new_games.switch_game(self.place, go)
        else:
            go()
