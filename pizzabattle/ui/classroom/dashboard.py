"""The dashboard of one visitor to a classroom."""

from __future__ import annotations

import asyncio
import os
from contextlib import suppress
from pathlib import Path

from markupsafe import Markup

from pizzabattle.core.canvas import Canvas
from pizzabattle.core.markup import join
from pizzabattle.teaching.room import Room
from pizzabattle.ui.classroom.visits import PupilVisit, TeacherVisit
from pizzabattle.ui.dashboard import Dashboard
from pizzabattle.ui.visit import Visit

GLANCE = 0.2
"""Seconds between two looks at the room."""


class ClassroomDashboard(Dashboard):
    _visit: PupilVisit | TeacherVisit

    def _new_visit(self) -> Visit:
        room = Room(Path(os.environ["PIZZABATTLE_ROOM"]))
        parts = self._sitting, self._shell, "class", True
        self._news = object()  # Unlike any news, since none may be news too.
        # The kernel's own loop keeps the time: a browser's timer would cost thirty pages a message a glance.
        with suppress(RuntimeError):
            asyncio.get_running_loop().call_later(GLANCE, self._watch)
        if desk := room.unlock(os.environ.get("HTTP_PIZZABATTLE_KEY", "")):
            teacher = TeacherVisit(*parts)
            teacher.enter(desk)
            return teacher
        pupil = PupilVisit(*parts)
        pupil.enter(room, os.environ["HTTP_PIZZABATTLE_VISITOR"])
        return pupil

    def _watch(self) -> None:
        asyncio.get_running_loop().call_later(GLANCE, self._watch)
        self.glance()

    def glance(self) -> None:
        """Draw again if the room has news for this visitor."""
        with self._lock:
            if (news := self._visit.news()) != self._news:
                self._news = news
                if not self._guarded(self._redraw):
                    self._show_notice_alone()

    def _draw(self, canvas: Canvas) -> Markup:
        self._visit.settle()
        return join(super()._draw(canvas), self._visit.banner(canvas))
