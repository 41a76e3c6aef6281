"""Playouts behind a page: they stream, can be cancelled, and stop when nobody is looking."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable
from threading import Event, Thread
from time import monotonic
from typing import Generic, TypeVar

from markupsafe import Markup

from pizzabattle.analysis.giving_way import behind_the_class, step_back
from pizzabattle.core.canvas import Canvas
from pizzabattle.core.errors import GameError
from pizzabattle.core.markup import el
from pizzabattle.core.text import phrase
from pizzabattle.ui.surface import log

T = TypeVar("T")

POLL = 200
"""Milliseconds between two looks at the results."""
PATIENCE = 4.0
"""Seconds without a look after which the widget is taken to be gone."""


class _Run(Event, Generic[T]):
    """One go at the work, and its signal to stop."""

    def __init__(self, wanted: Callable[[], bool]) -> None:
        super().__init__()
        self.wanted, self.looked = wanted, monotonic()
        self.latest: T | None = None
        self.error: GameError | None = None
        self.ended = False

    def is_set(self) -> bool:
        if not self.ended and (not self.wanted() or monotonic() - self.looked > PATIENCE):
            self.set()
        return super().is_set()

    def work(self, results: Callable[[Event], Iterable[T]]) -> None:
        step_back()
        try:
            with behind_the_class():
                for result in results(self):
                    self.latest = result
        except GameError as error:
            self.error = error
        except Exception as error:
            log.exception("Playouts failed")
            self.error = GameError(phrase("error-unexpected", fault=type(error).__name__))
        self.ended = True


class Job(Generic[T]):
    """Works on one question at a time. Its thread only stores results; the page fetches them with `look`."""

    def __init__(self) -> None:
        self.busy = self.cancelled = False
        self.latest: T | None = None
        self._question: Hashable = None
        self._run: _Run[T] | None = None
        self._tick = 0

    def look(
        self, question: Hashable, results: Callable[[Event], Iterable[T]], wanted: Callable[[], bool]
    ) -> T | None:
        """The latest answer. A new question, or one that lapsed while nobody looked, starts the work."""
        if question != self._question:
            self.cancel()
            self._question, self.cancelled, self.latest = question, False, None
        if self.cancelled:
            return self.latest
        if self._run is None or self._run.is_set():
            self._run = _Run(wanted)
            Thread(target=self._run.work, args=(results,), daemon=True, name="playouts").start()
        # In this order, so that the last result cannot arrive unseen between the two.
        self.busy = not self._run.ended
        self.latest, self._run.looked = self._run.latest, monotonic()
        return self.latest

    def cancel(self) -> None:
        """Stop, and keep what was last shown."""
        if self._run:
            self._run.set()
        self.busy, self.cancelled = False, True

    def status(self, canvas: Canvas, name: str, share: float = 0, compiling: bool = False) -> Markup | None:
        """How far the work is, with the way to stop it and the timer that keeps it going."""
        t = canvas.t
        if self.cancelled:
            again = canvas.button(".link", f"restart {name}", self._restart, t("job-restart"))
            return el(".job", el("span", t("job-cancelled"), role="status"), again)
        if self.busy:
            return el(
                ".job",
                el("span", t("job-compiling" if compiling else "job-running"), role="status"),
                canvas.button(".link", f"cancel {name}", self.cancel, t("cancel")),
                el("progress", value=None if compiling else f"{share:.2f}", aria_label=t("job-running")),
                canvas.after(POLL, f"tick {name} {self._tick}", self._advance),
            )
        error = self._run and self._run.error
        return el("p.job", error.tell(t), role="alert") if error else None

    def _advance(self) -> None:
        self._tick += 1

    def _restart(self) -> None:
        self.cancelled = False
