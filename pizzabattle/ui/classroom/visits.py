"""A pupil's visit and the teacher's. Each may do just what their pages draw."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cached_property
from typing import Any

from markupsafe import Markup

from pizzabattle.core.canvas import Canvas
from pizzabattle.core.markup import glyph
from pizzabattle.core.text import phrase
from pizzabattle.teaching.room import Desk, Room
from pizzabattle.ui.classroom.attendance import Attendance
from pizzabattle.ui.classroom.class_page import ClassPage
from pizzabattle.ui.visit import Visit


class PupilVisit(Visit):
    """Has no Teach page, where every answer of the served course is on offer."""

    def enter(self, room: Room, visitor: str) -> None:
        self.room, self.lesson = room, ClassPage(self.shell, room, visitor, self.go)
        self._attendance = Attendance(self, room, visitor, self.lesson)
        self._arrived = False

    def has_page(self, name: str) -> bool:
        return name == "class" or (name != "teach" and super().has_page(name))

    def go(self, page: str) -> None:
        super().go(page if self.has_page(page) else "class")

    def page(self, name: str) -> Any:
        return self.lesson if name == "class" else super().page(name)

    def arrive(self, browser: Mapping[str, str]) -> None:
        super().arrive(browser)
        if not self._arrived:
            self._arrived = True
            self._attendance.resume()

    def news(self) -> object:
        return self.room.showing

    def settle(self) -> None:
        """After each control, and before the page is drawn."""
        if self.lesson.catch_up():
            self.shell.close()
            self.go("class")
        table = self.page("learn").table if self.at == "learn" else None
        # A lesson gives its answers to whoever asks for enough hints.
        if table and self.lesson.overlaps(table.taking.study):
            self.page("learn").close()
            self.shell.tell(phrase("class-lesson-live"))
            self.go("class")
        if self._arrived:
            self._attendance.note()

    def banner(self, canvas: Canvas) -> Markup | None:
        if self.at == "class" or not self.lesson.showing:
            return None
        text = canvas.t("class-asked" if self.lesson.poll else "class-back")
        return canvas.button(".pill.to-class", "to class", self._return, glyph("right"), text)

    def _return(self) -> None:
        self.lesson.follow()
        self.go("class")


class TeacherVisit(Visit):
    def enter(self, desk: Desk) -> None:
        self.desk = desk

    @cached_property
    def _own_pages(self) -> dict[str, Any]:
        from pizzabattle.ui.classroom.room_page import RoomPage

        return {"class": RoomPage(self, self.desk)}

    def has_page(self, name: str) -> bool:
        return name == "class" or super().has_page(name)

    def page(self, name: str) -> Any:
        from pizzabattle.ui.classroom.live import LiveTeachPage

        if name == "teach" and name not in self._pages:
            self._pages[name] = LiveTeachPage(self, self.desk)
        return self._own_pages.get(name) or super().page(name)

    @property
    def address(self) -> str:
        """Links are for pupils, and the teacher's own address may be this computer's alone."""
        return str(self.page("class").address)

    def _opened(self) -> None:
        # The presenter is about to go, and with it the only way to stop the class's screens.
        if (teach := self.opened_page("teach")) and teach.presenter:
            teach.presenter.stop_sharing()
        super()._opened()

    def arrive(self, browser: Mapping[str, str]) -> None:
        first = not self.browser
        super().arrive(browser)
        if first and self.desk.room.showing:
            self.page("teach").rejoin()

    def news(self) -> object:
        return self.desk.room.changes if self.at in ("class", "teach") else None

    def settle(self) -> None: ...

    def banner(self, canvas: Canvas) -> Markup | None:
        return None
