"""A class's tournament: pairing those who are present, round by round, and the standings."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import count
from random import Random
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from pizzabattle.classroom.games.names import Names
from pizzabattle.classroom.games.shared import Seat, SharedGame
from pizzabattle.classroom.games.tables import TOURNAMENT, Tables, secret_seed
from pizzabattle.classroom.room import Room
from pizzabattle.engine.errors import GameError
from pizzabattle.engine.game import equipment
from pizzabattle.i18n.text import Catalogue, phrase
from pizzabattle.study.files import dumps, loads
from pizzabattle.study.starting import new_game
from pizzabattle.study.study import Study

COMPUTER = ""
"""In place of a visitor."""
MOST_TRIES = 5000
"""Of partners, before the pairing allows one more rematch. It is more than a room has pupils."""


class Round(Struct, frozen=True):
    tournament: int = 1
    number: int = 0
    """It is 0 before the first."""
    start: str = ""
    """The study that its tables start from."""
    options: dict[str, Any] | None = None
    """With these of `new_game`, each table gets a deal of its own with that study's cards."""


@dataclass
class Record:
    """How a pupil has done."""

    visitor: str
    points: float = 0
    """1 for a win, and a half for a tie."""
    margin: int = 0
    played: int = 0
    starts: int = 0
    rivals: list[str] = field(default_factory=list)


def standings(games: Sequence[SharedGame]) -> list[Record]:
    """The best first. A game that ended with the computer in a pupil's seat wins them nothing."""
    records: dict[str, Record] = {}
    for game in games:
        for at, seat in enumerate(game.seats):
            record = records.setdefault(seat.visitor, Record(seat.visitor))
            record.rivals.append(game.seats[1 - at].visitor)
            record.starts += at == 0
            if game.scores:
                lead = game.scores[at] - game.scores[1 - at]
                record.played += 1
                record.margin += min(lead, 0) if seat.computer else lead
                record.points += 0 if seat.computer else (lead > 0) + (lead == 0) / 2
    records.pop(COMPUTER, None)
    return sorted(records.values(), key=lambda record: (-record.points, -record.margin))


def places(records: Sequence[Record]) -> list[int]:
    """Those who are level share one."""
    results = [(record.points, record.margin) for record in records]
    return [results.index(result) + 1 for result in results]


def pairings(pupils: Sequence[str], records: Sequence[Record], rng: Random) -> Iterator[tuple[str, str]]:
    """Each meets the nearest in the standings that they have not met. The first of a pair has seat 0."""
    known = {record.visitor: record for record in records}
    waiting = [known.get(pupil) or Record(pupil) for pupil in rng.sample(sorted(pupils), len(pupils))]
    waiting.sort(key=lambda record: -record.points)
    if len(waiting) % 2:
        waiting.remove(odd := min(reversed(waiting), key=lambda record: record.rivals.count(COMPUTER)))
        yield odd.visitor, COMPUTER
    attempts = (_paired(waiting, rematches, iter(range(MOST_TRIES))) for rematches in count())
    for pair in next(pairs for pairs in attempts if pairs is not None):
        first, second = sorted(pair, key=lambda record: record.starts)
        yield first.visitor, second.visitor


def _paired(waiting: list[Record], rematches: int, tries: Iterator[int]) -> list[list[Record]] | None:
    """Everyone in pairs, with at most so many rematches. None if that is not found before the tries end."""
    if not waiting:
        return []
    one, *rest = waiting
    for other in sorted(rest, key=lambda record: one.rivals.count(record.visitor)):
        left = rematches - one.rivals.count(other.visitor)
        if left < 0 or next(tries, None) is None:
            break
        if (pairs := _paired([each for each in rest if each is not other], left, tries)) is not None:
            return [[one, other], *pairs]
    return None


class Tournament:
    def __init__(self, room: Room) -> None:
        self.room, self.tables, self.names = room, Tables(room), Names(room)

    @property
    def round(self) -> Round:
        return self.room.read("round", Round) or Round()

    @property
    def games(self) -> list[SharedGame]:
        return self.tables.of_tournaments(self.round.tournament)

    def of_the_round(self, games: Sequence[SharedGame]) -> list[SharedGame]:
        now = self.round
        return [game for game in games if game.round == (now.tournament, now.number)]

    def unseated(self, games: Sequence[SharedGame]) -> list[str]:
        """The pupils who are here, and have none of these games."""
        seated = {seat.visitor for game in games for seat in game.seats}
        return [
            visitor for visitor, is_teacher in self.room.here.items() if not (is_teacher or visitor in seated)
        ]

    def start_round(self, after: Round, start: Study, options: dict[str, Any] | None = None) -> None:
        """`after` is the round that the teacher saw, so that a second click starts no second one."""
        if len(start.scores) != 2 or not start.to_move:
            raise GameError(phrase("tournament-needs-a-duel"))
        with self.room.changing():
            if self.round != after or not all(game.scores for game in self.games):
                return
            if not self.unseated(()):
                raise GameError(phrase("tournament-nobody"))
            self.room.write("round", Round(after.tournament, after.number + 1, dumps(start), options))
            self.seat_the_rest()

    def seat_the_rest(self) -> None:
        with self.room.changing():
            now, games = self.round, self.games
            start = loads(now.start)
            for pair in pairings(self.unseated(self.of_the_round(games)), standings(games), Random()):
                if now.options is not None:
                    options = now.options | equipment(start.game, start.state)
                    start = new_game(start.game.id, seed=secret_seed(), **options)
                for visitor in filter(None, pair):
                    self.names.give(visitor)
                seats = [Seat(visitor, computer=visitor == COMPUTER) for visitor in pair]
                self.tables.open(start, seats, (now.tournament, now.number))

    def end_round(self) -> None:
        """The computer plays each unfinished game out, for both sides."""
        for game in self.games:
            self.tables.play_out(game.code)

    def start_afresh(self) -> None:
        with self.room.changing():
            if (now := self.round).number and all(game.scores for game in self.games):
                self.room.write("round", replace(Round(), tournament=now.tournament + 1))
                self.room.announce(TOURNAMENT)

    def sheets(self, t: Catalogue) -> dict[str, list[list[Any]]]:
        """The standings and the games of each tournament of the room, if it has had any."""
        by_number = defaultdict[int, list[SharedGame]](list)
        for game in self.tables.of_tournaments() if self.room.holds_games else ():
            by_number[(game.round or (0, 0))[0]].append(game)

        def header(keys: str) -> list[list[Any]]:
            return [[t(f"tournament-{key}") for key in keys.split()]]

        ranks = header("title place name points margin played")
        results = header("title round table first score second score note")
        for number, games in by_number.items():
            records, tables = standings(games), Counter[object]()
            for place, each in zip(places(records), records, strict=True):
                ranks.append(
                    [number, place, self.names.of(each.visitor), each.points, each.margin, each.played]
                )
            for game in games:
                tables[game.round] += 1
                names, scores = self.names.at(game, t), game.scores or (None, None)
                row = (
                    names[0],
                    scores[0],
                    names[1],
                    scores[1],
                    t("tournament-helped") if game.stood_in else None,
                )
                results.append([*(game.round or ()), tables[game.round], *row])
        return {t("tournament-standings"): ranks, t("tournament-games"): results} if by_number else {}
