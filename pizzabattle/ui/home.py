"""The first screen."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from markupsafe import Markup

from pizzabattle.core.canvas import Canvas
from pizzabattle.core.markup import el, glyph
from pizzabattle.core.new_game import new_game
from pizzabattle.core.registry import games, has_part
from pizzabattle.ui.sitting import PERSON
from pizzabattle.ui.visit import Visit

# Further pages: the key of each one's title, and the module that a game needs for it.
_MORE = {
    "score-pad": ("score-pad", "score_pad"),
    "lab": ("page-lab", "lab"),
}


class HomePage:
    def __init__(self, visit: Visit) -> None:
        self.visit = visit

    def draw(self, canvas: Canvas) -> Markup:
        t, visit, game = canvas.t, self.visit, self.visit.study.game

        def door(name: str, sign: str, enter: Callable[[], object], style: str = "") -> Markup:
            words = el("b", t(f"page-{name}")), el("span", t(f"home-{name}-text"))
            return canvas.button(f".door{style}", f"door {name}", enter, glyph(sign), words)

        doors = (
            door("learn", "flag", partial(visit.go, "learn"), ".main"),
            door("play", "play", visit.new_games.choose),
            door("analyse", "search", partial(visit.go, "analyse")),
            visit.has_page("teach") and door("teach", "note", partial(visit.go, "teach")),
        )
        quick = (
            canvas.button(
                ".pill", "first-game", visit.new_games.first_game, glyph("play"), t("home-first-game")
            ),
            canvas.button(".pill", "demo", visit.new_games.demo, glyph("eye"), t("home-demo")),
        )
        words = el("h2", t(f"{game.id}-headline")), el("p", t(f"{game.id}-pitch")), el(".buttons", quick)
        hero = el(".hero", el("div", words), game.artist.cover(t))
        others = (self._other_game(canvas, id) for id in games() if id != game.id)
        more = el(
            ".more-pages",
            (
                canvas.button(".pill", f"go {page}", partial(visit.go, page), t(title))
                for page, (title, module) in _MORE.items()
                if has_part(game, module)
            ),
        )
        recent = el(".more-pages", visit.autosave.recent(canvas))
        return el(
            ".home", hero, recent, el(".doors", doors), more, others, el("p.credit", t(f"{game.id}-credit"))
        )

    def _other_game(self, canvas: Canvas, id: str) -> Markup:
        def sit_down() -> None:
            self.visit.sitting.seat([PERSON, "rule-of-thumb"])
            self.visit.go("home")

        def switch() -> None:
            self.visit.files.replace(new_game(id), sit_down)

        words = el("b", canvas.t("home-other-game", game=canvas.t(f"{id}-title"))), canvas.t(f"{id}-tagline")
        return canvas.button(".pill.other-game", f"game {id}", switch, words, glyph("right"))
