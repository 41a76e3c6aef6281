"""The explorer: the same widget in JupyterLab and in the dashboard."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import Any

from markupsafe import Markup

from pizzabattle.core.canvas import Canvas
from pizzabattle.core.game import Player
from pizzabattle.core.markup import el
from pizzabattle.core.new_game import new_game
from pizzabattle.core.study import Study
from pizzabattle.core.text import LANGUAGES, catalogue
from pizzabattle.ui.parts import Part
from pizzabattle.ui.visit import Visit

NAV = ("class", "learn", "play", "analyse", "teach", "rules")


class Explorer(Part):
    """The whole explorer for `study`. Clicks and code act on that same study."""

    def __init__(self, study: Study, page: str, whole_page: bool = False, **options: Any) -> None:
        self._opening = page, whole_page
        super().__init__(study, **options)

    def _build(self) -> None:
        self._visit = self._new_visit()

    def _new_visit(self) -> Visit:
        return Visit(self._sitting, self._shell, *self._opening)

    def _greet(self, values: dict[str, str]) -> None:
        self._visit.arrive(values)

    def _draw(self, canvas: Canvas) -> Markup:
        visit = self._visit
        drawn = visit.page(visit.at).draw(canvas)
        page = el(".page", drawn, data_page=visit.at, role="main" if visit.whole_page else None)
        troubles = (
            el(
                "p.trouble.lost-line",
                canvas.t("lost-page" if visit.whole_page else "lost-kernel"),
                role="alert",
            ),
            el("p.trouble.not-kept-line", canvas.t("kept-failed"), role="alert"),
        )
        return el(
            ".explorer",
            troubles,
            self._awning(canvas),
            page,
            visit.autosave.timer(canvas),
            cls={"whole-page": visit.whole_page},
        )

    def _awning(self, canvas: Canvas) -> Markup:
        visit, t, button = self._visit, canvas.t, canvas.button

        def link(page: str) -> Markup:
            here = page == visit.at and "page"
            return button("", f"go {page}", partial(visit.go, page), t(f"page-{page}"), aria_current=here)

        logo = (
            el("svg", el("use", href="#pb-logo"), aria_hidden=True),
            el("span", "Pizza", el("em", "Battle")),
        )
        title = el("h1", button("", "go home", partial(visit.go, "home"), logo, aria_label="PizzaBattle"))
        pages = el("nav", (link(page) for page in NAV if visit.has_page(page)), aria_label=t("page-label"))
        actions = (
            button("", "new game", visit.new_games.choose, t("new-game")),
            button("", "players", visit.new_games.reseat, t("players")),
            visit.files.open_control(canvas),
            button("", "save", visit.files.save, t("save")),
            button("", "share table", visit.share, t("share-title")),
        )
        tongues = (self._language_button(canvas, other) for other in LANGUAGES if other != t.language)
        return el("header.awning", title, pages, el(".file", actions), tongues)

    def _language_button(self, canvas: Canvas, language: str) -> Markup:
        name, choose = catalogue(language)("language-name"), partial(self._shell.choose_language, language)
        about = {"lang": language, "title": name, "aria-label": f"{language.upper()}: {name}"}
        return canvas.button(".language", f"language {language}", choose, language.upper(), about)


def explore(
    study: Study | None = None,
    *,
    players: Sequence[str | Player] | None = None,
    all_cards: bool | None = None,
    language: str | None = None,
) -> Explorer:
    """The explorer for a study, or else its first screen.

    `players` says who plays each seat: "person", the name of a computer player, or a function. Without it
    one person plays every seat. `all_cards` shows every hand and the whole fridge.
    """
    page = "play" if study or players else "home"
    return Explorer(study or new_game(), page=page, players=players, all_cards=all_cards, language=language)
