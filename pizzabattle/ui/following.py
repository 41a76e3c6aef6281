"""Following a link that a visitor arrives by."""

from __future__ import annotations

from typing import TYPE_CHECKING
from zlib import crc32

from pizzabattle.core.registry import games
from pizzabattle.core.study import Study
from pizzabattle.teaching.course import Course
from pizzabattle.teaching.lesson import Lesson
from pizzabattle.teaching.links import read_link
from pizzabattle.teaching.writing import is_walkthrough

if TYPE_CHECKING:
    from pizzabattle.ui.visit import Visit


def follow(visit: Visit, link: str) -> None:
    """A lesson or a walkthrough opens on the Learn page, and anything else on the table."""
    target = read_link(link)
    if isinstance(target, str):
        shelve(visit, target, link)
        _learn(visit, target)
    elif target and is_walkthrough(target):
        _add_walkthrough(visit, target, link)
        _learn(visit, _id_of(link))
    elif target:
        _lay_out(visit, target)


def shelve(visit: Visit, lesson: str, link: str) -> None:
    """Give the Learn page a course that has a lesson: any game's, or the walkthrough in a link."""
    learn = visit.page("learn")
    if lesson in learn.course.ids:
        return
    if lesson == _id_of(link) and isinstance(study := read_link(link), Study):
        _add_walkthrough(visit, study, link)
        return
    courses = (visit.course(game) for game in (visit.study.game, *games().values()))
    if found := next((course for course in courses if lesson in course.ids), None):
        learn.course = found


def _id_of(link: str) -> str:
    return f"link-{crc32(link.encode())}"


def _add_walkthrough(visit: Visit, study: Study, link: str) -> None:
    course = visit.course(study.game)
    visit.page("learn").course = Course(course.id, [*course, Lesson(_id_of(link), study)])


def _learn(visit: Visit, lesson: str) -> None:
    visit.page("learn").open(lesson)
    visit.shell.close()


def _lay_out(visit: Visit, study: Study) -> None:
    def wait() -> None:
        if visit.sitting.pace.moving:
            visit.sitting.pace.stop()

    visit.go("play")
    visit.files.replace(study, wait)
