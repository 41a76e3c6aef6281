"""A room's votes and lessons in words. All that they need is in the room, so a past one reads the same."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from functools import cache
from typing import Any, NamedTuple

from pizzabattle.app.dashboard.links import LINKED
from pizzabattle.classroom.polls import Count, Poll
from pizzabattle.classroom.room import TeachersRoom
from pizzabattle.i18n.text import Catalogue
from pizzabattle.study.files import loads
from pizzabattle.teaching.course import Course
from pizzabattle.teaching.lesson import Lesson
from pizzabattle.teaching.presenting.slides import title_at
from pizzabattle.teaching.steps import outline

_COLUMNS = ("lesson", "finished", "question", "answer", "pupils", "right", "asked")


class Slip(NamedTuple):
    question: str
    answer: str
    pupils: int


class Result(NamedTuple):
    lesson: str
    finished: int
    slips: list[Slip]


class Vote(NamedTuple):
    title: str
    poll: Poll
    counts: list[Count]
    closed: bool


class Results:
    def __init__(self, own_room: TeachersRoom) -> None:
        self.own_room, self.room = own_room, own_room.room
        self._study = cache(lambda edition: loads(self.room.study(edition)))
        self._poll = cache(Poll)

    def lessons(self, t: Catalogue, course: Course | None = None, most: int | None = None) -> list[Result]:
        """Every lesson of `course`, and then any other that was taken, such as a link's."""
        found = {(course.id, each.id): Result(t.own(each.title), 0, []) for each in course} if course else {}
        for taken in self.own_room.taken():
            study = self._study(taken.edition)
            title = t.own(Lesson(taken.lesson, study).title)
            if taken.lesson.startswith(LINKED):
                title = t("room-linked", title=t.own(study.title) or t("teach-untitled"))
            slips = list(self._slips(t, taken.course, taken.lesson, most))
            found[taken.course, taken.lesson] = Result(title, taken.finished, slips)
        return list(found.values())

    def _slips(self, t: Catalogue, course: str, lesson: str, most: int | None) -> Iterator[Slip]:
        for mistake in self.own_room.mistakes(course, lesson)[:most]:
            study = self._study(mistake.edition)
            step = outline(study).steps[mistake.step]
            if step.task or step.solution:  # A pause with no move after it has no wrong answer.
                yield Slip(
                    step.prompt(t), self._poll(study, step.node).words(mistake.answer, t), mistake.pupils
                )

    def votes(self, t: Catalogue) -> Iterator[Vote]:
        for asked in self.own_room.asked():
            study = self._study(asked.edition)
            poll = self._poll(study, asked.place.node(study))
            counts = poll.tally(Counter(self.room.votes(asked.poll).values()))
            titles = dict.fromkeys(filter(None, (t.own(study.title), title_at(study, asked.place, t))))
            yield Vote(": ".join(titles), poll, counts, self.room.is_closed(asked.poll))

    def rows(self, t: Catalogue, course: Course | None = None) -> list[list[Any]]:
        """For a spreadsheet, with a header."""
        rows: list[list[Any]] = [[t(f"room-{name}") for name in _COLUMNS]]
        for title, finished, slips in self.lessons(t, course):
            mistakes = [[*slip, t("room-no")] for slip in slips] or [["", "", "", ""]]
            rows += [[title, finished, *each, t("room-alone")] for each in mistakes]
        for title, poll, counts, _ in self.votes(t):
            step = poll.step
            for answer, pupils, right in counts:
                marked = t("room-yes" if right else "room-no") if step.task or step.solution else ""
                rows.append(
                    [title, "", step.prompt(t), poll.words(answer, t), pupils, marked, t("room-vote")]
                )
        return rows
