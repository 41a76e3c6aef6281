"""Work on a page that is in no study, such as a sketch in the editor, kept through a notebook's restart."""

from __future__ import annotations

from collections.abc import Mapping
from secrets import token_hex
from time import time
from typing import Protocol, runtime_checkable

from msgspec import Struct

from pizzabattle.app.keeper import MOST_KEPT, Shelf
from pizzabattle.app.storage import decoded, encoded
from pizzabattle.i18n.text import Phrase
from pizzabattle.study.deletions import latest


@runtime_checkable
class WorkPage(Protocol):
    @property
    def work(self) -> str:
        """Empty while there is nothing to come back to."""

    def offer_of(self, work: str) -> Phrase | None:
        """The words that offer it, or None if it is not for this page as it now stands."""

    def take_up(self, work: str) -> None: ...


class Work(Struct, frozen=True):
    sitting: str
    page: str
    time: float
    text: str


class Unfinished:
    """Like a `Keeper` in a notebook, it only offers."""

    def __init__(self, pages: Mapping[str, WorkPage], shelf: Shelf) -> None:
        self.pages, self.shelf = pages, shelf
        self.waiting = [each for each in self._shelved if each.page in pages]
        """The work of earlier sittings, the newest last."""
        self._sitting, self._kept = token_hex(4), dict.fromkeys(pages, "")

    @property
    def _shelved(self) -> list[Work]:
        return decoded(self.shelf.text, list[Work]) or []

    @property
    def offer(self) -> tuple[Work, Phrase] | None:
        offers = ((each, self.pages[each.page].offer_of(each.text)) for each in reversed(self.waiting))
        return next(((work, words) for work, words in offers if words), None)

    def keep(self) -> None:
        """Raises `GameError` if the disk refuses."""
        now = {name: page.work for name, page in self.pages.items()}
        if now != self._kept:
            self._kept = now
            others = [each for each in self._shelved if each.sitting != self._sitting]
            self._shelve(others + self._own(self._sitting))

    def bring_back(self, work: Work) -> None:
        """What it replaces is offered in turn."""
        replaced = [each for each in self._own(token_hex(4)) if each.page == work.page]
        self.pages[work.page].take_up(work.text)
        self.waiting = [each for each in self.waiting if each != work] + replaced
        self._kept = {name: page.work for name, page in self.pages.items()}
        others = [each for each in self._shelved if each != work and each.sitting != self._sitting]
        self._shelve(others + replaced + self._own(self._sitting))

    def _own(self, sitting: str) -> list[Work]:
        return [Work(sitting, name, time(), text) for name, text in self._kept.items() if text]

    def _shelve(self, works: list[Work]) -> None:
        self.shelf.put(encoded(latest(works, lambda each: len(each.text), MOST_KEPT)))
