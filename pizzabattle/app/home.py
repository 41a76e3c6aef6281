"""The first screen: one way in, and the other doors folded away."""

from __future__ import annotations

from functools import partial

from markupsafe import Markup

from pizzabattle.app.files import Files
from pizzabattle.app.homework.kept import KeptHomework
from pizzabattle.app.play.new_games import NewGames
from pizzabattle.app.router import Page, Router
from pizzabattle.registry import FRONT_DOOR, games
from pizzabattle.render.canvas import Canvas
from pizzabattle.render.markup import el, glyph, join, state
from pizzabattle.teaching.course import has_guided_game


class HomePage(Page):
    def __init__(self, router: Router, files: Files, new_games: NewGames, homework: KeptHomework) -> None:
        self.study, self.host, self.router = files.study, files.shell.host, router
        self.files, self.new_games, self.homework = files, new_games, homework
        self.unfolded = False

    def draw(self, canvas: Canvas) -> Markup:
        t, game = canvas.t, self.study.spec
        pitch = el("h2", t(f"{game.id}-headline")), el("p", t(f"{game.id}-pitch")), self._way_in(canvas)
        hero = el(".hero", el("div", pitch), game.artist.cover(t))
        homework = self.router.link(canvas, ".pill.main", "go homework", "homework/", t("homework-mine"))
        unsaved = self.host.recent(canvas, "home"), self.files.undo_control(canvas)
        toggle, more = partial(setattr, self, "unfolded", not self.unfolded), (t("home-more"), glyph("down"))
        return el(
            ".home",
            hero,
            el(".more-pages", bool(self.homework.titles()) and homework, unsaved),
            (self._other_game(canvas, id) for id in games() if id != game.id),
            canvas.button(".pill.quiet.unfold", "more", toggle, more, aria_expanded=state(self.unfolded)),
            el(".folded", self._doors(canvas), self._side_doors(canvas), hidden=not self.unfolded),
            el("p.credit", t(f"{game.id}-credit")),
        )

    def _way_in(self, canvas: Canvas) -> Markup:
        if not has_guided_game(self.study.spec):
            return el(".buttons", self._first_game(canvas, ".pill.way-in"))
        words = glyph("play"), canvas.t("home-welcome")
        start = self.router.link(canvas, ".pill.way-in", "welcome", "welcome/", words)
        return join(el(".buttons", start), el("p.way-in-text", canvas.t("home-welcome-text")))

    def _first_game(self, canvas: Canvas, style: str) -> Markup:
        return canvas.button(style, "first-game", self.new_games.first_game, canvas.t("home-first-game"))

    def _doors(self, canvas: Canvas) -> Markup:
        def words(name: str, sign: str) -> Markup:
            return join(
                glyph(sign), el("b", canvas.t(f"page-{name}")), el("span", canvas.t(f"home-{name}-text"))
            )

        def door(name: str, sign: str) -> Markup:
            return self.router.link(canvas, ".door", f"door {name}", name, words(name, sign))

        return el(
            ".doors",
            door("learn", "flag"),
            self.study.spec.load_puzzles and door("practise", "tick"),
            canvas.button(".door", "door play", self.new_games.choose, words("play", "play")),
            door("analyse", "search"),
            "teach" in self.router.pages and door("teach", "note"),
        )

    def _side_doors(self, canvas: Canvas) -> Markup:
        t, game, link = canvas.t, self.study.spec, partial(self.router.link, canvas, ".pill")
        offered = {"record": game.load_recording, "score-pad": game.load_score_pad, "lab": game.load_lab}
        beside = (el("a.pill", t(f"dashboard-{name}"), href=name) for name in self.host.dashboards)
        return el(
            ".more-pages",
            has_guided_game(game) and self._first_game(canvas, ".pill"),
            canvas.button(".pill", "demo", self.new_games.demo, t("home-demo")),
            game.load_rulebook and link("go aid", "rules/aid", t("aid-ready")),
            (link(f"go {page}", page, t(f"page-{page}")) for page in offered if offered[page]),
            game.id == FRONT_DOOR and beside,
        )

    def _other_game(self, canvas: Canvas, id: str) -> Markup:
        switch = partial(self.new_games.switch_game, id, partial(self.router.go, "home"))
        words = el("b", canvas.t("home-other-game", game=canvas.t(f"{id}-title"))), canvas.t(f"{id}-tagline")
        return canvas.button(".pill.other-game", f"game {id}", switch, words, glyph("right"))
