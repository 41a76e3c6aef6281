"""`pizzabattle serve`: the dashboard, in standalone Voila, which runs no code that a visitor sends."""

import errno
import logging
import os
import socket
import webbrowser
from pathlib import Path
from threading import Thread
from typing import Annotated, Any

import typer

from pizzabattle.cli.cards import checked_cards
from pizzabattle.cli.classroom import Classroom, Listen, Seats, listening_address, open_room
from pizzabattle.cli.launching import CONNECTION, NoBrowser, Port, shipped, use_own_jupyter_files
from pizzabattle.cli.output import fail
from pizzabattle.engine.errors import GameError
from pizzabattle.engine.files import typed_path
from pizzabattle.i18n.text import catalogue
from pizzabattle.registry import FRONT_DOOR, find_game

PORT = 8866
"""Fixed, because a browser keeps the autosave by port."""

SETTINGS: dict[str, dict[str, Any]] = {
    "Voila": {"kernel_websocket_connection_class": CONNECTION},
    "VoilaConfiguration": {
        "template": "pizzabattle",
        "allow_template_override": "NO",
        "allow_theme_override": "NO",
        "file_allowlist": [],
    },
    # For a tab that went without saying so. The kernel of a connected tab is never culled.
    "MappingKernelManager": {"cull_idle_timeout": 600, "cull_interval": 60},
}


OwnCourse = Annotated[Path | None, typer.Argument(metavar="[FILE_OR_FOLDER]", help=catalogue()("cli-course"))]
OwnCards = Annotated[Path | None, typer.Option(metavar="PATH", help=catalogue()("cli-cards-option"))]


def serve(
    port: Port = PORT,
    no_browser: NoBrowser = False,
    course: OwnCourse = None,
    classroom: Classroom = False,
    listen: Listen = None,
    seats: Seats = None,
    cards: OwnCards = None,
) -> None:
    os.environ["PIZZABATTLE_COURSE"] = str(_checked(course)) if course else ""
    if cards:
        checked_cards(cards)
    os.environ["PIZZABATTLE_CARDS"] = str(typed_path(cards).resolve()) if cards else ""
    host, url = listening_address(classroom, listen, seats), f"http://localhost:{port}/"
    _check_free(host, port, url)
    use_own_jupyter_files()
    if classroom:
        with open_room(host, port, seats) as (voila, url, welcome):
            _run(voila, host, port, welcome, None if no_browser else url)
    else:
        from voila.app import Voila

        _run(Voila, host, port, catalogue()("cli-running", url=url), None if no_browser else url)


def _run(voila: Any, host: str, port: int, welcome: str, url: str | None) -> None:
    from traitlets.config import Config

    class Dashboard(voila):  # type: ignore[misc]
        def launch_browser(self) -> None:
            # Voila calls this once it listens. Its own opens a file that a snap browser cannot read.
            typer.echo(welcome)
            if url:
                Thread(target=webbrowser.open, args=[url], daemon=True).start()

    # Tornado remarks on Jupyter's ping settings at every visit.
    logging.getLogger("tornado.general").setLevel(logging.ERROR)
    # With no `config_file_paths`, Voila does not run a `voila.py` that lies in the current folder.
    server = Dashboard(
        config=Config(SETTINGS),
        config_file_paths=[],
        ip=host,
        port=port,
        port_retries=0,
        open_browser=True,
        log_level="ERROR",
    )
    server.initialize([str(shipped("dashboards") / "pizzabattle.ipynb")])
    server.start()


def _checked(course: Path) -> Path:
    """Name every faulty file now, rather than to the first pupil."""
    from pizzabattle.teaching.course import load_course

    def fault(path: Path) -> str | None:
        try:
            load_course(find_game(FRONT_DOOR), path)
        except GameError as error:
            return str(error)
        return None

    place = typed_path(course).resolve()
    if first := fault(place):
        files = (file for file in sorted(place.glob("[!.]*")) if file.suffix.lower() == ".json")
        typer.echo("\n".join(dict.fromkeys(filter(None, [first, *map(fault, files)]))), err=True)
        fail("cli-course-refused")
    return place


def _check_free(host: str, port: int, url: str) -> None:
    try:
        socket.create_server((host, port)).close()
    except OSError as error:
        if error.errno == errno.EADDRNOTAVAIL:
            fail("cli-listen-refused", address=host)
        key = "cli-port-taken" if error.errno == errno.EADDRINUSE else "cli-port-refused"
        fail(key, port=str(port), url=url, cause=error.strerror)
