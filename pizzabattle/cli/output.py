"""What the commands print about users' files."""

import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, NoReturn

import typer

from pizzabattle.engine.errors import GameError, MoveError
from pizzabattle.engine.game import Json
from pizzabattle.i18n.text import catalogue
from pizzabattle.study.files import load
from pizzabattle.study.study import Study


def say(text: str, err: bool = False) -> None:
    """A file's text stays text: it does not get to drive the terminal."""
    typer.echo("".join(each if each.isprintable() or each == "\n" else " " for each in text), err=err)


def fail(key: str, **facts: Any) -> NoReturn:
    say(catalogue()(key, **facts), err=True)
    raise typer.Exit(1)


@contextmanager
def system_faults() -> Iterator[None]:
    """A full disk also stops what a library writes for itself, such as the sheets of a new workbook."""
    try:
        yield
    except BrokenPipeError:
        raise  # The reader has had enough, and typer leaves quietly.
    except OSError as error:
        cause = error.strerror or str(error)
        fail("error-system", cause=f"{error.filename}: {cause}" if error.filename else cause)


def complain(error: GameError, as_json: bool = False, file: str | None = None) -> None:
    if as_json:
        say(json.dumps(_failure(error)))
    else:
        say(f"{file}: {error}" if file else str(error), err=True)


def _failure(error: GameError) -> Json:
    move = {"move_number": error.move_number, "rule": error.rule} if isinstance(error, MoveError) else {}
    return {"error": {"message": str(error)} | move}


def tell_each(files: list[str], as_json: bool, tell: Callable[[str, Study], list[str]]) -> None:
    """Print the lines about the end of each file's main line. A bad file does not stop the others."""
    failed = False
    for file in files:
        try:
            study = load(file)
            study.go_to(study.chapters[0].start.main_line()[-1])
            say("\n".join(tell(file, study)))
        except GameError as error:
            failed = True
            complain(error, as_json, file)
    raise typer.Exit(int(failed))
