"""Whose each tab is. The teacher has a kernel, and so has each visitor of a served notebook."""

from __future__ import annotations

from contextlib import suppress
from typing import Any

from jupyter_server.services.kernels.kernelmanager import AsyncMappingKernelManager
from tornado.web import HTTPError

from pizzabattle.classroom.admission import Admission
from pizzabattle.classroom.room import Room
from pizzabattle.classroom.visits import Hall

VISITOR, KEY = "Pizzabattle-Visitor", "Pizzabattle-Key"
"""Voila passes these headers on to a kernel's environment. The door overwrites any that a browser sends."""


class Kernels(AsyncMappingKernelManager):
    """Notes whose each kernel is, and ends those whose page has gone."""

    room: Room
    admission: Admission
    hall: Hall

    async def start_kernel(self, **options: Any) -> str:  # type: ignore[override]
        visitor, key = (options["env"][f"HTTP_{name.upper().replace('-', '_')}"] for name in (VISITOR, KEY))
        kernel: str = await super().start_kernel(**options)
        await self.end_tabs(self.admission.open(kernel, visitor, teacher=bool(self.room.unlock(key))))
        return kernel

    async def call_roll(self) -> None:
        models = (self.kernel_model(kernel) for kernel in self.admission.tabs if kernel in self)  # type: ignore[no-untyped-call]
        connected = {model["id"] for model in models if model["connections"]}
        gone = self.admission.call_roll(
            connected | {id for id, visit in self.hall.visits.items() if visit.line}
        )
        if self.room.here != (here := self.admission.here):
            self.room.here = here
        if self.room.present != self.admission.present:
            self.room.present = self.admission.present
        await self.end_tabs(gone)

    async def end_tabs(self, tabs: list[str]) -> None:
        for id in tabs:
            self.hall.end(id)
            if self.admission.tabs.pop(id, None) and id in self:
                await self.end(id)

    async def end(self, kernel: str) -> None:
        """At once, whatever it is working on. It has nothing to save."""
        with suppress(HTTPError, KeyError):
            await self.shutdown_kernel(kernel, now=True)  # type: ignore[no-untyped-call]


def cookie_name(handler: Any, name: str) -> str:
    """A browser shares its cookies between ports."""
    return f"pizzabattle-{name}-{handler.kernel_manager.room.door.port}"


def signed(handler: Any, name: str) -> str:
    return str((handler.get_signed_cookie(cookie_name(handler, name)) or b"").decode())


def check_owner(handler: Any, kernel: str) -> None:
    if not handler.kernel_manager.admission.owns(signed(handler, "visitor"), kernel):
        raise HTTPError(404)
