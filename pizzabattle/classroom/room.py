"""What the kernels of one classroom share, in an SQLite file. Each opens it for itself."""

from __future__ import annotations

import sqlite3
from hashlib import sha256
from hmac import compare_digest
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

import msgspec
from msgspec import Struct

from pizzabattle.teaching.place import Place

T = TypeVar("T")

_TABLES = """
PRAGMA journal_mode = WAL;
CREATE TABLE facts (name TEXT PRIMARY KEY, value);
CREATE TABLE votes (poll, visitor, answer, PRIMARY KEY (poll, visitor));
CREATE TABLE finished (course, lesson, visitor, PRIMARY KEY (course, lesson, visitor));
CREATE TABLE mistakes (course, lesson, step, answer, visitor,
    PRIMARY KEY (course, lesson, step, answer, visitor));
"""

Answer = tuple[str, ...]
"""A number or the place of a choice, alone; or else a line of moves."""


class Door(Struct, frozen=True):
    """How pupils get in."""

    host: str
    """The address that the server listens on."""
    port: int
    code: str
    seats: int


class Showing(Struct, frozen=True):
    """What the teacher shares."""

    id: str
    """New each time that a walkthrough is shared."""
    edition: int
    """Grows when its study gains a branch."""
    place: Place


class Mistake(NamedTuple):
    lesson: str
    step: int
    answer: Answer
    pupils: int


class Room:
    """What any visitor's kernel may do. The rest is at the `TeachersRoom`, which takes the teacher's key."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._db = sqlite3.connect(folder / "room.sqlite", 10, isolation_level=None, check_same_thread=False)
        self._db.execute("PRAGMA synchronous = OFF")  # The room does not outlive its server.

    @classmethod
    def create(cls, folder: Path, door: Door, key: str) -> Room:
        room = cls(folder)
        room._db.executescript(_TABLES)
        room._write("door", door)
        room._write("key", _digest(key))
        return room

    def close(self) -> None:
        self._db.close()

    def _write(self, name: str, value: Any) -> None:
        self._db.execute("REPLACE INTO facts VALUES (?, ?)", (name, msgspec.json.encode(value)))

    def _read(self, name: str, kind: type[T]) -> T | None:
        row = self._db.execute("SELECT value FROM facts WHERE name = ?", (name,)).fetchone()
        return msgspec.json.decode(row[0], type=kind) if row and row[0] != b"null" else None

    def unlock(self, key: str) -> TeachersRoom | None:
        return TeachersRoom(self) if compare_digest(_digest(key), self._read("key", str) or "") else None

    @property
    def door(self) -> Door:
        door = self._read("door", Door)
        assert door
        return door

    @property
    def present(self) -> int:
        """How many pupils have a page open. The server counts them."""
        return self._read("present", int) or 0

    @present.setter
    def present(self, count: int) -> None:
        self._write("present", count)

    @property
    def changes(self) -> int:
        """Differs from last time if anyone else has written."""
        return int(self._db.execute("PRAGMA data_version").fetchone()[0])

    @property
    def showing(self) -> Showing | None:
        return self._read("showing", Showing)

    def study(self, showing: Showing) -> str:
        """The text of its file, which is for kernels only."""
        return self._read(f"study {showing.id}", str) or ""

    def vote(self, poll: str, visitor: str, answer: Answer) -> None:
        """A visitor's later answer replaces the earlier, and an empty one withdraws it."""
        self._db.execute("REPLACE INTO votes VALUES (?, ?, ?)", (poll, visitor, "\n".join(answer)))

    def votes(self, poll: str) -> dict[str, Answer]:
        """By visitor, the earliest first."""
        query = "SELECT visitor, answer FROM votes WHERE poll = ? AND answer != '' ORDER BY rowid"
        return {visitor: tuple(answer.split("\n")) for visitor, answer in self._db.execute(query, (poll,))}

    def finish(self, course: str, lesson: str, visitor: str) -> None:
        self._db.execute("INSERT OR IGNORE INTO finished VALUES (?, ?, ?)", (course, lesson, visitor))

    def slip(self, course: str, lesson: str, step: int, answer: Answer, visitor: str) -> None:
        row = course, lesson, step, "\n".join(answer), visitor
        self._db.execute("INSERT OR IGNORE INTO mistakes VALUES (?, ?, ?, ?, ?)", row)

    def remember(self, visitor: str, whereabouts: Struct) -> None:
        self._write(f"visitor {visitor}", whereabouts)

    def recall(self, visitor: str, kind: type[T]) -> T | None:
        return self._read(f"visitor {visitor}", kind)


class TeachersRoom:
    """What only the teacher may do."""

    def __init__(self, room: Room) -> None:
        self.room = room

    def show(self, showing: Showing | None, study: str | None = None) -> None:
        """`study` is needed for a new id or edition."""
        if showing and study:
            self.room._write(f"study {showing.id}", study)
        self.room._write("showing", showing)

    def finished(self, course: str) -> dict[str, int]:
        query = "SELECT lesson, count(*) FROM finished WHERE course = ? GROUP BY lesson"
        return dict(self.room._db.execute(query, (course,)))

    def mistakes(self, course: str) -> list[Mistake]:
        """The commonest first. A pupil who repeats one counts once."""
        query = """SELECT lesson, step, answer, count(*) FROM mistakes WHERE course = ?
            GROUP BY 1, 2, 3 ORDER BY 4 DESC, 2, 3"""
        rows = self.room._db.execute(query, (course,))
        return [Mistake(lesson, step, tuple(answer.split("\n")), n) for lesson, step, answer, n in rows]


def _digest(key: str) -> str:
    return sha256(key.encode(errors="replace")).hexdigest()
