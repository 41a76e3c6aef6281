"""The App: a message goes in, and a page and effects come out. It knows nothing of how they travel."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Callable, Mapping
from functools import partial
from time import monotonic, sleep
from typing import NamedTuple

import msgspec
from markupsafe import Markup

from pizzabattle.app.effects import Receipt
from pizzabattle.app.job import WORKING
from pizzabattle.app.shell import Shell, as_notice
from pizzabattle.app.unfinished import WorkPage
from pizzabattle.engine.game import Json
from pizzabattle.i18n.text import catalogue
from pizzabattle.render.canvas import Canvas, Values
from pizzabattle.render.markup import el, seat_colours
from pizzabattle.study.study import Study


class Message(msgspec.Struct):
    """From the browser, and so not trusted. `key` names a control, or is news from the browser itself."""

    key: str
    values: dict[str, str] = {}
    receipt: int | None = None
    """Comes with a message of which the browser holds a copy, until this number comes back."""


class Response(NamedTuple):
    page: str
    effects: list[Json]
    """As the browser gets them."""


class Screen(ABC):
    """What an App shows: the explorer, a dashboard round it, or a single panel."""

    @property
    def work_pages(self) -> Mapping[str, WorkPage]:
        """By name, its pages that hold work outside the study."""
        return {}

    def greet(self, browser: Values) -> None:  # noqa: B027
        """A page has opened, and tells its `address`, its `hash` and what its tab has kept."""

    def visit(self, hash: str, again: bool) -> None:  # noqa: B027
        """The browser has gone to another address. `again` is for one in its history, as by Back."""

    def update(self) -> None:  # noqa: B027
        """Catch up with whatever has changed. It runs before each drawing, which changes nothing."""

    @abstractmethod
    def draw(self, canvas: Canvas) -> Markup: ...


class App:
    def __init__(self, study: Study, shell: Shell, screen: Screen) -> None:
        self.study, self.shell, self.screen = study, shell, screen
        self._canvas = Canvas(catalogue(shell.language))
        self._frame = Markup()
        self._receipts = deque[int](maxlen=100)
        self._opener = shell.storage.slot("form", str, "tab")
        """The control that opened the form which is showing."""

    def receive(self, content: object) -> Response | None:
        """None for a message that means nothing, such as a late click on a control that has gone."""
        try:
            message = msgspec.convert(content, Message)
        except msgspec.ValidationError:
            return None
        if message.receipt is not None:
            if message.receipt not in self._receipts:
                self._receipts.append(message.receipt)
                self._handle(message)
            page, effects = self.refresh()
            return Response(page, [*effects, msgspec.to_builtins(Receipt(message.receipt))])
        return self.refresh() if self._handle(message) else None

    def _handle(self, message: Message) -> bool:
        if (handler := self._handler(message.key)) is None:
            return False
        # A field's limit can cut an emoji in half, and the half that is left could never be saved.
        values = {name: text.encode(errors="replace").decode() for name, text in message.values.items()}
        if not message.key.startswith(("tick", "stored", "draft")):
            self.shell.tell(None)
        covering = self.shell.dialog
        with self.study.changing():
            self.guarded(partial(handler, values))
        if (dialog := self.shell.dialog) is not covering and message.key != "hello":
            self._opener.put(message.key if dialog and dialog.is_form else "")
        return True

    def _handler(self, key: str) -> Callable[[Values], object] | None:
        match key.partition(" "):
            case "hello", _, _:
                return self._greet
            case "address", _, _:
                return lambda values: self.screen.visit(values.get("hash", ""), "again" in values)
            case "stored", _, "in all":
                return self.shell.storage.make_good
            case "stored", _, _:
                return self.shell.hear
            case "draft", _, form:
                # Typing is kept even if its form has just left the page.
                return self._canvas.handlers.get(key) or partial(self.shell.drafts.add, form)
        return self._canvas.handlers.get(key)

    def _greet(self, browser: Values) -> None:
        self.shell.meet(browser)
        self.screen.greet(browser)
        if (opener := self._opener.get()) and not self.shell.dialog:
            # A form was open before the reload. The control that opened it does so again.
            self._opener.put("")
            self.screen.update()
            self.draw()
            self._handle(Message(opener))

    def refresh(self) -> Response:
        """The page after a change, whether a message or other code made it."""
        self.guarded(self.screen.update)
        try:
            page = self.draw()
        except Exception as error:
            # The last page that could be drawn stays, with its controls.
            self.shell.close()
            self.shell.tell(as_notice(error))
            page = self._frame + self._overlays(self._canvas)
        return Response(str(page), msgspec.to_builtins(self.shell.take_effects()))

    def work(self, seconds: float) -> Response:
        """Stand in for the browser's timers until the page's jobs are done, or the time is up."""
        reply, deadline = self.refresh(), monotonic() + seconds
        while (
            keys := [key for key in self._canvas.handlers if key.startswith(WORKING)]
        ) and monotonic() < deadline:
            self._canvas.handlers[keys[0]]({})
            sleep(0.05)
            reply = Response((now := self.refresh()).page, reply.effects + now.effects)
        return reply

    @property
    def still(self) -> Markup:
        """The page as it was last drawn, without its dialog."""
        return self._frame

    def draw(self) -> Markup:
        canvas = Canvas(catalogue(self.shell.language), covered=self.shell.dialog is not None)
        frame = el(".frame", self.screen.draw(canvas), self._looks(), inert=canvas.covered)
        overlays = self._overlays(canvas)
        self._canvas, self._frame = canvas, frame
        return frame + overlays

    def _overlays(self, canvas: Canvas) -> Markup:
        return el(".overlays", self.shell.overlays(canvas), self._looks())

    def _looks(self) -> dict[str, str]:
        return {"lang": self.shell.language, "style": seat_colours(self.study.game.seats(self.study.state))}

    def guarded(self, action: Callable[[], object]) -> None:
        """Do something whose failure becomes a notice."""
        try:
            action()
        except Exception as error:
            self.shell.tell(as_notice(error))
