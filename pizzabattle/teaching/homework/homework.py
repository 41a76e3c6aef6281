"""The homework file: a course whose parts are shipped lessons and puzzles by their ids, or whole studies."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from hashlib import sha256
from os import PathLike
from random import Random
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from pizzabattle.engine.errors import GameError, InvalidSetup, unknown
from pizzabattle.engine.files import write_whole
from pizzabattle.engine.game import Json
from pizzabattle.engine.notes import Words
from pizzabattle.engine.reading import convert, plain, to_id
from pizzabattle.i18n.text import in_every_language, phrase
from pizzabattle.registry import FRONT_DOOR, GAMES, find_game
from pizzabattle.spec.game_spec import AnySpec
from pizzabattle.study import file_format
from pizzabattle.study.document import Document
from pizzabattle.study.files import from_json, read_file
from pizzabattle.study.links import shortened
from pizzabattle.study.study import SEEDS, Study
from pizzabattle.study.table import Table
from pizzabattle.teaching.course import load_course
from pizzabattle.teaching.lesson import Lesson
from pizzabattle.teaching.puzzles.shelf import shipped

MOST_PARTS, MOST_VERSIONS = 60, 12

Version = str | Study
"""A shipped lesson or puzzle by its id, or a study with tasks."""


class _File(Struct, omit_defaults=True):
    format: int
    game: str
    seed: int
    homework: list[Annotated[list[str | Json], Meta(min_length=1, max_length=MOST_VERSIONS)]]
    """Each part has one version or several, of which a pupil gets one."""
    title: Words | None = None


class Homework:
    """Raises `InvalidSetup`."""

    def __init__(self, data: Any) -> None:
        if not is_homework(data):
            raise InvalidSetup(phrase("homework-not"))
        file_format.check_format(data)
        self.file = file = convert(data, _File, "")
        if not 0 < len(file.homework) <= MOST_PARTS:
            raise InvalidSetup(phrase("homework-parts", most=MOST_PARTS))
        self.spec, self.title = find_game(file.game), file.title or in_every_language(phrase("page-homework"))
        self.id = sha256(msgspec.json.encode([file.seed, file.homework], order="sorted")).hexdigest()[:12]
        """Hand-ins name it. It changes with the tasks, and not with the title."""
        self.parts = [self._part(number, versions) for number, versions in enumerate(file.homework, 1)]

    @classmethod
    def of(cls, spec: AnySpec, title: str, parts: Sequence[Sequence[Version]]) -> Homework:
        written = [[each if isinstance(each, str) else shortened(each) for each in part] for part in parts]
        seed = Random().randrange(SEEDS)
        return cls(plain(_File(file_format.FORMAT, spec.id, seed, written, title.strip() or None)))

    def _part(self, number: int, versions: Sequence[str | Json]) -> list[Lesson]:
        try:
            lessons = [
                _shipped(self.spec, to_id(each))
                if isinstance(each, str)
                else Lesson("", from_json(each), handing_out=True)
                for each in versions
            ]
            if any(lesson.study.spec is not self.spec for lesson in lessons):
                raise InvalidSetup(phrase("error-other-game"))
            if any(lesson.tasks != lessons[0].tasks for lesson in lessons):
                raise InvalidSetup(phrase("homework-uneven"))
        except GameError as error:
            raise InvalidSetup(phrase("homework-in-part", number=number), *error.causes) from None
        for lesson in lessons:
            lesson.id = lesson.id or f"part-{number}"
        return lessons

    @property
    def text(self) -> str:
        text = file_format.as_text(plain(self.file))
        file_format.parsed(text.encode())  # What is too big to open is not handed out.
        return text

    def picks(self, pupil: str) -> list[int]:
        """Which version of each part a pupil gets."""
        rng = Random(f"{self.id} {pupil}")
        return [rng.randrange(len(versions)) for versions in self.parts]

    def as_study(self) -> Study:
        """The first version of each part, for a worksheet."""
        chapters = []
        for lesson, *_ in self.parts:
            for chapter in lesson.study.copy().chapters:
                chapter.start.name = chapter.title or lesson.title
                chapters.append(chapter)
        return Study(Document(self.spec, chapters, Table(chapters[0], chapters[0].start), title=self.title))


def is_homework(data: object) -> bool:
    return isinstance(data, dict) and "homework" in data and "position" not in data


def study_or_homework(content: str | bytes, mend: bool = False) -> Study | Homework:
    data = file_format.parsed(content)
    return Homework(data) if is_homework(data) else from_json(data, mend)


def load_homework(path: str | PathLike[str]) -> Homework:
    return Homework(file_format.parsed(read_file(path)))


@cache
def _shipped(spec: AnySpec, id: str) -> Lesson:
    if id not in _ids(spec):
        raise InvalidSetup(unknown("lesson", id, _ids(spec)))
    return shipped(spec)[id].lesson() if id in shipped(spec) else _course(spec)[id]


_course = cache(load_course)


def _ids(spec: AnySpec) -> list[str]:
    return [*_course(spec).ids, *shipped(spec)]


def homework(path: str | PathLike[str], *parts: Version | Sequence[Version], title: str = "") -> None:
    """Write a homework file. A part is a study, a shipped id, or a list of which each pupil gets one."""
    listed = [[part] if isinstance(part, str | Study) else part for part in parts]
    versions = [each for part in listed for each in part]
    specs = (each.spec for each in versions if isinstance(each, Study))
    knowing = (spec for spec in GAMES if all(to_id(str(each)) in _ids(spec) for each in versions))
    spec = next(specs, None) or next(knowing, None) or find_game(FRONT_DOOR)
    write_whole(path, Homework.of(spec, title, listed).text.encode(), replaces="homework")
