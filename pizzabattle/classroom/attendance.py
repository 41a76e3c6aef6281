"""What the room keeps of a pupil: their place, for a new page to resume, and how their lessons went."""

from __future__ import annotations

from msgspec import Struct

from pizzabattle.app.learn.page import LearnPage
from pizzabattle.app.router import Router
from pizzabattle.classroom.pages.class_page import ClassPage
from pizzabattle.classroom.room import Answer
from pizzabattle.teaching.attempt import Attempt, Bookmark
from pizzabattle.teaching.lines import moves_since, play_while_legal
from pizzabattle.teaching.presenting.place import Place


class Whereabouts(Struct, frozen=True):
    page: str
    lesson: Bookmark | None
    shared: tuple[str, int] | None
    """The id and edition of what the teacher was sharing."""
    wandered: Place | None
    tried: Answer


class Attendance:
    def __init__(self, router: Router, learn: LearnPage, page: ClassPage) -> None:
        self.router, self.learn, self.page, self.room, self.visitor = (
            router,
            learn,
            page,
            page.room,
            page.visitor,
        )
        self._noted: Whereabouts | None = None
        self._result: object = None

    @property
    def _shared(self) -> tuple[str, int] | None:
        showing = self.page.showing
        return (showing.id, showing.edition) if showing else None

    def note(self) -> None:
        page = self.page
        lesson = self.learn.table if self.router.at == "learn" else None
        if lesson:
            self._note_result(lesson.attempt)
        tried = page.table.moves if page.table and page.wandered else ()
        now = Whereabouts(self.router.at, self.learn.bookmark, self._shared, page.wandered, tried)
        if now != self._noted:
            self._noted = now
            self.room.remember(self.visitor, now)

    def _note_result(self, attempt: Attempt) -> None:
        result = attempt, attempt.tries, attempt.mark, attempt.given, attempt.finished
        if result == self._result:
            return
        self._result, course, id = result, self.learn.course.id, attempt.lesson.id
        if attempt.finished:
            self.room.finish(course, id, self.visitor)
        elif attempt.mark and not attempt.mark.right:
            line = moves_since(attempt.study, attempt.step.node)
            self.room.slip(course, id, attempt.index, line or (str(attempt.given),), self.visitor)

    def resume(self, by_link: bool, addressed: bool) -> None:
        """The browser has brought back the pupil's own game. This brings back the rest.

        A page that the address names stays, unless the teacher has begun to share something meanwhile.
        """
        page, was = self.page, self.room.recall(self.visitor, Whereabouts)
        if was is None or (self._shared and (not was.shared or was.shared[0] != self._shared[0])):
            return self.router.go("class") if self._shared else None
        if was.wandered and was.shared == self._shared:
            page.wander(was.wandered)
            assert page.table
            page.table.study.go_to(page.table.study.chapter)
            play_while_legal(page.table.study, was.tried)
        linked = self.learn.bookmark and self.learn.bookmark.lesson
        if by_link and not (was.lesson and was.lesson.lesson == linked):
            return None
        if was.lesson:
            self.learn.reopen(was.lesson)
        return None if addressed else self.router.go(was.page)
