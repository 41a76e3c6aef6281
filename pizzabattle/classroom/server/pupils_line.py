"""The websocket of a pupil's page, which has no kernel."""

from __future__ import annotations

import asyncio
from collections.abc import Awaitable

from tornado.web import HTTPError
from tornado.websocket import WebSocketClosedError, WebSocketHandler

from pizzabattle.classroom.server.handlers import Terse
from pizzabattle.classroom.server.visitors import Kernels, signed
from pizzabattle.classroom.visits import Visit

GOING_AWAY, REPLACED = 1001, 4000
"""How a websocket is closed by a tab that closes, and by us for a tab too many."""


class PupilsLine(Terse, WebSocketHandler):
    """`/pupil/TAB`, for a browser that has come through the door."""

    visit: Visit | None = None

    @property
    def kernel_manager(self) -> Kernels:
        return self.settings["kernel_manager"]  # type: ignore[no-any-return]

    def prepare(self) -> None:
        if not (visitor := signed(self, "visitor")) or not self.kernel_manager.admission.admit(visitor):
            raise HTTPError(403)

    def get_compression_options(self) -> dict[str, int]:
        return {"compression_level": 1}

    async def open(self, *tab: str, **_: str) -> None:
        kernels, visitor = self.kernel_manager, signed(self, "visitor")
        self.id, visits = f"{visitor} {tab[0]}", kernels.hall.visits
        self.set_nodelay(True)
        if self.id not in visits:
            visits[self.id] = Visit(kernels.hall, visitor)
            replaced = kernels.admission.open(self.id, visitor, teacher=False)
            for line in (visits[id].line for id in replaced if id in visits):
                if isinstance(line, PupilsLine):
                    line.close(REPLACED)
            await kernels.end_tabs(replaced)
        self.visit = visits[self.id]
        await self.visit.connect(self)

    async def on_message(self, message: str | bytes) -> None:
        if self.visit and self.visit.line is self:
            await self.visit.hear(message if isinstance(message, str) else "")

    def on_close(self) -> None:
        kernels = self.kernel_manager
        if self.visit and self.visit.line is self:
            self.visit.line = None
            if self.close_code == GOING_AWAY and self.id in kernels.admission.tabs:
                kernels.admission.leave(self.id)
                kernels.hall.end(self.id)

    def send(self, text: bytes) -> Awaitable[None]:
        try:
            return asyncio.gather(self.write_message(text), return_exceptions=True)  # type: ignore[return-value]
        except WebSocketClosedError:
            return asyncio.sleep(0)

    def drop(self) -> None:
        self.close()
