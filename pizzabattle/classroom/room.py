"""What the pages of one classroom share, in an SQLite file. Each opens it for itself."""

from __future__ import annotations

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from hmac import compare_digest
from pathlib import Path
from time import time
from typing import Any, NamedTuple, TypeVar

import msgspec
from msgspec import Struct

from pizzabattle.engine.files import write_whole
from pizzabattle.teaching.presenting.place import Place

T = TypeVar("T")

FILE = "room.sqlite"
# An answer names the study that it was given in, so that it means the same after the lesson's file changes.
_TABLES = """
PRAGMA journal_mode = WAL;
CREATE TABLE facts (name TEXT PRIMARY KEY, value);
CREATE TABLE studies (edition INTEGER PRIMARY KEY, text UNIQUE);
CREATE TABLE polls (poll PRIMARY KEY, edition, chapter, step, closed);
CREATE TABLE votes (poll, visitor, answer, PRIMARY KEY (poll, visitor));
CREATE TABLE taking (course, lesson, visitor, edition, PRIMARY KEY (course, lesson, visitor));
CREATE TABLE finished (course, lesson, visitor, PRIMARY KEY (course, lesson, visitor));
CREATE TABLE mistakes (course, lesson, edition, step, answer, visitor,
    PRIMARY KEY (course, lesson, edition, step, answer, visitor));
"""

_LATER_TABLES = """
CREATE TABLE IF NOT EXISTS news (topic PRIMARY KEY, stamp INTEGER UNIQUE);
CREATE TABLE IF NOT EXISTS games (code PRIMARY KEY, tournament, round, over, game);
CREATE INDEX IF NOT EXISTS rounds ON games (tournament, round, over);
CREATE TABLE IF NOT EXISTS sitting (visitor, code, got_up, PRIMARY KEY (visitor, code));
CREATE TABLE IF NOT EXISTS names (visitor PRIMARY KEY, made_up UNIQUE, own);
"""
"""A room of 0.2.0 gets these when it is reopened. As a past room it has none."""

CODE_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"
"""None that is mistaken for another from the back of a room."""
CLASS = "class"
"""The topic of news that every pupil's page depends on."""

Answer = tuple[str, ...]
"""A number or the place of a choice, alone; or else a line of moves."""


def visitors_topic(visitor: str) -> str:
    """Of the news that a visitor has come or gone, sat down, got up or taken a name."""
    return f"visitor {visitor}"


class Door(Struct, frozen=True):
    """How pupils get in."""

    host: str
    """The address that the server listens on."""
    port: int
    code: str
    seats: int
    base: str = "/"


class Showing(Struct, frozen=True):
    """What the teacher shares."""

    id: str
    """New each time that a walkthrough is shared."""
    edition: int
    """Of its study, which may gain a branch."""
    place: Place


class Taken(NamedTuple):
    """A lesson that somebody has finished, or made a mistake in."""

    course: str
    lesson: str
    edition: int
    finished: int


class Mistake(NamedTuple):
    edition: int
    step: int
    answer: Answer
    pupils: int


class Asked(NamedTuple):
    """A question that has votes."""

    poll: str
    edition: int
    place: Place


