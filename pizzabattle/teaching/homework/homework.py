"""The homework file: a course whose parts are shipped lessons and puzzles by their ids, or whole studies."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from functools import cache, cached_property
from itertools import zip_longest
from os import PathLike
from random import Random
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from pizzabattle.engine.errors import GameError, InvalidSetup, unknown
from pizzabattle.engine.files import write_whole
from pizzabattle.engine.game import Json, equipment
from pizzabattle.engine.notes import Words
from pizzabattle.engine.reading import convert, plain, tidy, to_id
from pizzabattle.engine.secrets import ALL_CARDS
from pizzabattle.i18n.text import catalogue, folded, in_every_language, phrase
from pizzabattle.registry import FRONT_DOOR, GAMES, find_game
from pizzabattle.spec.game_spec import AnySpec
from pizzabattle.study import file_format
from pizzabattle.study.document import Document
from pizzabattle.study.files import from_json, read_file
from pizzabattle.study.links import shortened
from pizzabattle.study.study import SEEDS, Study
from pizzabattle.study.table import Table
from pizzabattle.teaching.course import load_course
from pizzabattle.teaching.homework.hand_in import HandIn
from pizzabattle.teaching.homework.slips import before_a_slip, digest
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
    earlier: list[str] = []
    """The ids that it had with other words."""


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
        self._written = msgspec.json.encode([file.seed, file.homework], order="sorted")
        self.id = digest(self._written)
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
        """Which version of each part a pupil gets. Where parts share versions, nobody gets one twice."""
        rng, picks, given = Random(f"{self.id} {pupil}"), [], list[str | Json]()
        for versions in self.file.homework:
            fresh = [at for at, version in enumerate(versions) if version not in given]
            picks.append(rng.choice(fresh or range(len(versions))))
            given.append(versions[picks[-1]])
        return picks

    def task_numbers(self, picks: Sequence[int]) -> list[dict[int, int]]:
        """For each part, the number of each of its tasks by the step's place. The count runs on."""
        numbers, count = [], 0
        for versions, pick in zip(self.parts, picks, strict=True):
            steps = [at for at, step in enumerate(versions[pick].steps) if step.task]
            numbers.append({at: number for number, at in enumerate(steps, count + 1)})
            count += len(steps)
        return numbers

    # Editions, which differ in their words alone

    @cached_property
    def asked(self) -> tuple[str, ...]:
        """A digest of each part without its words."""
        parts = (
            [
                to_id(each) if isinstance(each, str) else _wordless(lesson)
                for each, lesson in zip(*part, strict=True)
            ]
            for part in zip(self.file.homework, self.parts, strict=True)
        )
        return tuple(digest(msgspec.json.encode(part, order="sorted"))[:6] for part in parts)

    def after(self, other: Homework) -> Homework:
        """This homework, which also takes the hand-ins of `other` if that is an edition of it."""
        if other.file.seed != self.file.seed or other.asked != self.asked:
            return self
        earlier = sorted({*self.file.earlier, *other.file.earlier, other.id} - {self.id})
        return Homework(plain(replace(self.file, earlier=earlier)))

    @cached_property
    def _before_a_slip(self) -> set[str]:
        return before_a_slip(self._written)

    def adopt(self, hand_in: HandIn) -> HandIn:
        """A hand-in of any edition, as one of this. Raises `GameError` if it answers other tasks."""
        name, id = tidy(hand_in.name), hand_in.hand_in
        if id != self.id and id not in self.file.earlier:
            if hand_in.seed is None and id not in self._before_a_slip:
                raise GameError(phrase("hand-in-unplaced", name=name))
            if hand_in.seed not in (None, self.file.seed):
                raise GameError(phrase("hand-in-other", name=name))
            if hand_in.seed is not None and hand_in.asked != self.asked:
                pairs = enumerate(zip_longest(hand_in.asked, self.asked), 1)
                part = next(number for number, (then, now) in pairs if then != now)
                raise GameError(phrase("hand-in-changed", name=name, part=part))
        picks = hand_in.picks or (0,) * len(self.parts)
        return replace(hand_in, hand_in=self.id, seed=self.file.seed, asked=self.asked, picks=picks)

    def merged(self, one: HandIn, other: HandIn) -> HandIn:
        """One pupil's two hand-ins as one. The first counts, unless the other did more of another version."""
        tries, picks = dict(one.tries), list(one.picks)
        for part, numbers in enumerate(self.task_numbers(other.picks)):
            tasks = {str(number) for number in numbers.values()}
            theirs = {task: given for task, given in other.tries.items() if task in tasks}
            if picks[part] == other.picks[part]:
                tries = theirs | tries
            elif len(theirs) > len(tasks & tries.keys()):
                picks[part] = other.picks[part]
                tries = {task: given for task, given in tries.items() if task not in tasks} | theirs
        also = sorted({*one.also, *other.owners} - {one.owners[0]})
        return replace(one, tries=tries, picks=tuple(picks), also=tuple(also))

    def as_study(self) -> Study:
        """The first version of each part, for a worksheet."""
        chapters = []
        for lesson, *_ in self.parts:
            for chapter in lesson.study.copy().chapters:
                chapter.start.name = chapter.title or lesson.title
                chapters.append(chapter)
        return Study(Document(self.spec, chapters, Table(chapters[0], chapters[0].start), title=self.title))


def _wordless(lesson: Lesson) -> list[object]:
    """All that marking reads of a lesson."""
    game = lesson.study.game
    return [
        (
            game.report(step.node.state, ALL_CARDS),
            equipment(game, step.node.state),
            (step.seat, step.task.goal, step.task.answers, _order(step.task.choices)),
            [str(node.move) for node in step.solution],
        )
        for step in lesson.steps
        if step.task
    ]


def _order(choices: Sequence[Words]) -> list[int]:
    """An answer is a place among the choices. A mended slip seldom changes their order, and a swap does."""
    texts = [folded(catalogue().own(choice)) for choice in choices]
    return sorted(range(len(texts)), key=texts.__getitem__)


def is_homework(data: object) -> bool:
    return isinstance(data, dict) and "homework" in data and "position" not in data


def study_or_homework(content: str | bytes, mend: bool = False) -> Study | Homework:
    data = file_format.parsed(content)
    return Homework(data) if is_homework(data) else from_json(data, mend)


def as_edition(homework: Homework, content: bytes) -> Homework | None:
    """If a file among the hand-ins is an edition of the homework: the homework, taking that one's too."""
    with suppress(GameError):
        if (
            b'"homework"' in content
            and (both := homework.after(Homework(file_format.parsed(content)))) is not homework
        ):
            return both
    return None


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
    written = Homework.of(spec, title, listed)
    with suppress(GameError):  # Writing the same homework again keeps its hand-ins.
        if (old := load_homework(path)).title == written.title or old.asked == written.asked:
            written = Homework(plain(replace(written.file, seed=old.file.seed))).after(old)
    write_whole(path, written.text.encode(), replaces="homework")
