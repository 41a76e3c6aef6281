"""The whole explorer as a widget: in a notebook, and as the page that Voila publishes."""

from __future__ import annotations

import asyncio
import os
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path

from pizzabattle.ai.tasks import Threads
from pizzabattle.app import explorer
from pizzabattle.app.app import App
from pizzabattle.app.dashboard.dashboard import Dashboard
from pizzabattle.app.frame import Shape
from pizzabattle.app.host import EVERY_PAGE, Host
from pizzabattle.engine.game import Player
from pizzabattle.study.starting import new_game
from pizzabattle.study.study import Study
from pizzabattle.widgets.adapter import AppWidget
from pizzabattle.widgets.framed import Framed
from pizzabattle.widgets.parts import prepare

GLANCE = 0.2
"""Seconds between two looks at a classroom."""


class Explorer(Framed):
    """The whole explorer, in a notebook."""

    _shape, _rank, _has_table = Shape(640, least=600, steps=False, bar=False), 0, True


class WholePage(AppWidget):
    """The explorer with a tab to itself."""


def explore(
    study: Study | None = None,
    *,
    players: Sequence[str | Player] | None = None,
    all_cards: bool | None = None,
    language: str | None = None,
    height: int | None = None,
) -> Explorer:
    """The explorer for a study, or else its first screen. Clicks and code act on that same study.

    `players` says who plays each seat: "person", the name of a computer player, or a function. Without it
    one person plays every seat. `all_cards` shows every hand and the whole fridge.
    """
    page, study = "play" if study or players else "home", study or new_game()
    shell = prepare(study, players, all_cards, language, pages=EVERY_PAGE, first=page)
    screen = explorer.Explorer(study, shell)
    return Explorer(screen.board, shell, lambda bar: screen, height=height)


def dashboard() -> WholePage:
    """The explorer as a page of its own, at its first screen."""
    given, host = os.environ, Host.served()
    if "PIZZABATTLE_ROOM" not in given:
        page = Dashboard(Threads(), host)
        return WholePage(App(page.study, page.shell, page))
    from pizzabattle.classroom.room import Room  # Only a classroom pays for loading it.
    from pizzabattle.classroom.screens import screen_for

    room = Room(Path(given["PIZZABATTLE_ROOM"]))
    visitor, key = given.get("HTTP_PIZZABATTLE_VISITOR", ""), given.get("HTTP_PIZZABATTLE_KEY", "")
    screen = screen_for(Threads(), host, room, visitor, key)
    widget = WholePage(App(screen.dashboard.study, screen.dashboard.shell, screen))
    _watch(widget, screen.news, heard=object())
    return widget


def _watch(widget: AppWidget, news: Callable[[], object], heard: object) -> None:
    """The kernel's loop keeps the time: a browser's timer would cost thirty pages a message a glance."""
    try:
        if (now := news()) != heard:
            heard = now
            widget._refresh()
    finally:
        with suppress(RuntimeError):  # Outside a kernel there is no loop.
            asyncio.get_running_loop().call_later(GLANCE, _watch, widget, news, heard)
