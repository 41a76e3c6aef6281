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
        courses = (visit.course(game) for game in (visit.study.game, *games().values()))
        course = next((each for each in courses if target in each.ids), visit.course(visit.study.game))
        _learn(visit, course, course[target])
    elif target and is_walkthrough(target):
        _learn(visit, visit.course(target.game), Lesson(f"link-{crc32(link.encode())}", target))
    elif target:
        _lay_out(visit, target)


def _learn(visit: Visit, course: Course, lesson: Lesson) -> None:
    learn = visit.page("learn")
    if lesson.id not in learn.course.ids:
        learn.course = course if lesson.id in course.ids else Course(course.id, [*course, lesson])
    learn.open(lesson.id)
    visit.shell.close()


def _lay_out(visit: Visit, study: Study) -> None:
    def wait() -> None:
        if visit.sitting.pace.moving:
            visit.sitting.pace.stop()

    visit.go("play")
    visit.files.replace(study, wait)
