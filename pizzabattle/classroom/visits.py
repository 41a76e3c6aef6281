"""Pupils' pages, all in the server's own process. No pupil can keep the others waiting."""

from __future__ import annotations

import asyncio
import logging
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from time import monotonic, thread_time
from typing import Any, Protocol

import msgspec

from pizzabattle.ai.tasks import Turns
from pizzabattle.app.app import App, Response
from pizzabattle.app.host import Host
from pizzabattle.classroom.room import Room
from pizzabattle.classroom.screens import PupilScreen

log = logging.getLogger("pizzabattle")

TURN = 0.03
"""Seconds for which one answer has the server to itself. A longer one goes on beside the next."""
SHARE, BURST, LONGEST_PAUSE = 0.2, 1.0, 2.0
"""A page may use this share of a core, after so many seconds in one go. Past that its messages wait."""
LEAST_COST = 0.002
MOST_MESSAGE = 10_000_000
"""Bytes. The largest file that a page takes fits, in base64."""
MOST_STORED = 12_000_000
"""Letters that a page may say its browser keeps. A browser has room for fewer."""
GLANCE = 0.05
"""Seconds between two looks at the room's news."""

_BEAT = '{"key":"beat"'


class Line(Protocol):
    """The way to one browser tab."""

    def send(self, text: bytes) -> Awaitable[None]:
        """It is on its way at once. The result tells when it has gone."""

    def drop(self) -> None: ...


def _said(page: str | None = None, *effects: Any) -> bytes:
    return msgspec.json.encode([page, effects])


class Visit:
    """One tab's App. It outlasts a dropped line, so that a phone that wakes finds it as it was."""

    def __init__(self, hall: Hall, visitor: str) -> None:
        self.hall, self.visitor = hall, visitor
        self.line: Line | None = None
        self.screen: PupilScreen | None = None
        self._app: App | None = None
        self._page, self._stores = "", 0
        self._busy, self._rested_at, self._is_due = asyncio.Lock(), 0.0, False

    async def connect(self, line: Line) -> None:
        old, self.line, self._page = self.line, line, ""
        if old:
            old.drop()
        if self._app:
            await self.redraw()
            await self._beat()
        else:
            await line.send(_said(None, {"greet": True}))

    def _beat(self) -> Awaitable[None]:
        return self._send(_said(None, {"beat": True, "stores": self._stores}))

    async def hear(self, text: str) -> None:
        """The line reads nothing more meanwhile, so a flood waits in its own sender."""
        if text.startswith(_BEAT):
            self._charge(0)
            await self._beat()
        else:
            await self._answer(partial(self._receive, text))
        if (pause := self._rested_at - monotonic()) > 0:
            await asyncio.sleep(min(pause, LONGEST_PAUSE))

    async def redraw(self) -> None:
        if self._app and not self._is_due:
            self._is_due = True
            await self._answer(self._refresh)

    def _refresh(self) -> Response | None:
        self._is_due = False
        return self._app.refresh() if self._app else None

    def _receive(self, text: str) -> Response | None:
        try:
            content = msgspec.json.decode(text)
        except (msgspec.DecodeError, RecursionError):
            return None
        if not self._app:
            if not (isinstance(content, dict) and content.get("key") == "hello"):
                return None
            self.screen = PupilScreen(
                self.hall.runner, self.hall.host, Room(self.hall.room.folder), self.visitor
            )
            self._app = App(self.screen.dashboard.study, self.screen.shell, self.screen)
        reply = self._app.receive(content)
        if replica := self._app.study.spec.strategy.replica:
            replica.prepare()
        if self._app.shell.storage.size > MOST_STORED:
            raise MemoryError
        return reply

    async def _answer(self, ask: Callable[[], Response | None]) -> None:
        def work() -> bytes:
            began = thread_time()
            try:
                page, effects = ask() or (self._page, [])
                news, self._page = None if page == self._page else page, page
                self._stores += sum("store" in effect for effect in effects)
                return _said(news, *effects)
            finally:
                self._charge(thread_time() - began)

        async with self._busy:
            try:
                sent = self._send(await self.hall.in_turn(work))
                if self.screen and self.screen.news():  # It came while the page was being drawn.
                    self.hall.start(self.redraw())
            except (
                Exception
            ) as error:  # The page comes back by itself, from what its browser and the room keep.
                if not isinstance(error, MemoryError):
                    log.error("A pupil's page failed", exc_info=error)
                self._forget()
                sent = asyncio.sleep(LONGEST_PAUSE)
        await sent

    def _send(self, text: bytes) -> Awaitable[None]:
        return self.line.send(text) if self.line else asyncio.sleep(0)

    def _charge(self, seconds: float) -> None:
        rested = max(self._rested_at, monotonic() - BURST / SHARE)
        self._rested_at = min(rested + max(seconds, LEAST_COST) / SHARE, monotonic() + 10 * LONGEST_PAUSE)

    def _forget(self) -> None:
        if self.line:
            self.line.drop()
        if self.screen:
            self.screen.room.close()
        self._app = self.screen = None

    async def end(self) -> None:
        async with self._busy:
            self._forget()


class Hall:
    """The visits of one room."""

    def __init__(self, room: Room, host: Host) -> None:
        self.room, self.host, self.runner = room, host, Turns()
        self.visits: dict[str, Visit] = {}
        self._turn, self._threads = asyncio.Lock(), ThreadPoolExecutor(16, "pupils")
        self._heard = room.stamp
        self._tasks: set[asyncio.Task[None]] = set()

    async def in_turn(self, work: Callable[[], bytes]) -> bytes:
        with self.runner.giving_way():
            async with self._turn:
                doing = asyncio.get_running_loop().run_in_executor(self._threads, work)
                await asyncio.wait([doing], timeout=TURN)
        return await doing

    def pass_on_news(self) -> None:
        if not (news := self.room.news(self._heard)):
            return
        self._heard = max(news.values())
        for visit in self.visits.values():
            if visit.line and visit.screen and visit.screen.is_behind(news):
                self.start(visit.redraw())

    def end(self, id: str) -> None:
        with suppress(KeyError):
            self.start(self.visits.pop(id).end())

    def start(self, work: Any) -> None:
        self._tasks.add(task := asyncio.create_task(work))
        task.add_done_callback(self._tasks.discard)
