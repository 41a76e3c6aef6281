"""`pizzabattle serve`: publishes the dashboard, or a notebook."""

import errno
import os
import re
import socket
import webbrowser
from contextlib import nullcontext, suppress
from pathlib import Path
from threading import Thread
from typing import Annotated

import typer

from pizzabattle.cli.cards import checked_cards
from pizzabattle.cli.classroom import EVERY_ADDRESS, Classroom, Listen, Seats, listening_address, open_room
from pizzabattle.cli.launching import HOST, NoBrowser, Port, front_page, use_own_jupyter_files
from pizzabattle.cli.output import fail
from pizzabattle.engine.errors import GameError
from pizzabattle.engine.files import typed_path
from pizzabattle.i18n.text import catalogue
from pizzabattle.registry import FRONT_DOOR, find_game

PORT = 8866
"""Fixed, because a browser keeps the autosave by port."""

DASHBOARDS = ("turn", "fridge", "what-if")
"""The notebooks that are served beside the first screen."""

Given = Annotated[Path | None, typer.Argument(metavar="[FILE_OR_FOLDER]", help=catalogue()("cli-published"))]
BaseUrl = Annotated[str, typer.Option(metavar="PATH", help=catalogue()("cli-base-url"))]
OwnCards = Annotated[Path | None, typer.Option(metavar="PATH", help=catalogue()("cli-cards-option"))]
Site = Annotated[str | None, typer.Option(metavar="URL", help=catalogue()("cli-site"))]


def serve(
    port: Port = PORT,
    no_browser: NoBrowser = False,
    given: Given = None,
    classroom: Classroom = False,
    listen: Listen = None,
    seats: Seats = None,
    cards: OwnCards = None,
    base_url: BaseUrl = "/",
    site: Site = None,
) -> None:
    os.environ["PIZZABATTLE_SITE"] = "" if site is None else _checked_site(site)
    base = f"/{base_url.strip('/')}".rstrip("/") + "/"
    if not re.fullmatch(r"(/[\w~-][\w.~-]*)*/", base, re.ASCII):
        fail("cli-base-url-refused", given=base_url)
    own = _checked_notebook(given) if given and given.suffix.lower() == ".ipynb" else None
    # A classroom's door, and its count of seats, are for one page.
    beside = () if own or classroom else DASHBOARDS
    os.environ["PIZZABATTLE_DASHBOARDS"] = " ".join(beside)
    os.environ["PIZZABATTLE_COURSE"] = str(checked_course(given)) if given and not own else ""
    if cards:
        checked_cards(cards)
    os.environ["PIZZABATTLE_CARDS"] = str(typed_path(cards).resolve()) if cards else ""
    host, url = listening_address(classroom, listen, seats), f"http://{HOST}:{port}{base}"
    _check_free(host, port, url)
    use_own_jupyter_files(published=True)

    from voila.app import Voila

    from pizzabattle.cli.server.publishing import publish

    plain = nullcontext((Voila, url, catalogue()("cli-running", url=url), None))
    opened = open_room(host, port, seats, base, is_notebook=bool(own)) if classroom else plain
    with opened as (voila, url, welcome, own_link):

        def open_browser() -> None:
            # The teacher's link holds the key, and the terminal is often on the projector.
            if not webbrowser.open(url) and own_link:
                typer.echo(own_link)

        def listening() -> None:
            typer.echo(f"{welcome}\n{own_link}" if no_browser and own_link else welcome)
            if not no_browser:
                Thread(target=open_browser, daemon=True).start()

        publish(voila, own or front_page(), beside, listening, ip=host, port=port, base_url=base)


def _checked_site(given: str) -> str:
    """A folder's address ends in a slash, without which a visitor's browser could not open it offline."""
    if not (found := re.fullmatch(r"https?://[^\s/?#@]+(/[^?#]*)?", given.strip(), re.IGNORECASE)):
        fail("cli-site-refused", given=given)
    return found[0].replace(" ", "%20").removesuffix("index.html").rstrip("/") + "/"


def _checked_notebook(given: Path) -> Path:
    """Refuse now what the first visitor could not be shown."""
    import nbformat

    file = typed_path(given).resolve()
    try:
        nbformat.validate(nbformat.reads(file.read_text(encoding="utf-8"), as_version=4))  # type: ignore[no-untyped-call]
    except OSError as error:
        fail("cli-notebook-unread", file=str(given), cause=error.strerror)
    except Exception:  # nbformat raises whatever it trips over.
        fail("cli-notebook-refused", file=str(given))
    return file


def checked_course(course: Path) -> Path:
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
    # macOS and Windows let one server take every address and another this one. A link would reach only one.
    with suppress(OSError), socket.create_connection((HOST if host == EVERY_ADDRESS else host, port), 0.1):
        fail("cli-port-taken", port=str(port), url=url)
