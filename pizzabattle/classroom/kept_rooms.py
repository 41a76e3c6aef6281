"""The rooms in the user's data folder: the one that a server opens, and those that are past."""

from __future__ import annotations

import secrets
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from tempfile import mkdtemp
from time import strftime, time
from typing import NamedTuple

from filelock import FileLock, Timeout

from pizzabattle.classroom.games.tables import Tables
from pizzabattle.classroom.room import CODE_LETTERS, FILE, Door, Room, TeachersRoom
from pizzabattle.engine.files import write_whole
from pizzabattle.study.files import data_folder

REOPENED_HOURS = 12
"""A room that has been left for longer was another day's."""
PAUSED_DAYS = 7
"""A room without a class's results waits this long, if a game in it is unfinished."""
DELETED_DAYS = 30
_DELETED = "deleted"


class PastRoom(NamedTuple):
    folder: Path
    opened: float
    used: float
    port: int
    pupils: int
    deleted: bool
    has_friendly_game: bool


def rooms_folder() -> Path:
    return data_folder() / "rooms"


def new_folder() -> Path:
    """Only its owner can read it, since a room holds the teacher's key."""
    rooms_folder().mkdir(parents=True, exist_ok=True)
    return Path(mkdtemp(prefix=strftime("%Y-%m-%d-"), dir=rooms_folder()))


def _held(folder: Path) -> FileLock:
    """A server holds its room's lock, and the system frees it however the server ends."""
    return FileLock(folder / "server.lock", timeout=0)


def past_rooms() -> list[PastRoom]:
    """Those that no server has open, the latest first. One that cannot be read is left as it is."""
    found = []
    for folder in (file.parent for file in rooms_folder().glob(f"*/{FILE}")):
        with suppress(Timeout, OSError, sqlite3.Error), _held(folder), closing(Room(folder)) as room:
            pupils, deleted = TeachersRoom(room).pupils, (folder / _DELETED).exists()
            if room.opened:
                facts = room.door.port, pupils, deleted, Tables(room).has_friendly_game
                found.append(PastRoom(folder, room.opened, room.used, *facts))
    return sorted(found, key=lambda room: -room.opened)


def delete(room: PastRoom) -> None:
    write_whole(room.folder / _DELETED, b"")


def restore(room: PastRoom) -> None:
    (room.folder / _DELETED).unlink(missing_ok=True)


def _patience(room: PastRoom) -> int:
    """For how many seconds after its last use it is reopened."""
    is_paused = room.has_friendly_game and not room.pupils
    return 3600 * (24 * PAUSED_DAYS if is_paused else REOPENED_HOURS)


@contextmanager
def served_room(host: str, port: int, seats: int, base: str = "/") -> Iterator[Room]:
    """The room that was left lately, best of all on this port, or else a new one."""
    recent = []
    for past in past_rooms():
        if past.deleted:
            if (past.folder / _DELETED).stat().st_mtime < time() - DELETED_DAYS * 24 * 3600:
                shutil.rmtree(past.folder, ignore_errors=True)
        elif past.used > time() - _patience(past):
            recent.append(past)
        elif not past.pupils:
            shutil.rmtree(past.folder, ignore_errors=True)
    last = max(recent, key=lambda past: (past.port == port, past.used), default=None)
    with ExitStack() as stack:
        folder = last.folder if last else new_folder()
        stack.enter_context(_held(folder).acquire(timeout=5))  # Another teacher's list may be reading it.
        if last:
            room = stack.enter_context(closing(Room(folder)))
            room.reopen(Door(host, port, room.door.code, seats, base))
        else:
            door = Door(host, port, "".join(secrets.choice(CODE_LETTERS) for _ in range(8)), seats, base)
            room = stack.enter_context(closing(Room.create(folder, door, secrets.token_hex(16))))
        stack.callback(setattr, room, "present", 0)
        yield room
