"""Work on a page that is in no study, such as a sketch in the editor, kept through a notebook's restart."""

from __future__ import annotations

from collections.abc import Mapping
from secrets import token_hex
from time import time
from typing import Protocol, runtime_checkable

from msgspec import Struct

from pizzabattle.app.keeper import MOST_KEPT, Shelf, Time
from pizzabattle.app.storage import decoded, encoded
from pizzabattle.i18n.text import Phrase
from pizzabattle.study.deletions import latest


@runtime_checkable
class WorkPage(Protocol):
    """A work's `subject` says what it is on, such as a game or a lesson."""

    @property
    def works(self) -> Mapping[str, str]:
        """By subject. One is empty if there is nothing to come back to, and one that is left out stands."""

    def offer_of(self, subject: str) -> Phrase | None:
        """The words that offer a work, or None if it is not for this page as it now stands."""

    def take_up(self, subject: str, text: str) -> None: ...


class Work(Struct, frozen=True):
    sitting: str
    page: str
    subject: str
    time: Time
    text: str


class Unfinished:
    """Like a `Keeper` in a notebook, it only offers."""

    def __init__(self, pages: Mapping[str, WorkPage], shelf: Shelf) -> None:
        self.pages, self.shelf = pages, shelf
        self.waiting = [each for each in self._shelved if each.page in pages]
        """The work of earlier sittings, the newest last."""
        self._sitting, self._kept = token_hex(4), dict[tuple[str, str], str]()

    @property
    def _shelved(self) -> list[Work]:
        return decoded(self.shelf.text, list[Work]) or []

    @property
    def _now(self) -> dict[tuple[str, str], str]:
        pages = self.pages.items()
        now = {(name, subject): text for name, page in pages for subject, text in page.works.items()}
        return {key: text for key, text in (self._kept | now).items() if text}

    @property
    def offer(self) -> tuple[Work, Phrase] | None:
        offers = ((each, self.pages[each.page].offer_of(each.subject)) for each in reversed(self.waiting))
        return next(((work, words) for work, words in offers if words), None)

    def keep(self) -> None:
        """Raises `GameError` if the disk refuses."""
        if (now := self._now) != self._kept:
            self._shelve(self._shelved, now)

    def bring_back(self, work: Work) -> None:
        """What it replaces is offered in turn."""
        was = self._kept.get((work.page, work.subject))
        replaced = [Work(token_hex(4), work.page, work.subject, time(), was)] if was else []
        self.pages[work.page].take_up(work.subject, work.text)
        self.waiting = [each for each in self.waiting if each != work] + replaced
        self._shelve([each for each in self._shelved if each != work] + replaced, self._now)

    def _shelve(self, works: list[Work], now: dict[tuple[str, str], str]) -> None:
        """These, with this sitting's as they now stand."""
        self._kept = now
        works = [each for each in works if each.sitting != self._sitting]
        works += [Work(self._sitting, *key, time(), text) for key, text in self._kept.items()]
        self.shelf.put(encoded(latest(works, lambda each: len(each.text), MOST_KEPT)))
