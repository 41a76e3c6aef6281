"""Beat this: a deal or a position for a friend to play against the same computer, with the result to beat."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from pizzabattle.ai.computers import LEVELS
from pizzabattle.engine.errors import InvalidSetup
from pizzabattle.engine.reading import convert, plain
from pizzabattle.engine.tree import Node
from pizzabattle.study.seat_names import read_names
from pizzabattle.study.seating import PERSON
from pizzabattle.study.study import Study

KEY = "challenge"

Share = Annotated[float, Meta(ge=0, le=1)]
Scores = tuple[Annotated[int, Meta(ge=-(10**15), le=10**15)], ...]


class Challenge(Struct, frozen=True, omit_defaults=True):
    """How one person did in a game, from the position after `move` moves."""

    seats: tuple[str, ...]
    scores: Scores
    move: Annotated[int, Meta(ge=0)] = 0
    accuracy: Share | None = None
    helped: bool | None = None
    """None if the game was not played where the challenge was made."""
    name: str | None = None

    @property
    def seat(self) -> int:
        return self.seats.index(PERSON)


def lone_person(players: Sequence[object]) -> int | None:
    """The seat of the one person, if the computer's levels have all the others."""
    others = [each for each in players if each != PERSON]
    alone = bool(others) and len(others) == len(players) - 1 and all(each in LEVELS for each in others)
    return players.index(PERSON) if alone else None


def lead(scores: Sequence[int], seat: int) -> int:
    """A seat's points over the best of the others."""
    return scores[seat] - max(score for other, score in enumerate(scores) if other != seat)


def line_as_study(study: Study, line: Sequence[Node], players: Sequence[str]) -> Study:
    """These moves alone. They keep their numbers and their seed, and so the computer keeps its dice."""
    alone = Study.at(study.spec, line[0].state, study.seed)
    alone.go_to(alone.node.retrace(line[1:]))
    alone.seat(players)
    return alone


def as_study(study: Study, line: Sequence[Node], challenge: Challenge) -> Study:
    """It holds none of the moves that the friend is to find."""
    dare = line_as_study(study, line[: challenge.move + 1], challenge.seats)
    dare.document.as_read[KEY] = plain(challenge)
    return dare


def challenge_of(study: Study) -> Challenge | None:
    """That of the chapter on the table. Any other value of the key is kept, and challenges nobody."""
    if KEY not in study.document.as_read or study.chapter is not study.chapters[0]:
        return None
    with suppress(InvalidSetup):
        read = convert(study.document.as_read[KEY], Challenge, KEY)
        if lone_person(read.seats) is not None and len(read.seats) == len(read.scores) == len(study.scores):
            return replace(read, name=next(iter(read_names([read.name])), None))
    return None
