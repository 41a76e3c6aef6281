"""A pupil's screen and the teacher's: a dashboard with the room's pages. Each may do just what it draws."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import replace

from markupsafe import Markup

from pizzabattle.ai.tasks import Runner
from pizzabattle.app.app import Screen
from pizzabattle.app.dashboard.dashboard import Dashboard
from pizzabattle.app.host import PUPILS_PAGES, Host
from pizzabattle.app.router import Page
from pizzabattle.classroom.attendance import Attendance
from pizzabattle.classroom.joining import join_addresses
from pizzabattle.classroom.live import Broadcast
from pizzabattle.classroom.pages.class_page import ClassPage
from pizzabattle.classroom.pages.room_page import RoomPage
from pizzabattle.classroom.pages.together_page import TogetherPage
from pizzabattle.classroom.pages.tournament_page import TournamentPage
from pizzabattle.classroom.room import CLASS, Room, TeachersRoom
from pizzabattle.i18n.text import phrase
from pizzabattle.render.canvas import Canvas, Values
from pizzabattle.render.markup import glyph, join
from pizzabattle.study.files import dumps
from pizzabattle.study.links import is_local
from pizzabattle.study.study import Study
from pizzabattle.teaching.attempt import Attempt

Pages = dict[str, Callable[[], Page]]


class PupilScreen(Screen):
    def __init__(self, runner: Runner, host: Host, room: Room, visitor: str) -> None:
        own_pages: Pages = {"class": lambda: self.page, "together": lambda: self.together}
        host = replace(host, pages=PUPILS_PAGES, own_pages=own_pages, first="class")
        self.dashboard = dashboard = Dashboard(runner, host)
        self.room, self.shell, self.router = room, dashboard.shell, dashboard.router
        self.learn = dashboard.explorer.learn
        self.page: ClassPage = ClassPage(self.shell, room, visitor, self.router.go)
        files = dashboard.explorer.files
        self.together: TogetherPage = TogetherPage(room, visitor, files, self.router, self._address)
        self._stamp, self._topics = 0, set[str]()
        self.attendance = Attendance(self.router, self.learn, self.page)
        self._arrived = False
        self._taking: Attempt | None = None

    def _address(self) -> str:
        """Where a classmate can join: as this pupil did, unless that works on one computer only."""
        own = self.dashboard.browser.get("address", "").partition("?")[0]
        return own if own and not is_local(own) else next(iter(join_addresses(self.room.door)))

    def is_behind(self, news: Mapping[str, int]) -> bool:
        """Whether any of the room's news is for this page, and later than its last drawing."""
        return any(news.get(topic, 0) > self._stamp for topic in self._topics)

    def news(self) -> object:
        """Differs whenever the page must be drawn again."""
        return self.is_behind(self.room.news(self._stamp)) and object()

    def greet(self, browser: Values) -> None:
        try:
            self.dashboard.greet(browser)
        finally:
            if not self._arrived:
                self._arrived = True
                self.attendance.resume(self.dashboard.by_link, addressed=bool(browser.get("hash")))

    def visit(self, hash: str, again: bool) -> None:
        self.dashboard.visit(hash, again)

    def update(self) -> None:
        stamp = self.room.stamp
        self.dashboard.explorer.turn_page()
        self.together.catch_up()
        self._topics = {CLASS, *self.together.topics}
        self._stamp = stamp
        if self.page.catch_up():
            self.shell.close()
            self.router.go("class")
        # A lesson gives its answers to whoever asks for enough hints.
        table = self.learn.table if self.router.at == "learn" else None
        if table and self.page.overlaps(table.attempt.study):
            self.learn.close()
            self.shell.tell(phrase("class-lesson-live"))
            self.router.go("class")
        elif table and table.attempt is not self._taking:
            self._taking, course, id = table.attempt, self.learn.course, table.attempt.lesson.id
            self.room.take(course.id, id, self.page.visitor, dumps(course[id].study))
        if self._arrived:
            self.attendance.note()
        self.dashboard.update()

    def draw(self, canvas: Canvas) -> Markup:
        if back := self.together.way_back(canvas):
            return join(back, self.dashboard.draw(canvas))
        if self.router.at == "class" or not self.page.showing or self.together.is_playing:
            return self.dashboard.draw(canvas)
        text = canvas.t("class-asked" if self.page.asking else "class-back")
        back = canvas.button(".pill.to-class", "to class", self._return, glyph("right"), text)
        return join(back, self.dashboard.draw(canvas))

    def _return(self) -> None:
        self.page.follow()
        self.router.go("class")


class TeacherScreen(Screen):
    def __init__(self, runner: Runner, host: Host, own_room: TeachersRoom, visitor: str) -> None:
        own_pages: Pages = {
            "class": lambda: self.page,
            "together": lambda: self.together,
            "tournament": lambda: self.tournament,
        }
        host = replace(
            host,
            own_pages=own_pages,
            first="class",
            # Links are for pupils, and the teacher's own address may be this computer's alone.
            address=lambda: self.page.address,
            audience=lambda: self.broadcast,
        )
        self.dashboard = dashboard = Dashboard(runner, host)
        self.room, self.router = own_room.room, dashboard.router
        explorer, shell = dashboard.explorer, dashboard.shell
        self.page: RoomPage = RoomPage(
            own_room, shell, self.router, lambda: explorer.courses.of(explorer.study.spec)
        )
        self.broadcast: Broadcast = Broadcast(own_room, shell, lambda: self.page.address)
        self.together: TogetherPage = TogetherPage(
            self.room, visitor, explorer.files, self.router, lambda: self.page.address
        )
        self.tournament: TournamentPage = TournamentPage(
            self.room, shell, explorer.study, self._present, self.broadcast.invite
        )

    def _present(self, study: Study) -> None:
        self.dashboard.explorer.teach.present(study, back_to="tournament")
        self.router.go("teach")

    def news(self) -> object:
        """Differs whenever the page must be drawn again."""
        watching = self.router.at in ("class", "teach", "together", "tournament") or self.together.shared
        return self.room.changes if watching else None

    def greet(self, browser: Values) -> None:
        first = not self.dashboard.browser
        self.dashboard.greet(browser)
        if first and self.broadcast.rejoin(self.dashboard.explorer.teach):
            self.router.go("teach")

    def visit(self, hash: str, again: bool) -> None:
        self.dashboard.visit(hash, again)

    def update(self) -> None:
        self.dashboard.explorer.turn_page()
        self.together.catch_up()
        self.dashboard.update()

    def draw(self, canvas: Canvas) -> Markup:
        return join(self.together.way_back(canvas), self.dashboard.draw(canvas))


def screen_for(runner: Runner, host: Host, room: Room, visitor: str, key: str) -> PupilScreen | TeacherScreen:
    own_room = room.unlock(key)
    return (
        TeacherScreen(runner, host, own_room, visitor)
        if own_room
        else PupilScreen(runner, host, room, visitor)
    )