class Room:
    """What any visitor's page may do. The rest is at the `TeachersRoom`, which takes the teacher's key."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.db = sqlite3.connect(folder / FILE, timeout=10, isolation_level=None, check_same_thread=False)
        self.db.execute("PRAGMA synchronous = NORMAL")  # No click waits for the disk.

    @classmethod
    def create(cls, folder: Path, door: Door, key: str) -> Room:
        room = cls(folder)
        room.db.executescript(_TABLES)
        room.write("key", key)
        room.write("opened", time())
        room.reopen(door)
        return room

    def reopen(self, door: Door) -> None:
        self.db.executescript(_LATER_TABLES)
        self.write("door", door)
        self.present = 0

    def close(self) -> None:
        self.db.close()

    def write(self, name: str, value: Any) -> None:
        self.db.execute("REPLACE INTO facts VALUES (?, ?)", (name, msgspec.json.encode(value)))

    def read(self, name: str, kind: type[T]) -> T | None:
        row = self.db.execute("SELECT value FROM facts WHERE name = ?", (name,)).fetchone()
        return msgspec.json.decode(row[0], type=kind) if row and row[0] != b"null" else None

    @contextmanager
    def changing(self) -> Iterator[None]:
        """All or nothing, and nobody else writes meanwhile."""
        if self.db.in_transaction:
            yield
            return
        with self.db:
            self.db.execute("BEGIN IMMEDIATE")
            yield

    def announce(self, topic: str) -> None:
        """Have the pages that depend on a topic drawn again."""
        self.db.execute("REPLACE INTO news SELECT ?, coalesce(max(stamp), 0) + 1 FROM news", (topic,))

    @property
    def stamp(self) -> int:
        """Of the latest news."""
        return int(self.db.execute("SELECT coalesce(max(stamp), 0) FROM news").fetchone()[0])

    def news(self, since: int) -> dict[str, int]:
        return dict(self.db.execute("SELECT topic, stamp FROM news WHERE stamp > ?", (since,)))

    @property
    def holds_games(self) -> bool:
        return bool(self.db.execute("SELECT 1 FROM sqlite_master WHERE name = 'games'").fetchone())

    @property
    def here(self) -> dict[str, bool]:
        """The visitors who have a page open or had a moment ago, and whether each is a teacher."""
        return self.read("here", dict[str, bool]) or {}

    @here.setter
    def here(self, visitors: dict[str, bool]) -> None:
        with self.changing():
            for visitor in self.here.keys() ^ visitors.keys():
                self.announce(visitors_topic(visitor))
            self.write("here", visitors)

    @property
    def key(self) -> str:
        return self.read("key", str) or ""

    def unlock(self, key: str) -> TeachersRoom | None:
        fits = key and compare_digest(key.encode(errors="replace"), self.key.encode())
        return TeachersRoom(self) if fits else None

    @property
    def door(self) -> Door:
        door = self.read("door", Door)
        assert door
        return door

    @property
    def opened(self) -> float:
        return self.read("opened", float) or 0

    @property
    def used(self) -> float:
        """When somebody last came or went. It is 0 once the teacher has ended the class."""
        return self.read("used", float) or 0

    @property
    def present(self) -> int:
        """How many pupils have a page open. The server counts them."""
        return self.read("present", int) or 0

    @present.setter
    def present(self, count: int) -> None:
        self.write("present", count)
        self.write("used", time())

    @property
    def changes(self) -> int:
        """Differs from last time if anyone else has written."""
        return int(self.db.execute("PRAGMA data_version").fetchone()[0])

    @property
    def showing(self) -> Showing | None:
        return self.read("showing", Showing)

    def keep_study(self, text: str) -> int:
        """Gives its edition."""
        self.db.execute("INSERT OR IGNORE INTO studies (text) VALUES (?)", (text,))
        return int(self.db.execute("SELECT edition FROM studies WHERE text = ?", (text,)).fetchone()[0])

    def study(self, edition: int) -> str:
        """The text of its file, which never goes to a browser."""
        return str(self.db.execute("SELECT text FROM studies WHERE edition = ?", (edition,)).fetchone()[0])

    def vote(self, poll: str, visitor: str, answer: Answer) -> bool:
        """A later answer replaces the earlier, and an empty one withdraws it. False if the vote is closed."""
        query = "REPLACE INTO votes SELECT poll, ?, ? FROM polls WHERE poll = ? AND NOT closed"
        return bool(self.db.execute(query, (visitor, "\n".join(answer), poll)).rowcount)

    def votes(self, poll: str) -> dict[str, Answer]:
        """By visitor, the earliest first."""
        query = "SELECT visitor, answer FROM votes WHERE poll = ? AND answer != '' ORDER BY rowid"
        return {visitor: tuple(answer.split("\n")) for visitor, answer in self.db.execute(query, (poll,))}

    def is_closed(self, poll: str) -> bool:
        return bool(self.db.execute("SELECT 1 FROM polls WHERE poll = ? AND closed", (poll,)).fetchone())

    def take(self, course: str, lesson: str, visitor: str, study: str) -> None:
        """A pupil has opened a lesson."""
        row = course, lesson, visitor, self.keep_study(study)
        self.db.execute("REPLACE INTO taking VALUES (?, ?, ?, ?)", row)

    def finish(self, course: str, lesson: str, visitor: str) -> None:
        self.db.execute("INSERT OR IGNORE INTO finished VALUES (?, ?, ?)", (course, lesson, visitor))

    def slip(self, course: str, lesson: str, step: int, answer: Answer, visitor: str) -> None:
        query = """INSERT OR IGNORE INTO mistakes SELECT course, lesson, edition, ?, ?, visitor FROM taking
            WHERE course = ? AND lesson = ? AND visitor = ?"""
        self.db.execute(query, (step, "\n".join(answer), course, lesson, visitor))

    def remember(self, visitor: str, whereabouts: Struct) -> None:
        self.write(f"visitor {visitor}", whereabouts)

    def recall(self, visitor: str, kind: type[T]) -> T | None:
        return self.read(f"visitor {visitor}", kind)


class TeachersRoom:
    """What only the teacher may do."""

    def __init__(self, room: Room) -> None:
        self.room, self.db = room, room.db

    def show(self, showing: Showing | None) -> None:
        self.room.write("showing", showing)
        self.room.announce(CLASS)

    def open_poll(self, poll: str, showing: Showing) -> None:
        """One that has been asked before keeps its votes, and stays closed if it was."""
        query = """INSERT INTO polls VALUES (?, ?, ?, ?, FALSE)
            ON CONFLICT (poll) DO UPDATE SET edition = excluded.edition, step = excluded.step"""
        self.db.execute(query, (poll, showing.edition, showing.place.chapter, showing.place.step))

    def close_poll(self, poll: str) -> None:
        """Its votes are then the result. Without any, there is nothing to keep, and it stays open."""
        if self.room.votes(poll):
            self.db.execute("UPDATE polls SET closed = TRUE WHERE poll = ?", (poll,))

    def asked(self) -> list[Asked]:
        query = """SELECT poll, edition, chapter, step FROM polls
            WHERE poll IN (SELECT poll FROM votes WHERE answer != '') ORDER BY rowid"""
        return [Asked(poll, edition, Place(*at)) for poll, edition, *at in self.db.execute(query)]

    def taken(self) -> list[Taken]:
        query = """SELECT course, lesson, max(edition), count(finished.visitor)
            FROM taking LEFT JOIN finished USING (course, lesson, visitor) GROUP BY 1, 2
            HAVING count(finished.visitor) OR (course, lesson) IN (SELECT course, lesson FROM mistakes)
            ORDER BY 3"""
        return [Taken(*row) for row in self.db.execute(query)]

    def mistakes(self, course: str, lesson: str) -> list[Mistake]:
        """The commonest first. A pupil who repeats one counts once."""
        query = """SELECT edition, step, answer, count(*) FROM mistakes WHERE course = ? AND lesson = ?
            GROUP BY 1, 2, 3 ORDER BY 4 DESC, 2, 3"""
        rows = self.db.execute(query, (course, lesson))
        return [Mistake(edition, step, tuple(answer.split("\n")), n) for edition, step, answer, n in rows]

    @property
    def pupils(self) -> int:
        """How many have a vote or a result here."""
        query = """SELECT visitor FROM votes WHERE answer != ''
            UNION SELECT visitor FROM finished UNION SELECT visitor FROM mistakes"""
        if self.room.holds_games:
            query += " UNION SELECT visitor FROM sitting JOIN games USING (code) WHERE tournament"
        return len(self.db.execute(query).fetchall())

    def end_class(self, folder: Path) -> None:
        """Move the results to a past room in `folder`. This one stays open, with the same door."""
        with self.room.changing():
            self.room.write("used", 0)
            write_whole(folder / FILE, self.db.serialize())
            for table in ("polls", "votes", "finished", "mistakes", "games", "sitting", "names"):
                self.db.execute(f"DELETE FROM {table}")
            for fact in ("opened", "used"):
                self.room.write(fact, time())
            self.room.write("round", None)
            self.room.write("real names", False)
            self.show(None)
