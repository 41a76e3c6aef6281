"""The widget round an `App`: the page goes out in a trait, effects as messages, and clicks come back."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache
from pathlib import Path
from threading import RLock
from typing import Any

from anywidget import AnyWidget
from traitlets import Unicode

from pizzabattle.app.app import App, Reply
from pizzabattle.registry import GAMES
from pizzabattle.render.picture import styles, symbols
from pizzabattle.study.study import Study
from pizzabattle.widgets.assets import app_styles, widget_script


@cache
def _assets(*games: Path) -> tuple[str, str]:
    return widget_script(symbols(*games)), styles(*games) + app_styles()


class AppWidget(AnyWidget):
    html = Unicode().tag(sync=True)

    def __init__(self, app: App) -> None:
        self._esm, self._css = _assets(*(spec.folder for spec in GAMES))
        super().__init__()
        self.layout.width = "100%"
        self._app, self.study = app, app.study
        # A cell's code and a click can arrive on different threads.
        self._lock, self._answering = RLock(), False
        self.on_msg(lambda _widget, content, _buffers: self._receive(content))
        self.study.observe(self._follow)
        self._refresh()

    def close(self) -> None:
        if hasattr(self, "study"):  # ipywidgets also closes a widget whose making failed.
            self.study.unobserve(self._follow)
        super().close()

    def _follow(self, study: Study) -> None:
        self._refresh()

    def _refresh(self) -> None:
        with self._lock:
            if not self._answering:
                self._answer(self._app.refresh)

    def _receive(self, content: Any) -> None:
        match content:
            case {"key": "beat", "values": {"length": length}}:
                self.send({"beat": True})
                if length != str(len(self.html)):
                    self.send_state("html")
            case _:
                with self._lock:
                    self._answer(lambda: self._app.receive(content))

    def _answer(self, ask: Callable[[], Reply | None]) -> None:
        self._answering = True
        try:
            reply = ask()
        finally:
            self._answering = False
        if reply:
            self.html = reply.page
            for effect in reply.effects:
                self.send(effect)
