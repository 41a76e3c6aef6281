"""What all the pages of one widget share: its host, the language, a dialog, a notice, storage and effects."""

from __future__ import annotations

import logging
from base64 import b64encode
from collections.abc import Callable, Iterator, Mapping
from functools import partial
from typing import Any, NamedTuple

from markupsafe import Markup

from pizzabattle.ai.tasks import Runner
from pizzabattle.app.drafts import Drafts
from pizzabattle.app.effects import Download, Effect
from pizzabattle.app.host import Host
from pizzabattle.app.storage import Storage
from pizzabattle.engine.errors import GameError
from pizzabattle.i18n.text import LANGUAGES, Phrase, catalogue, phrase
from pizzabattle.render.canvas import Canvas
from pizzabattle.render.markup import el, glyph, join

log = logging.getLogger("pizzabattle")

Drawing = Callable[[Canvas], Any]
"""Draws something afresh, as any parts that `el` takes."""


class Crash(GameError):
    """A fault of ours, not of the user's."""


def as_notice(error: Exception) -> GameError:
    """Voila shows no traceback, so every failure becomes a notice. The tests fail on the log's entry."""
    if isinstance(error, GameError):
        return error
    log.error("A control failed", exc_info=error)
    return Crash(phrase("error-unexpected", fault=type(error).__name__))


class Dialog(NamedTuple):
    title: Phrase
    body: Drawing
    style: str = ""
    is_form: bool = False
    """It opens again after a reload."""


class Option(NamedTuple):
    """One way to go on from a question in a dialog."""

    key: str
    words: Phrase
    go: Callable[[], object]
    style: str = ".pill.danger"


class Shell:
    def __init__(self, runner: Runner, language: str | None = None, host: Host | None = None) -> None:
        self.runner, self.host = runner, host or Host()
        self.language = language or "en"
        self._language_chosen = language is not None
        self.has_met = False
        """Whether a browser has said which language it speaks and what it has stored."""
        self.dialog: Dialog | None = None
        self.notice: GameError | Phrase | None = None
        self._effects: list[Effect] = []
        self._wanted: str | None = None
        self.storage = Storage(self.do)
        self.drafts = Drafts(self.storage)
        self._last_language = self.storage.slot("language", str)

    def meet(self, browser: Mapping[str, str]) -> None:
        """Hear what a browser has stored. Unless a language was asked for, speak its last, or its own."""
        self.has_met = True
        self.storage.meet(browser, self.host.own_tab)
        self.drafts.meet()
        wanted = self._last_language.get() or browser.get("language", "").partition("-")[0].lower()
        if wanted in LANGUAGES and not self._language_chosen:
            self.language = wanted

    def hear(self, stored: Mapping[str, str]) -> None:
        """Take in what another tab or widget has stored. The widgets of one page speak one language."""
        self.storage.hear(stored)
        if stored.get("language") in LANGUAGES and not (self._language_chosen or self.host.whole_page):
            self.language = stored["language"]

    def language_buttons(self, canvas: Canvas) -> Iterator[Markup]:
        for language in (other for other in LANGUAGES if other != self.language):
            name, choose = catalogue(language)("language-name"), partial(self.choose_language, language)
            about = {"lang": language, "title": name, "aria-label": f"{language.upper()}: {name}"}
            yield canvas.button(".language", f"language {language}", choose, language.upper(), about)

    def choose_language(self, language: str) -> None:
        self.language, self._language_chosen = language, True
        self._last_language.put(language)

    def show(self, title: Phrase, body: Drawing, style: str = "") -> None:
        self.dialog = Dialog(title, body, style)

    def show_form(self, title: Phrase, body: Drawing, style: str = "") -> None:
        self.dialog = Dialog(title, body, style, is_form=True)

    def confirm(self, title: Phrase, question: Phrase, *options: Option) -> None:
        """Ask before something is done. Cancel and each option close the dialog."""

        def choose(option: Option) -> None:
            self.close()
            option.go()

        def body(canvas: Canvas) -> Markup:
            t, button = canvas.t, canvas.button
            cancel = button(".pill.quiet", "close", self.close, t("cancel"))
            others = (button(o.style, o.key, partial(choose, o), t.say(o.words)) for o in options)
            return join(el("p", t.say(question)), el(".buttons", cancel, others))

        self.show(title, body)

    def close(self) -> None:
        self.dialog = None

    def tell(self, notice: GameError | Phrase | None) -> None:
        self.notice = notice

    def do(self, effect: Effect) -> None:
        self._effects.append(effect)

    def take_effects(self) -> list[Effect]:
        effects, self._effects = self._effects, []
        return effects

    def download(self, name: str, content: bytes, kind: str) -> None:
        self.do(Download(name, b64encode(content).decode(), kind))

    def download_workbook(self, name: str, sheets: Mapping[str, list[list[Any]]]) -> None:
        from pizzabattle.cardsets.spreadsheets import WORKBOOK_TYPE, workbook_bytes

        self.download(f"{name}.xlsx", workbook_bytes(sheets), WORKBOOK_TYPE)

    def go(self, address: str) -> None:
        """Close any dialog, and have the explorer turn to one of the host's pages before it next draws."""
        self.dialog, self._wanted = None, address

    def take_wanted(self) -> str | None:
        wanted, self._wanted = self._wanted, None
        return wanted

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
        return el(".veil", box, popover=not (self.host.whole_page or self.host.pages) and "manual")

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
