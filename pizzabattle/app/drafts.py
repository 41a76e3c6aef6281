"""The one keeper of what has been typed into a form and not yet sent."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple
from zlib import crc32

from msgspec import defstruct

from pizzabattle.app.storage import Storage
from pizzabattle.engine.secrets import ONLOOKER, events_seen_by
from pizzabattle.i18n.text import Catalogue, UserText
from pizzabattle.render.canvas import Canvas, Values
from pizzabattle.render.markup import Attributes
from pizzabattle.study.study import Study

MOST_FORMS = 200

_Typed = dict[str, dict[str, str]]
_Told = defstruct("Event", ["kind", "seat", "rule", "facts", "secrets"])
"""An event as the keys of stored drafts have it. Its `repr` can never change."""


class Drafts:
    """A draft outlasts its dialog and its page, and in a dashboard a reload."""

    def __init__(self, storage: Storage) -> None:
        self._slot = storage.slot("drafts", _Typed, "tab")
        self._typed: _Typed = {}

    def meet(self) -> None:
        """Take up what the tab had before a reload."""
        self._typed = (self._slot.get() or {}) | self._typed

    def form(self, key: str, blank: Values | None = None) -> Form:
        """`blank` is what the fields hold before anything is typed."""
        return Form(self, key, blank or {})

    def typed(self, key: str) -> Values:
        return self._typed.get(key, {})

    def put(self, key: str, values: Values) -> None:
        self._typed.pop(key, None)
        self._typed = dict(list(self._typed.items())[1 - MOST_FORMS :]) | {key: dict(values)}
        self._slot.put(self._typed)

    def add(self, key: str, values: Values) -> None:
        self.put(key, {**self.typed(key), **values})

    def drop(self, key: str) -> None:
        if self._typed.pop(key, None) is not None:
            self._slot.put(self._typed)


class Form(NamedTuple):
    drafts: Drafts
    key: str
    blank: Values

    @property
    def values(self) -> Values:
        return {**self.blank, **self.drafts.typed(self.key)}

    def keep(self, sent: Values) -> None:
        """Only what differs from the blank form is kept, so a draft hides nothing that was saved since.

        A field that the form no longer shows keeps its text.
        """
        now = {**self.values, **sent}
        self.drafts.put(
            self.key, {name: text for name, text in now.items() if text != self.blank.get(name, "")}
        )

    def watched(self, canvas: Canvas) -> Attributes:
        """For the element round the fields: the browser reports what is typed in them."""
        return canvas.on_draft(self.key, self.keep)

    def sent_to(
        self, canvas: Canvas, key: str, handler: Callable[[Values], object], lasting: bool = False
    ) -> Attributes:
        """For a `<form>`. The draft goes once `handler` has accepted it, unless it is `lasting`."""

        def submit(values: Values) -> None:
            self.keep(values)
            handler(self.values)
            if not lasting:
                self.drafts.drop(self.key)

        return {**self.watched(canvas), **canvas.on_submit(key, submit)}


def reworded(old: UserText | None, typed: str, t: Catalogue) -> UserText | None:
    """Text after an edit in one language, which leaves any other languages alone."""
    typed = typed.strip()
    if old is None or isinstance(old, str):
        return typed or None
    if typed == t.own(old):
        return old
    return {language: text for language, text in {**old, t.language: typed}.items() if text} or None


def place_key(study: Study) -> str:
    """Names the node on the table, for the key of a form about it.

    The name is the same after a reload. It goes to the browser, so it is made only of what all have seen.
    """
    way = [
        tuple(_Told(e.kind, e.seat, e.rule, e.facts, ()) for e in events_seen_by(ONLOOKER, node.events))
        or (node.parent and node.name)
        for node in study.node.ancestry()
    ]
    told = repr((study.game.report(study.chapter.start.state, ONLOOKER), way))
    # Not the chapter's own number, which changes when the chapters are put in another order.
    earlier = study.chapters[: study.chapters.index(study.chapter)]
    twins = sum(each.start.state == study.chapter.start.state for each in earlier)
    return f"{twins}-{crc32(told.encode(errors='replace')):x}"
