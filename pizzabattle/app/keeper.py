"""What was clicked in the widgets of one study, kept so that neither a restart nor a reload loses it."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from secrets import token_hex
from time import time
from typing import Annotated, NamedTuple, Protocol

from msgspec import Meta, Struct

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

Time = Annotated[float, Meta(ge=0, le=2**32)]
"""Seconds that can be shown as a date."""


class Shelf(Protocol):
    """Where a text outlasts this process."""

    @property
    def text(self) -> str: ...

    def put(self, value: str) -> None: ...


class Sitting(Struct, frozen=True):
    id: str
    time: Time
    study: str
    viewpoint: int | None = None
    edited: tuple[int, ...] = ()
    """Of all its nodes in order, those whose words were the notebook's own and have been rewritten."""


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
        # The page's own sliders and menus move the study too. We hear before any widget shows the change.
        if resumes:
            study.observe(self._follow)

    def _follow(self, study: Study) -> None:
        if self.opening:
            self.keep()

    def begin(self) -> None:
        """A page shows the study. Only the first time counts."""
        if self.opening:
            return
        opening, sittings = Snapshot(self.study), self._sittings
        if self.resumes and sittings:
            self._take_up(now := sittings.pop())
            self._id, self._worked = now.id, True
        offers = (Offer(each, self._lacking(each)) for each in reversed(sittings))
        self.offers = [offer for offer in offers if offer.size]
        self.opening = opening  # Last, so that taking up a sitting is not kept as a new one.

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
        study, opening = self.study, self.opening
        edited = tuple(at for at, node in enumerate(_nodes(study)) if opening and opening.is_reworded(node))
        now = Sitting(self._id, time(), dumps(study), study.seating.viewpoint, edited)
        self.shelf.put(encoded(latest([*others, now], lambda each: len(each.study), MOST_KEPT)))

    def bring_back(self, offer: Offer) -> None:
        self.offers.remove(offer)
        self._replace(partial(self._take_up, offer.sitting))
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
        had, reworded = _size(trial), _graft(trial, kept, sitting.edited)
        return _size(kept) if reworded is None else _size(trial) - had + reworded

    def _take_up(self, sitting: Sitting) -> None:
        try:
            kept = loads(sitting.study)
        except GameError:
            return
        study = self.study
        with study.changing():
            if _graft(study, kept, sitting.edited) is None:
                study.open(kept.document)
            elif kept.seating.players and not any(map(callable, study.seating.players)):
                study.reseat(kept.seating)  # A file cannot hold a player that is a function.
            if self.resumes:
                study.look(sitting.viewpoint)


def _nodes(study: Study) -> Iterator[Node]:
    return (node for chapter in study.chapters for node in chapter.start.walk())


def _size(study: Study) -> int:
    return sum(1 + bool(node.comment) + bool(node.name) + (node.note != Note()) for node in _nodes(study))


def _graft(study: Study, kept: Study, edited: Sequence[int]) -> int | None:
    """Add all of a kept study that starts alike, and go to its place. The notebook's own nodes stay valid.

    Gives how many of those it has reworded, or None for a study that starts otherwise.
    """
    if study.spec is not kept.spec or study.chapters[0].start.state != kept.chapters[0].start.state:
        return None
    free, chapters, reworded = [*study.chapters], [*study.chapters], 0
    rewritten = {node for at, node in enumerate(_nodes(kept)) if at in edited}
    place: Node = study.node
    for chapter in kept.chapters:
        twin = next((each for each in free if each.start.state == chapter.start.state), None)
        if twin:
            free.remove(twin)
            twin.start.graft(chapter.start)
            for theirs in rewritten.intersection(chapter.start.walk()):
                ours, words = (
                    twin.start.retrace(theirs.path()[1:]),
                    (theirs.name, theirs.comment, theirs.note),
                )
                reworded += (ours.name, ours.comment, ours.note) != words
                ours.name, ours.comment, ours.note = words
        else:
            chapters.append(chapter)
        if chapter is kept.chapter:
            place = (twin or chapter).start.retrace(kept.node.path()[1:])
    study.document.seat_names = kept.document.seat_names or study.document.seat_names
    study.arrange(chapters)
    study.go_to(place)
    return reworded
