"""One visitor's explorer: the study, the pages, and the way from one to another."""

from __future__ import annotations

from collections.abc import Mapping
from functools import partial
from pkgutil import resolve_name
from typing import Any, Protocol

from markupsafe import Markup

from pizzabattle.core.canvas import Canvas
from pizzabattle.ui.files import Files
from pizzabattle.ui.new_games import NewGames
from pizzabattle.ui.shell import Shell
from pizzabattle.ui.sitting import Sitting

# Each is loaded on its first visit, so that the first screen comes quickly.
PAGES = {
    "home": "pizzabattle.ui.home:HomePage",
    "play": "pizzabattle.ui.play_page:PlayPage",
    "editor": "pizzabattle.ui.editor_page:EditorPage",
    "check": "pizzabattle.ui.check_page:CheckPage",
}


class Page(Protocol):
    def __init__(self, visit: Visit) -> None: ...

    def draw(self, canvas: Canvas) -> Markup: ...


class Visit:
    def __init__(self, sitting: Sitting, shell: Shell, page: str, whole_page: bool) -> None:
        self.sitting, self.shell, self.study = sitting, shell, sitting.study
        self.at = page
        self.whole_page = whole_page
        """A dashboard, rather than a widget in a notebook."""
        self.browser: Mapping[str, str] = {}
        """What the browser said on arrival: `language`, `address`, `hash`, and `stored NAME`."""
        self.files = Files(sitting, shell, partial(self.go, "play"))
        self.new_games = NewGames(self.files)
        self._pages: dict[str, Page] = {}

    def arrive(self, browser: Mapping[str, str]) -> None:
        self.browser = browser
        self.shell.adopt_language(browser)

    def go(self, page: str) -> None:
        self.at = page

    def page(self, name: str) -> Any:
        if name not in self._pages:
            self._pages[name] = resolve_name(PAGES[name])(self)
        return self._pages[name]
