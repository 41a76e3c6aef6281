"""`pizzabattle serve --classroom`: the room, for as long as its server runs."""

import os
import secrets
import signal
from collections.abc import Iterator
from contextlib import closing, contextmanager
from ipaddress import IPv4Address
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated, Any, NamedTuple

import typer

from pizzabattle.cli.launching import HOST
from pizzabattle.cli.output import fail
from pizzabattle.i18n.text import catalogue

SEATS = 40
EVERY_ADDRESS = "0.0.0.0"
_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"
"""None that is mistaken for another from the back of a room."""

Classroom = Annotated[bool, typer.Option("--classroom", help=catalogue()("cli-classroom"))]
Listen = Annotated[str | None, typer.Option(metavar="ADDRESS", help=catalogue()("cli-listen"))]
Seats = Annotated[int | None, typer.Option(min=1, help=catalogue()("cli-seats", seats=SEATS))]


class Opened(NamedTuple):
    server: Any
    """The class of Voila to run."""
    url: str
    welcome: str


def listening_address(classroom: bool, listen: str | None, seats: int | None) -> str:
    if not classroom:
        return HOST if listen is None and seats is None else fail("cli-classroom-only")
    try:
        return EVERY_ADDRESS if listen is None else str(IPv4Address(listen))
    except ValueError:
        fail("cli-listen-refused", address=listen)


@contextmanager
def open_room(host: str, port: int, seats: int | None) -> Iterator[Opened]:
    from pizzabattle.classroom.guards import GuardedVoila
    from pizzabattle.classroom.joining import join_addresses
    from pizzabattle.classroom.room import Door, Room

    door = Door(host, port, "".join(secrets.choice(_LETTERS) for _ in range(8)), seats or SEATS)
    key = secrets.token_hex(16)
    url = f"http://{HOST if host == EVERY_ADDRESS else host}:{port}/{door.code}?key={key}"
    welcome = catalogue()("cli-classroom-running", teacher=url, pupils=next(iter(join_addresses(door))))
    if hasattr(signal, "SIGHUP"):  # Closing the terminal clears up too.
        signal.signal(signal.SIGHUP, lambda *_: signal.raise_signal(signal.SIGTERM))
    with (
        TemporaryDirectory(prefix="pizzabattle-room-", ignore_cleanup_errors=True) as folder,
        closing(Room.create(Path(folder), door, key)) as room,
    ):
        os.environ |= {
            "PIZZABATTLE_ROOM": folder,
            "PIZZABATTLE_COMPILE_LOCK": str(Path(folder, "compile.lock")),
            "PIZZABATTLE_THREADS": "1",
            "LOKY_MAX_CPU_COUNT": "1",
            "OPENBLAS_NUM_THREADS": "1",
        }
        yield Opened(type("Classroom", (GuardedVoila,), {"room": room}), url, welcome)
