"""The pages and the way between them. An address is a page's name and a place on it: `rules/attack`."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from functools import partial
from types import MappingProxyType
from typing import Any

from markupsafe import Markup

from pizzabattle.engine.errors import GameError
from pizzabattle.i18n.text import Catalogue, phrase
from pizzabattle.render.canvas import Canvas


class Page(ABC):
    has_own_games = False
    """They are not the study on the table, so the buttons for that would mislead."""

    @abstractmethod
    def draw(self, canvas: Canvas) -> Markup: ...

    def update(self) -> None:  # noqa: B027
        """Catch up with whatever has changed. It runs before each drawing of this page."""

    @property
    def place(self) -> str:
        """What is open on the page, such as a lesson. It is empty for the page's front."""
        return ""

    def enter(self, place: str) -> None:
        """Show a place. Raises `GameError` if there is no such place."""
        if place:
            raise no_such_page()

    def title(self, t: Catalogue) -> str | None:
        """The name of the place."""
        return None

    @property
    def dismiss(self) -> Callable[[], object] | None:
        """Closes what covers the page, such as the presenter. Back does that before it leaves."""
        return None


def no_such_page() -> GameError:
    return GameError(phrase("page-unknown"))


class Router:
    def __init__(
        self, at: str, pages: Mapping[str, Callable[[], Page]], href: Callable[[str], str | None]
    ) -> None:
        """A visitor can reach these `pages` and no others. `href` says where a link to an address leads."""
        self.at, self.pages, self.href = at, MappingProxyType(pages), href

    @property
    def page(self) -> Page:
        return self.pages[self.at]()

    @property
    def address(self) -> str:
        return f"{self.at}/{self.page.place}"

    def go(self, address: str) -> None:
        """`rules` is that page as it was left, `rules/` is its front, and `rules/attack` a place on it."""
        name, exact, place = address.partition("/")
        if name not in self.pages:
            raise no_such_page()
        if exact:
            self.pages[name]().enter(place)
        self.at = name

    def link(self, canvas: Canvas, style: str, key: str, address: str, *parts: Any, **more: Any) -> Markup:
        return canvas.link(style, key, self.href(address), partial(self.go, address), *parts, **more)
