"""What was clicked in the widgets of one study, kept so that neither a restart nor a reload loses it."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial
from secrets import token_hex
from time import time
from typing import NamedTuple, Protocol

from msgspec import Struct

from pizzabattle.app.storage import decoded, encoded
from pizzabattle.engine.errors import GameError
from pizzabattle.engine.notes import Note
from pizzabattle.engine.tree import Node
from pizzabattle.study.deletions import latest
from pizzabattle.study.files import dumps, loads
from pizzabattle.study.snapshot import Snapshot
from pizzabattle.study.study import Study

MOST_KEPT = 10
"""Sittings at one cell."""


class Shelf(Protocol):
    """Where a text outlasts this process."""

    @property
    def text(self) -> str: ...

    def put(self, value: str) -> None: ...


class Sitting(Struct, frozen=True):
    id: str
    time: float
    study: str
    viewpoint: int | None = None


class Offer(NamedTuple):
    sitting: Sitting
    size: int
    """Its moves and notes that the study lacks."""


class Keeper:
    """It `resumes` on a published page. In a notebook it only offers, so that code stays repeatable."""

    def __init__(self, study: Study, shelf: Shelf, resumes: bool) -> None:
        self.study, self.shelf, self.resumes = study, shelf, resumes
        self.opening: Snapshot | None = None
        """The study as it was first shown."""
        self.offers: list[Offer] = []
        """The newest first."""
        self._id, self._worked = token_hex(4), False

    def begin(self) -> None:
        """A page shows the study. Only the first time counts."""
        if self.opening:
            return
        self.opening, sittings = Snapshot(self.study), self._sittings
        if self.resumes and sittings:
            self._take_up(now := sittings.pop())
            self._id, self._worked = now.id, True
        offers = (Offer(each, self._lacking(each)) for each in reversed(sittings))
        self.offers = [offer for offer in offers if offer.size]
        if self.resumes:  # The page's own sliders and menus move the study too.
            self.study.observe(lambda study: self.keep())

    @property
    def _sittings(self) -> list[Sitting]:
        return decoded(self.shelf.text, list[Sitting]) or []

    def clicked(self, by_hand: bool) -> None:
        """The page has changed the study. A game that only plays itself is nobody's work."""
        self._worked |= by_hand
        if self._worked and not self.resumes:
            self.keep()

    def keep(self, without: str = "") -> None:
        others = [each for each in self._sittings if each.id not in (self._id, without)]
        now = Sitting(self._id, time(), dumps(self.study), self.study.seating.viewpoint)
        self.shelf.put(encoded(latest([*others, now], lambda each: len(each.study), MOST_KEPT)))

    def bring_back(self, offer: Offer) -> None:
        self.offers.remove(offer)
        self._take_up(offer.sitting)
        self._worked = True
        self.keep(without=offer.sitting.id)

    def start_again(self) -> None:
        """Put the study back as it was first shown."""
        assert self.opening
        self._replace(self.opening.restore)

    def open(self, other: Study) -> None:
        self._replace(partial(self.study.open, other.document))

    def _replace(self, change: Callable[[], object]) -> None:
        """Any work that the change takes away is offered."""
        self.keep()
        was = [each for each in self._sittings if each.id == self._id]
        worked, old, self._id, self._worked = self._worked, self._id, token_hex(4), False
        change()
        offers = [Offer(each, self._lacking(each)) for each in was if worked]
        offers = [offer for offer in offers if offer.size]
        self.offers = offers + self.offers
        self.keep(without="" if offers else old)

    def _lacking(self, sitting: Sitting) -> int:
        try:
            trial, kept = self.study.copy(), loads(sitting.study)
        except GameError:  # Such as a newer version's. It stays on the shelf.
            return 0
        had = sum(_sizes(trial))
        return sum(_sizes(trial)) - had if _graft(trial, kept) else sum(_sizes(kept))

    def _take_up(self, sitting: Sitting) -> None:
        try:
            kept = loads(sitting.study)
        except GameError:
            return
        with self.study.changing():
            if not _graft(self.study, kept):
                self.study.open(kept.document)
            if self.resumes:
                self.study.look(sitting.viewpoint)


def _sizes(study: Study) -> Iterator[int]:
    for node in (node for chapter in study.chapters for node in chapter.start.walk()):
        yield 1 + bool(node.comment) + bool(node.name) + (node.note != Note())


def _graft(study: Study, kept: Study) -> bool:
    """Add all of a kept study that starts alike, and go to its place. The notebook's own nodes stay valid."""
    if study.spec is not kept.spec or study.chapters[0].start.state != kept.chapters[0].start.state:
        return False
    free, chapters = [*study.chapters], [*study.chapters]
    place: Node = study.node
    for chapter in kept.chapters:
        twin = next((each for each in free if each.start.state == chapter.start.state), None)
        if twin:
            free.remove(twin)
            twin.start.graft(chapter.start)
        else:
            chapters.append(chapter)
        if chapter is kept.chapter:
            place = (twin or chapter).start.retrace(kept.node.path()[1:])
    study.document.seat_names = study.document.seat_names or kept.document.seat_names
    study.arrange(chapters)
    study.go_to(place)
    return True
