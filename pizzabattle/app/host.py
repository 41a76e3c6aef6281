"""Where an App lives: a notebook, a dashboard's tab or a classroom. Its host says what it may offer."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from pizzabattle.engine.game import Json
from pizzabattle.render.canvas import Canvas

if TYPE_CHECKING:
    from pizzabattle.app.router import Page

PUPILS_PAGES = (
    *("home", "welcome", "learn", "practise", "homework", "play", "analyse", "rules"),
    *("editor", "record", "check", "score-pad", "cards", "lab"),
)
EVERY_PAGE = (*PUPILS_PAGES, "teach")
"""The Teach page offers every answer of the served course, so a pupil does not get it."""


@dataclass(frozen=True, kw_only=True)
class Host:
    """By default that of a single panel in a notebook, which leads nowhere."""

    pages: tuple[str, ...] = ()
    """The explorer's pages that a visitor can reach."""
    own_pages: Mapping[str, Callable[[], Page]] = field(default_factory=dict)
    """Pages that the host adds."""
    first: str = "home"
    whole_page: bool = False
    """It has the browser's tab to itself."""
    own_tab: bool = False
    """A reload starts it afresh, so the tab must hold its work. In a notebook the process does."""

    course: str | None = None
    """A file or a folder to serve as the course."""
    cards: str | Json | None = None
    """The card set to serve, or the place of its files."""
    dashboards: tuple[str, ...] = ()
    """The notebooks that are published beside this page."""

    site: str = ""
    """A published site, to which links lead before any other address."""
    address: Callable[[], str] | None = None
    """Where links lead. A notebook's address opens no link, and may hold its token."""
    href: Callable[[str], str | None] = lambda address: None
    """Where a link to one of the pages leads."""
    recent: Callable[[Canvas, str], Any] = lambda canvas, page: None
    """Draws, for a page, the studies that other tabs left unsaved."""
    audience: Callable[[], Any] = lambda: None
    """Gives the presenter's `Audience`, if pupils follow it."""
