"""`pizzabattle serve --classroom`: the room that its server opens."""

import os
import signal
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from hashlib import sha256
from ipaddress import IPv4Address
from typing import Annotated, Any, NamedTuple

import typer

from pizzabattle.cli.launching import HOST
from pizzabattle.cli.output import fail
from pizzabattle.i18n.text import catalogue

SEATS = 40
EVERY_ADDRESS = "0.0.0.0"

Classroom = Annotated[bool, typer.Option("--classroom", help=catalogue()("cli-classroom"))]
Listen = Annotated[str | None, typer.Option(metavar="ADDRESS", help=catalogue()("cli-listen"))]
Seats = Annotated[int | None, typer.Option(min=1, help=catalogue()("cli-seats", seats=SEATS))]


class Opened(NamedTuple):
    server: Any
    """The class of Voila to run."""
    url: str
    welcome: str
    own_link: str
    """What to tell a teacher for whom no browser was opened."""


def listening_address(classroom: bool, listen: str | None, seats: int | None) -> str:
    if not classroom:
        return HOST if listen is None and seats is None else fail("cli-classroom-only")
    try:
        return EVERY_ADDRESS if listen is None else str(IPv4Address(listen))
    except ValueError:
        fail("cli-listen-refused", address=listen)


@contextmanager
def open_room(host: str, port: int, seats: int | None, base: str, is_notebook: bool) -> Iterator[Opened]:
    import sqlite3

    from pizzabattle.classroom.joining import join_addresses
    from pizzabattle.classroom.kept_rooms import rooms_folder, served_room
    from pizzabattle.classroom.room import TeachersRoom
    from pizzabattle.classroom.server.guarded import GuardedVoila
    from pizzabattle.cli.server.pupils_page import zipped_page

    if hasattr(signal, "SIGHUP"):  # Closing the terminal clears up too.
        signal.signal(signal.SIGHUP, lambda *_: signal.raise_signal(signal.SIGTERM))
    with ExitStack() as stack:
        try:
            served = stack.enter_context(served_room(host, port, seats or SEATS, base))
        except (OSError, sqlite3.Error) as error:
            fail("cli-room-unwritable", folder=str(rooms_folder()), cause=getattr(error, "strerror", error))

        class Server(GuardedVoila):
            room, pupils_page = served, None if is_notebook else zipped_page

            def init_settings(self) -> dict[str, Any]:
                """Browsers are known again after a restart, so that nobody gains a second vote."""
                return super().init_settings() | {"cookie_secret": sha256(served.key.encode()).digest()}

        t, door = catalogue(), served.door
        url = f"http://{HOST if host == EVERY_ADDRESS else host}:{port}{base}{door.code}?key={served.key}"
        welcome = [t("cli-classroom-running", pupils=next(iter(join_addresses(door))))]
        if TeachersRoom(served).pupils:
            welcome.append(t("cli-classroom-reopened"))
        os.environ |= {"PIZZABATTLE_ROOM": str(served.folder), "OPENBLAS_NUM_THREADS": "1"}
        if is_notebook:  # Each pupil then has a kernel.
            os.environ |= {"PIZZABATTLE_THREADS": "1", "LOKY_MAX_CPU_COUNT": "1"}
        yield Opened(Server, url, "\n".join(welcome), t("cli-classroom-own", teacher=url))
