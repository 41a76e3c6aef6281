"""Opening a study from a file, its text or its JSON, and the way back."""

from __future__ import annotations

import os
from os import PathLike
from pathlib import Path

from pizzabattle.engine.errors import InvalidSetup
from pizzabattle.engine.files import typed_path
from pizzabattle.engine.game import Json
from pizzabattle.i18n.text import phrase
from pizzabattle.study import file_format
from pizzabattle.study.study import Study


def load(path: str | PathLike[str], *, mend: bool = False) -> Study:
    """Open a study file, at the move where it was saved, or else at the end of its main line.

    With `mend`, a file with a faulty move opens before that move, for a `Transcript` to correct it.
    """
    return from_json(file_format.parsed(read_file(path)), mend)


def read_file(path: str | PathLike[str]) -> bytes:
    """Only enough of one that is too big to tell that it is."""
    try:
        with typed_path(path).open("rb") as file:
            return file.read(file_format.MOST_BYTES + 1)
    except OSError as error:
        raise InvalidSetup(phrase("error-unreadable", path=str(path), cause=error.strerror)) from None


def load_shipped(file: Path) -> Study:
    """One of our own files, whose encoding need not be detected."""
    return loads(file.read_text(encoding="utf-8"))


def loads(text: str | bytes) -> Study:
    return Study(file_format.loads(text))


def dumps(study: Study) -> str:
    return file_format.dumps(study.document)


def from_json(data: object, mend: bool = False) -> Study:
    return Study(file_format.from_json(data, mend))


def to_json(study: Study) -> Json:
    return file_format.to_json(study.document)


def data_folder() -> Path:
    """Where this user's rooms and a notebook's clicks are kept."""
    from platformdirs import user_data_path  # The static site does without it.

    own = os.environ.get("PIZZABATTLE_DATA")
    return (Path(own) if own else user_data_path("pizzabattle", appauthor=False)).absolute()
