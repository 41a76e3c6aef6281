"""The widget that every explorer and part is: markup goes out in one trait, and clicks come back."""

from __future__ import annotations

import logging
from collections.abc import Callable
from threading import RLock
from typing import Any

import msgspec
from anywidget import AnyWidget
from traitlets import Unicode

from pizzabattle.core.artist import styles, symbols
from pizzabattle.core.canvas import Canvas
from pizzabattle.core.errors import GameError
from pizzabattle.core.markup import el
from pizzabattle.core.registry import games
from pizzabattle.core.text import catalogue, phrase
from pizzabattle.ui.assets import app_styles, widget_script
from pizzabattle.ui.shell import Crash, Shell

log = logging.getLogger("pizzabattle")

_ARTISTS = [game.artist for game in games().values()]


class Message(msgspec.Struct):
    """From the browser, and so not trusted. `key` names a control, or is `hello`, `stored` or a `beat`."""

    key: str
    values: dict[str, str] = {}


class Surface(AnyWidget):
    _esm = widget_script(symbols(*_ARTISTS))
    _css = styles(*_ARTISTS) + app_styles()
    html = Unicode().tag(sync=True)

    def __init__(self, shell: Shell) -> None:
        super().__init__()
        self.layout.width = "100%"
        self._shell = shell
        self._canvas = Canvas(catalogue(shell.language))
        # A cell's code and a click can arrive on different threads.
        self._lock = RLock()
        self._answering = False
        self.on_msg(lambda _widget, content, _buffers: self._receive(content))

    def _draw(self, canvas: Canvas) -> Any:
        raise NotImplementedError

    def _style(self) -> str | None:
        """The style of both the page and what lies over it."""
        return None

    def _greet(self, values: dict[str, str]) -> None:
        """Hear of the browser's `language`, its address's `hash`, and what it has stored."""
        self._shell.meet(values)

    def _redraw(self) -> None:
        with self._lock:
            if self._answering:
                return
            canvas = Canvas(catalogue(self._shell.language))
            page = el(
                ".frame",
                self._draw(canvas),
                inert=self._shell.dialog is not None,
                lang=canvas.t.language,
                style=self._style(),
            )
            over = el(".overlays", self._shell.overlays(canvas), lang=canvas.t.language, style=self._style())
            self._canvas, self.html = canvas, "".join((page, over))
            while self._shell.outbox:
                self.send(self._shell.outbox.pop(0))

    def _receive(self, content: Any) -> None:
        try:
            message = msgspec.convert(content, Message)
        except msgspec.ValidationError:
            return
        if message.key == "beat":
            self.send({"beat": True})
            if message.values.get("length") != str(len(self.html)):
                self.send_state("html")
            return
        # A field's limit can cut an emoji in half, and the half that is left could never be saved.
        values = {name: text.encode(errors="replace").decode() for name, text in message.values.items()}
        with self._lock:
            # A key that is no longer on the page is a late click, and does nothing.
            news: dict[str, Callable[[dict[str, str]], object]]
            news = {"hello": self._greet, "stored": self._shell.stored.update}
            handler = news.get(message.key) or self._canvas.handlers.get(message.key)
            if handler is None:
                return
            if not message.key.startswith(("tick", "stored")):
                self._shell.tell(None)
            self._answering = True
            self._guarded(lambda: handler(values))
            self._answering = False
            if not self._guarded(self._redraw):
                self._show_notice_alone()

    def _guarded(self, action: Callable[[], object]) -> bool:
        """Voila shows no traceback, so every failure becomes a notice. The tests fail on the log's entry."""
        try:
            action()
        except GameError as error:
            self._shell.tell(error)
        except Exception as error:
            log.exception("A control failed")
            self._shell.tell(Crash(phrase("error-unexpected", fault=type(error).__name__)))
        else:
            return True
        return False

    def _show_notice_alone(self) -> None:
        """When the page cannot be drawn, the last one that could stays, with its controls."""
        self._shell.close()
        self.html = self.html.rpartition('<div class="overlays"')[0] + str(
            el(".overlays", self._shell.overlays(self._canvas), lang=self._shell.language)
        )
