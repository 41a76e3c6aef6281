"""One's games against the computer, as the browser keeps them: one slot for each deal."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from pizzabattle.analysis.accounts import accuracy
from pizzabattle.app.storage import Storage
from pizzabattle.spec.game_spec import AnySpec
from pizzabattle.study.challenge import Scores, Share, lead, lone_person
from pizzabattle.study.seating import PERSON
from pizzabattle.teaching.habits import costs_by_habit

if TYPE_CHECKING:  # It loads numpy.
    from pizzabattle.analysis.review import Review

MOST_FINISHED, MOST_UNDER_WAY, LONGEST_LINK = 200, 20, 2500
"""For each game. A finished one takes about 1 kB."""

_Digest = Annotated[str, Meta(pattern="^[0-9a-f]{0,16}$")]


class Played(Struct, frozen=True):
    """A deal, from when it was first seen. Only the first game that is finished on it is kept."""

    format: Literal[1]
    deal: _Digest
    at: Annotated[int, Meta(ge=0, le=10**14)]
    """When it was begun or, once it is, finished: in milliseconds since 1970."""
    seats: tuple[str, ...]
    whole: bool = False
    """It was played here from its first move."""
    helped: bool = False
    decided: int = 0
    """How many decisions its person has made."""
    scores: Scores = ()
    moves: _Digest = ""
    link: Annotated[str, Meta(max_length=LONGEST_LINK)] = ""
    accuracy: Share | None = None
    costs: Annotated[dict[str, Annotated[float, Meta(ge=0, le=1e15)]], Meta(max_length=20)] = {}
    """What the mistakes of each kind weighed."""

    def __post_init__(self) -> None:
        if lone_person(self.seats) is None or len(self.scores) not in (0, len(self.seats)):
            raise ValueError("Expected one person, the computer's levels, and a score for each")

    @property
    def seat(self) -> int:
        return self.seats.index(PERSON)

    @property
    def rivals(self) -> list[str]:
        return [each for each in self.seats if each != PERSON]

    @property
    def lead(self) -> int:
        return lead(self.scores, self.seat)

    @property
    def counts(self) -> bool:
        return self.whole and not self.helped


class History:
    def __init__(self, storage: Storage, spec: AnySpec) -> None:
        self.storage, self.spec, self._prefix = storage, spec, f"played {spec.id} "

    def get(self, deal: str) -> Played | None:
        return self.storage.slot(self._prefix + deal, Played).get()

    def _every(self) -> list[Played]:
        found = (slot.get() for slot in self.storage.slots(self._prefix, Played).values())
        return sorted(filter(None, found), key=lambda each: (each.at, each.deal))

    @property
    def finished(self) -> list[Played]:
        """The latest last."""
        return [each for each in self._every() if each.scores]

    def put(self, played: Played) -> None:
        self.storage.slot(self._prefix + played.deal, Played).put(played)

    def put_review(self, played: Played, review: Review) -> None:
        costs = costs_by_habit(self.spec, review.costliest(played.seat))
        self.put(replace(played, accuracy=round(accuracy(review.made_by(played.seat)), 2), costs=costs))

    def add(self, games: Iterable[Played]) -> None:
        """Of two games on one deal, the one that was finished first stays. Past the limits, the oldest go."""
        had = {each.deal: each for each in self._every()}
        best = dict(had)
        for each in games:
            best[each.deal] = min(best.get(each.deal, each), each, key=_precedence)
        ordered = sorted(best.values(), key=lambda each: each.at)
        kept = [each for each in ordered if each.scores][-MOST_FINISHED:]
        kept += [each for each in ordered if not each.scores][-MOST_UNDER_WAY:]
        for deal in had.keys() - {each.deal for each in kept}:
            self.storage.slot(self._prefix + deal, Played).put(None)
        for each in kept:
            if each != had.get(each.deal):
                self.put(each)


def _precedence(played: Played) -> tuple[bool, int, bool]:
    return not played.scores, played.at, played.accuracy is None
