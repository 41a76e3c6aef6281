"""What the room keeps of a pupil: their place, for a new kernel to resume, and how their lessons went."""

from __future__ import annotations

from typing import TYPE_CHECKING

from msgspec import Struct

from pizzabattle.teaching.lines import moves_since, play_while_legal
from pizzabattle.teaching.place import Place
from pizzabattle.teaching.room import Answer, Room
from pizzabattle.ui.kept import Bookmark

if TYPE_CHECKING:
    from pizzabattle.teaching.taking import Taking
    from pizzabattle.ui.classroom.class_page import ClassPage
    from pizzabattle.ui.visit import Visit


class Whereabouts(Struct, frozen=True):
    page: str
    lesson: Bookmark | None
    shared: tuple[str, int] | None
    """The id and edition of what the teacher was sharing."""
    wandered: Place | None
    tried: Answer


class Attendance:
    def __init__(self, visit: Visit, room: Room, visitor: str, page: ClassPage) -> None:
        self.visit, self.room, self.visitor, self.page = visit, room, visitor, page
        self._noted: Whereabouts | None = None
        self._result: object = None

    @property
    def _shared(self) -> tuple[str, int] | None:
        showing = self.page.showing
        return (showing.id, showing.edition) if showing else None

    def note(self) -> None:
        visit, page = self.visit, self.page
        table = visit.page("learn").table if visit.at == "learn" else None
        if table:
            self._note_result(table.taking)
        tried = page.trial.moves if page.trial and page.wandered else ()
        now = Whereabouts(visit.at, visit.bookmark, self._shared, page.wandered, tried)
        if now != self._noted:
            self._noted = now
            self.room.remember(self.visitor, now)

    def _note_result(self, taking: Taking) -> None:
        result = taking, taking.tries, taking.mark, taking.given, taking.finished
        if result == self._result:
            return
        self._result, course, id = result, self.visit.page("learn").course.id, taking.lesson.id
        if taking.finished:
            self.room.finish(course, id, self.visitor)
        elif taking.mark and not taking.mark.right:
            line = moves_since(taking.study, taking.step.node)
            self.room.slip(course, id, taking.index, line or (str(taking.given),), self.visitor)

    def resume(self) -> None:
        """The browser has brought back the pupil's own game. This brings back the rest."""
        visit, page, was = self.visit, self.page, self.room.recall(self.visitor, Whereabouts)
        if was is None or (self._shared and (not was.shared or was.shared[0] != self._shared[0])):
            return visit.go("class") if self._shared else None
        if was.wandered and was.shared == self._shared:
            page.wander(was.wandered)
            assert page.trial
            page.trial.study.go_to(page.trial.study.chapter)
            play_while_legal(page.trial.study, was.tried)
        linked = visit.bookmark and visit.bookmark.lesson
        if visit.by_link and not (was.lesson and was.lesson.lesson == linked):
            return None
        if was.lesson:
            visit.reopen(was.lesson, visit.browser.get("hash", ""))
        return None if visit.by_link else visit.go(was.page)
