"""Marking hand-ins that lie on disk."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING
from warnings import warn

from pizzabattle.engine.errors import GameError
from pizzabattle.engine.files import typed_path
from pizzabattle.i18n.text import Phrase, catalogue, phrase
from pizzabattle.study.files import read_file
from pizzabattle.teaching.homework.homework import as_edition, load_homework
from pizzabattle.teaching.homework.marking import Marking
from pizzabattle.teaching.homework.reports import mark_rows, task_rows

if TYPE_CHECKING:
    from pandas import DataFrame

Place = str | PathLike[str]


def marked(homework: Place, hand_ins: Iterable[Place]) -> tuple[Marking, list[Phrase]]:
    """The marks, and what was left out."""
    own, found, said = load_homework(homework), [], list[Phrase]()
    for file in _files(hand_ins):
        try:
            content = read_file(file)
            if edition := as_edition(own, content):
                own = edition
            else:
                found.append((str(file), content))
        except GameError as error:
            said.append(phrase("hand-in-left-out", source=str(file), why=error.causes[0]))
    marking = Marking(own)
    return marking, [each for file in found for each in marking.take(*file)] + said


def _files(places: Iterable[Place]) -> Iterator[Path]:
    for place in map(typed_path, places):
        inside = (file for file in place.rglob("*") if file.is_file() and not file.name.startswith("."))
        yield from sorted(inside) if place.is_dir() else [place]


def mark(homework: Place, hand_ins: Place | Sequence[Place]) -> DataFrame:
    """A row for each pupil: 1 or 0 for each task, and the `total`. `attrs["tasks"]` has a row for each task.

    `hand_ins` are files or folders. One that cannot be marked gets a warning.
    """
    from pandas import DataFrame

    marking, said = marked(homework, [hand_ins] if isinstance(hand_ins, str | PathLike) else hand_ins)
    if said:
        warn("\n".join(map(str, said)), stacklevel=3)
    _, *rows = mark_rows(marking, catalogue())
    frame = (
        DataFrame(rows, columns=["name", *range(1, marking.count + 1), "total"])
        .set_index("name")
        .astype("Int64")
    )
    keys = "task", "title", "right", "tried", "commonest_wrong", "pupils"
    frame.attrs["tasks"] = [dict(zip(keys, row, strict=True)) for row in task_rows(marking, catalogue())[1:]]
    return frame
