"""The first screen."""

from __future__ import annotations

from functools import partial

from markupsafe import Markup

from pizzabattle.app.files import Files
from pizzabattle.app.homework.kept import KeptHomework
from pizzabattle.app.play.new_games import NewGames
from pizzabattle.app.router import Page, Router
from pizzabattle.registry import FRONT_DOOR, games
from pizzabattle.render.canvas import Canvas
from pizzabattle.render.markup import el, glyph, join


class HomePage(Page):
    def __init__(self, router: Router, files: Files, new_games: NewGames, homework: KeptHomework) -> None:
        self.study, self.host, self.router = files.study, files.shell.host, router
        self.files, self.new_games, self.homework = files, new_games, homework

    def draw(self, canvas: Canvas) -> Markup:
        t, game, router = canvas.t, self.study.spec, self.router

        def words(name: str, sign: str) -> Markup:
            return join(glyph(sign), el("b", t(f"page-{name}")), el("span", t(f"home-{name}-text")))

        def door(name: str, sign: str, style: str = "") -> Markup:
            return router.link(canvas, f".door{style}", f"door {name}", name, words(name, sign))

        doors = (
            door("learn", "flag", ".main"),
            game.load_puzzles and door("practise", "tick"),
            canvas.button(".door", "door play", self.new_games.choose, words("play", "play")),
            door("analyse", "search"),
            "teach" in router.pages and door("teach", "note"),
        )
        quick = (
            canvas.button(
                ".pill", "first-game", self.new_games.first_game, glyph("play"), t("home-first-game")
            ),
            canvas.button(".pill", "demo", self.new_games.demo, glyph("eye"), t("home-demo")),
            game.load_rulebook
            and router.link(canvas, ".pill", "go aid", "rules/aid", glyph("stack"), t("aid-ready")),
        )
        pitch = el("h2", t(f"{game.id}-headline")), el("p", t(f"{game.id}-pitch")), el(".buttons", quick)
        hero = el(".hero", el("div", pitch), game.artist.cover(t))
        others = (self._other_game(canvas, id) for id in games() if id != game.id)
        offered = {"record": game.load_recording, "score-pad": game.load_score_pad, "lab": game.load_lab}
        links = (router.link(canvas, ".pill", f"go {p}", p, t(f"page-{p}")) for p in offered if offered[p])
        beside = (el("a.pill", t(f"dashboard-{name}"), href=name) for name in self.host.dashboards)
        more = el(".more-pages", links, game.id == FRONT_DOOR and beside)
        homework = router.link(canvas, ".pill.main", "go homework", "homework/", t("homework-mine"))
        unsaved = self.host.recent(canvas, "home"), self.files.undo_control(canvas)
        recent = el(".more-pages", bool(self.homework.titles()) and homework, unsaved)
        return el(
            ".home", hero, recent, el(".doors", doors), more, others, el("p.credit", t(f"{game.id}-credit"))
        )

    def _other_game(self, canvas: Canvas, id: str) -> Markup:
        switch = partial(self.new_games.switch_game, id, partial(self.router.go, "home"))
        words = el("b", canvas.t("home-other-game", game=canvas.t(f"{id}-title"))), canvas.t(f"{id}-tagline")
        return canvas.button(".pill.other-game", f"game {id}", switch, words, glyph("right"))
