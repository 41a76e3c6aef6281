"""The first screen."""

from __future__ import annotations

from collections.abc import Callable

from markupsafe import Markup

from pizzabattle.core.canvas import Canvas
from pizzabattle.core.markup import el, glyph
from pizzabattle.ui.visit import Visit


class HomePage:
    def __init__(self, visit: Visit) -> None:
        self.new_games = visit.new_games

    def draw(self, canvas: Canvas) -> Markup:
        t, game = canvas.t, self.new_games.sitting.study.game

        def door(name: str, sign: str, enter: Callable[[], object], style: str = "") -> Markup:
            return canvas.button(
                f".door{style}",
                name,
                enter,
                glyph(sign),
                el("b", t(f"home-{name}")),
                el("span", t(f"home-{name}-text")),
            )

        doors = (
            door("first-game", "play", self.new_games.first_game, ".main"),
            door("demo", "eye", self.new_games.demo),
            door("choose", "add", self.new_games.choose),
        )
        words = el("div", el("h2", t(f"{game.id}-headline")), el("p", t(f"{game.id}-pitch")))
        hero = el(".hero", words, game.artist.cover(t))
        return el(".home", hero, el(".doors", doors), el("p.credit", t(f"{game.id}-credit")))
