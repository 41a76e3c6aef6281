"""What all the pages of one widget share: the language, a dialog, a notice, and the line to the browser."""

from __future__ import annotations

from base64 import b64encode
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from markupsafe import Markup

from pizzabattle.core.canvas import Canvas
from pizzabattle.core.errors import GameError
from pizzabattle.core.markup import el, glyph, join
from pizzabattle.core.text import LANGUAGES, Phrase

Drawing = Callable[[Canvas], Any]
"""Draws something afresh, as any parts that `el` takes."""


class Crash(GameError):
    """A fault of ours, not of the user's."""


class Dialog(NamedTuple):
    title: Phrase
    body: Drawing
    style: str = ""


class Shell:
    def __init__(self, language: str | None = None) -> None:
        self.language = language or "en"
        self._language_chosen = language is not None
        self.dialog: Dialog | None = None
        self.notice: GameError | Phrase | None = None
        self.look_up: Callable[[str], None] | None = None
        """Opens the rulebook at a rule. A part such as the table alone has none."""
        self.outbox: list[dict[str, Any]] = []
        """One-off messages for the browser. Whole studies go this way, never in the synced page."""
        self.stored: dict[str, str] = {}
        """What the browser keeps for us, by name. It is not to be trusted, and another tab may change it."""

    def meet(self, browser: Mapping[str, str]) -> None:
        """Hear what a browser has stored. Unless a language was asked for, speak its last, or its own."""
        for name, text in browser.items():
            if name.startswith("stored "):
                self.stored.setdefault(name.removeprefix("stored "), text)
        wanted = self.stored.get("language") or browser.get("language", "").partition("-")[0].lower()
        if wanted in LANGUAGES and not self._language_chosen:
            self.language = wanted

    def choose_language(self, language: str) -> None:
        self.language, self._language_chosen = language, True
        self.store("language", language)

    def show(self, title: Phrase, body: Drawing, style: str = "") -> None:
        self.dialog = Dialog(title, body, style)

    def close(self) -> None:
        self.dialog = None

    def tell(self, notice: GameError | Phrase | None) -> None:
        self.notice = notice

    def download(self, name: str, content: bytes, kind: str) -> None:
        self.outbox.append({"download": name, "base64": b64encode(content).decode(), "type": kind})

    def store(self, name: str, text: str) -> None:
        self.stored[name] = text
        self.outbox.append({"store": name, "text": text})

    def overlays(self, canvas: Canvas) -> Markup:
        notice = self._notice(canvas)
        if self.dialog is None:
            return join(notice)
        title = canvas.t.say(self.dialog.title)
        close = canvas.button(
            ".close", "close", self.close, glyph("close"), aria_label=canvas.t("close"), data_keys="Escape"
        )
        inside = el("header", el("h2", title), close), notice, el(".body", self.dialog.body(canvas))
        box = el(
            f".dialog{self.dialog.style}",
            inside,
            role="dialog",
            aria_modal=True,
            aria_label=title,
            tabindex=-1,
        )
        return el(".veil", box)

    def _notice(self, canvas: Canvas) -> Markup | None:
        if self.notice is None:
            return None
        fault = isinstance(self.notice, GameError)
        text = self.notice.tell(canvas.t) if isinstance(self.notice, GameError) else canvas.t.say(self.notice)
        dismiss = canvas.button(
            ".close", "dismiss", lambda: self.tell(None), glyph("close"), aria_label=canvas.t("close")
        )
        kinds = {"fault": fault, "crash": isinstance(self.notice, Crash)}
        return el(".notice", el("p", text), dismiss, role="alert", cls=kinds)
