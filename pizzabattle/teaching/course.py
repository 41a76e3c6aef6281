"""A course: the game's own lessons, or a teacher's."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from os import PathLike
from pathlib import Path

from pizzabattle.engine.errors import GameError, InvalidSetup, unknown
from pizzabattle.engine.files import typed_path
from pizzabattle.engine.reading import to_id
from pizzabattle.i18n.text import phrase
from pizzabattle.registry import FRONT_DOOR, find_game
from pizzabattle.spec.game_spec import AnySpec
from pizzabattle.study.files import load, load_shipped
from pizzabattle.study.study import Study
from pizzabattle.teaching.lesson import Lesson

_GUIDED_GAME = "teaching/welcome.json"


class Course:
    """Lessons in order. `id` keeps a class's results in one course apart from those in another."""

    def __init__(self, id: str, lessons: Sequence[Lesson]) -> None:
        self.id, self.lessons = id, list(lessons)
        if twice := [id for id in self.ids if self.ids.count(id) > 1]:
            raise InvalidSetup(phrase("lesson-id-twice", id=twice[0]))

    def __iter__(self) -> Iterator[Lesson]:
        return iter(self.lessons)

    def __getitem__(self, id: str) -> Lesson:
        if id not in self.ids:
            raise GameError(unknown("lesson", id, self.ids))
        return self.lessons[self.ids.index(id)]

    @property
    def own(self) -> bool:
        """Whether it is a teacher's, and not a game's."""
        return self.id.startswith("own ")

    @property
    def ids(self) -> list[str]:
        return [lesson.id for lesson in self.lessons]


class Courses:
    """The course that is served for each game: a teacher's own, if there is one, or else the game's."""

    def __init__(self, own: str | None = None) -> None:
        self._own = own
        self.of: Callable[[AnySpec], Course] = cache(self._served)

    def _served(self, spec: AnySpec) -> Course:
        # The first screen is the front door's, so the teacher's course is there whatever its game.
        if self._own is None or spec.id == FRONT_DOOR:
            return load_course(spec, self._own)
        own = self.of(find_game(FRONT_DOOR))
        return own if any(lesson.study.spec is spec for lesson in own) else load_course(spec)


def load_course(spec: AnySpec, path: str | PathLike[str] | None = None) -> Course:
    """The game's own course, or the one in a study file or a folder of them. Raises `InvalidSetup`.

    Files go in the order of their names, and `02-the-oven.json` is the lesson `the-oven`.
    """
    if path is None:
        offer = spec.syllabus
        return Course(spec.id, shipped_lessons(offer.folder) if offer else [])
    place = typed_path(path).resolve()
    if not (files := lesson_files(place)):
        raise InvalidSetup(phrase("lesson-none-in-folder", path=str(path)))
    return Course(f"own {to_id(place.stem)}", [_lesson(file, load) for file in files])


def has_guided_game(spec: AnySpec) -> bool:
    return (spec.folder / _GUIDED_GAME).exists()


@cache
def guided_game(spec: AnySpec) -> Lesson:
    """A newcomer's first game. It is a lesson, but of no course."""
    return _lesson(spec.folder / _GUIDED_GAME, load_shipped)


def shipped_lessons(folder: Path) -> list[Lesson]:
    return [_lesson(file, load_shipped) for file in lesson_files(folder)]


def lesson_files(place: Path) -> list[Path]:
    if not place.is_dir():
        return [place]

    def order(file: Path) -> str:
        return re.sub("[0-9]+", lambda digits: digits[0].zfill(9), file.name.lower())

    found = (file for file in place.glob("*") if file.suffix.lower() == ".json")
    return sorted((file for file in found if not file.name.startswith(".")), key=order)


def _lesson(file: Path, read: Callable[[Path], Study]) -> Lesson:
    try:
        return Lesson(to_id(re.sub(r"^[0-9]+[-_. ]+(?=.)", "", file.stem)), read(file))
    except GameError as error:
        raise InvalidSetup(phrase("lesson-in-file", name=file.name), *error.causes) from None
