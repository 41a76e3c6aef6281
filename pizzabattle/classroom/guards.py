"""Voila with a door: the room's code, a cap on visitors, and each page for its own visitor only.

The teacher has a kernel, and so has each visitor of a served notebook. Pupils of the dashboard have none.
"""

from __future__ import annotations

import asyncio
import gc
import gzip
import logging
import os
import secrets
import sys
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import cache, partial
from pathlib import Path
from typing import Any

from jupyter_server.services.kernels.handlers import KernelHandler
from jupyter_server.services.kernels.kernelmanager import AsyncMappingKernelManager
from markupsafe import Markup
from tornado.ioloop import PeriodicCallback
from tornado.web import HTTPError, RequestHandler, StaticFileHandler
from tornado.websocket import WebSocketClosedError, WebSocketHandler
from voila.app import Voila
from voila.shutdown_kernel_handler import VoilaShutdownKernelHandler
from voila.tornado.handler import TornadoVoilaHandler
from voila.tornado.kernel_websocket_handler import VoilaKernelWebsocketHandler

from pizzabattle.app.host import Host
from pizzabattle.classroom.admission import Admission
from pizzabattle.classroom.joining import join_addresses
from pizzabattle.classroom.pages.room_page import invitation
from pizzabattle.classroom.room import Room
from pizzabattle.classroom.visits import GLANCE, MOST_MESSAGE, Hall, Visit
from pizzabattle.i18n.text import LANGUAGES, Catalogue, catalogue
from pizzabattle.render.markup import el

VISITOR, KEY = "Pizzabattle-Visitor", "Pizzabattle-Key"
"""Voila passes these headers on to a kernel's environment. The door overwrites any that a browser sends."""

GOING_AWAY, REPLACED = 1001, 4000
"""How a websocket is closed by a tab that closes, and by us for a tab too many."""

_SCRIPTS = ("/voila/templates/", "/voila/static/", "/voila/labextensions/", "/voila/api/themes/")
_STYLE = Markup(
    "body{max-width:26em;margin:12vh auto;padding:0 20px;background:#f4e9d3;color:#2b1d14;"
    "font:18px/1.4 system-ui}h1{margin:1.4em 0 0;color:#b3261e;font:700 26px Georgia,serif}"
    "input,button{margin:0 6px 6px 0;padding:9px 14px;border:1px solid;border-radius:10px;font:inherit}"
)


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


def _cookie(handler: Any, name: str) -> str:
    """A browser shares its cookies between ports."""
    return f"pizzabattle-{name}-{handler.kernel_manager.room.door.port}"


def _signed(handler: Any, name: str) -> str:
    return str((handler.get_signed_cookie(_cookie(handler, name)) or b"").decode())


def _check_owner(handler: Any, kernel: str) -> None:
    if not handler.kernel_manager.admission.owns(_signed(handler, "visitor"), kernel):
        raise HTTPError(404)


class Entrance(TornadoVoilaHandler):  # type: ignore[misc]
    """`/CODE` is the dashboard, and `/CODE?key=KEY` makes the browser the teacher's."""

    async def get(self, path: str = "") -> None:
        room, admission = self.kernel_manager.room, self.kernel_manager.admission
        code, typed = room.door.code, self.get_query_argument("code", path)
        if not secrets.compare_digest("".join(typed.lower().strip("/").split()).encode(), code.encode()):
            return self._turn_away(403, "wrong-code" if typed else "code")
        if (key := self.get_query_argument("key", None)) is not None:
            if not room.unlock(key):
                return self._turn_away(403, "wrong-key")
            self._keep("key", key)
        # A seat goes only to a browser that will be known again, or each retry would take another.
        visitor, tested = _signed(self, "visitor"), "cookie" in self.request.query_arguments
        if not visitor and tested:
            return self._turn_away(403, "cookies")
        self._keep("visitor", visitor or secrets.token_hex(16))
        # The key leaves the address bar, which a projector shows.
        if key or path != code or tested or not visitor:
            self.redirect(f"{self.base_url}{code}{'' if visitor else '?cookie'}")
            return None
        key = _signed(self, "key")
        if not room.unlock(key) and not admission.admit(visitor):
            return self._turn_away(503, "full")
        if self.settings["pupils_page"] and not room.unlock(key):
            return self._send_zipped(self.settings["pupils_page"](self._catalogues()[0]))
        self.request.headers[VISITOR], self.request.headers[KEY] = visitor, key
        # A few at a time: all at once, each would start so slowly that Voila gave up on it.
        async with self.settings["starting"]:
            if not self.request.connection.stream.closed():
                await super().get()
        return None

    def invitation(self, t: Catalogue) -> str:
        """The way in, for the teacher of a class that is served a notebook, which has no Class page."""
        room = self.kernel_manager.room
        if not room.unlock(_signed(self, "key")):
            return ""
        way_in = invitation(t, next(iter(join_addresses(room.door))))
        return str(el("details.way-in", el("summary", t("room-title")), way_in, open=True))

    def _send_zipped(self, page: bytes) -> None:
        if "gzip" in self.request.headers.get("Accept-Encoding", ""):
            self.set_header("Content-Encoding", "gzip")
        else:
            page = gzip.decompress(page)
        self.set_header("Cache-Control", "no-cache")
        self.finish(page)

    def _catalogues(self) -> list[Catalogue]:
        """The browser's first."""
        wanted = self.request.headers.get("Accept-Language", "")[:2].lower()
        return [*map(catalogue, sorted(LANGUAGES, key=lambda language: language != wanted))]

    def _keep(self, name: str, value: str) -> None:
        self.set_signed_cookie(_cookie(self, name), value, expires_days=1, httponly=True, samesite="Lax")

    def _turn_away(self, status: int, why: str) -> None:
        """In every language, the browser's first."""
        first, *others = self._catalogues()
        told = [
            el("section", el("h1", t(f"door-{why}")), el("p", t(f"door-{why}-text")), lang=t.language)
            for t in (first, *others)
        ]
        field = el("input", name="code", size=10, autocapitalize="none", aria_label=first("door-code"))
        if why == "cookies":
            field = el("input", type="hidden", name="code", value=self.kernel_manager.room.door.code)
        form = why.endswith(("code", "cookies")) and el(
            "form", field, el("button", first("door-enter")), action=self.base_url
        )
        head = (
            el("meta", charset="utf-8"),
            el("meta", name="viewport", content="width=device-width"),
            why == "full" and el("meta", http_equiv="refresh", content=20),
            el("title", "PizzaBattle"),
            el("style", _STYLE),
        )
        body = el("body", el("main", told[0], form, told[1:]))
        self.set_status(status)
        self.set_header("Pizzabattle-Door", why)  # An open page then knows that it is no proxy that answers.
        self.finish(f"<!doctype html>{el('html', el('head', head), body, lang=first.language)}")


class Terse(RequestHandler):
    """Jupyter's own error page cannot be drawn under Voila, and would fill the terminal with tracebacks."""

    def write_error(self, status_code: int, **_: Any) -> None:
        self.finish()


class PupilsLine(Terse, WebSocketHandler):
    """`/pupil/TAB`, for a browser that has come through the door."""

    visit: Visit | None = None

    @property
    def kernel_manager(self) -> Kernels:
        return self.settings["kernel_manager"]  # type: ignore[no-any-return]

    def prepare(self) -> None:
        if not (visitor := _signed(self, "visitor")) or not self.kernel_manager.admission.admit(visitor):
            raise HTTPError(403)

    def get_compression_options(self) -> dict[str, int]:
        return {"compression_level": 1}

    async def open(self, *tab: str, **_: str) -> None:
        kernels, visitor = self.kernel_manager, _signed(self, "visitor")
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


class OwnKernel(Terse, KernelHandler):
    SUPPORTED_METHODS = ("GET",)

    async def get(self, kernel_id: str) -> None:
        _check_owner(self, kernel_id)
        await super().get(kernel_id)  # type: ignore[misc]


class OwnChannels(Terse, VoilaKernelWebsocketHandler):  # type: ignore[misc]
    async def get(self, kernel_id: str) -> None:
        _check_owner(self, kernel_id)
        await super().get(kernel_id)  # type: ignore[misc]


class Leaving(Terse, VoilaShutdownKernelHandler):  # type: ignore[misc]
    async def post(self, kernel_id: str) -> None:
        _check_owner(self, kernel_id)
        self.kernel_manager.admission.leave(kernel_id)
        await self.kernel_manager.end(kernel_id)
        self.set_status(204)


@cache
def _zipped(file: str) -> bytes:
    return gzip.compress(Path(file).read_bytes(), 6)


class Zipped(Terse, StaticFileHandler):
    """Scripts are compressed once for the whole class, and a browser keeps them for the day."""

    async def get(self, path: str, include_body: bool = True) -> None:
        if ".." in path:
            raise HTTPError(404)
        if not (path.endswith(".js") and "gzip" in self.request.headers.get("Accept-Encoding", "")):
            return await super().get(path, include_body)
        self.path = self.parse_url_path(path)
        found = self.get_absolute_path(self.root, self.path)  # This may choose another root.
        if file := self.validate_absolute_path(self.root, found):
            self.absolute_path = file
            self.set_header("Content-Type", "text/javascript; charset=utf-8")
            self.set_header("Content-Encoding", "gzip")
            self.set_header("Cache-Control", "max-age=43200")
            self.write(_zipped(file))
        return None


_GUARDED = {
    TornadoVoilaHandler: Entrance,
    KernelHandler: OwnKernel,
    VoilaKernelWebsocketHandler: OwnChannels,
    VoilaShutdownKernelHandler: Leaving,
}


class GuardedVoila(Voila):  # type: ignore[misc]
    room: Room
    pupils_page: Callable[[Catalogue], bytes] | None = None
    """Zipped. Without it, pupils get the served notebook."""

    def init_settings(self) -> dict[str, Any]:
        self.voila_configuration.multi_kernel_manager_class = Kernels
        self.voila_configuration.http_header_envs += [VISITOR, KEY]
        settings: dict[str, Any] = super().init_settings()
        kernels = self.kernel_manager
        kernels.room, kernels.admission = self.room, Admission(self.room.door.seats)
        kernels.allowed_message_types.remove("shutdown_request")
        for name in ("tornado.access", "tornado.general"):  # A mistyped code is no news.
            logging.getLogger(name).setLevel(logging.CRITICAL)
        kernels.admission.expect(self.room.here)
        kernels.hall = Hall(self.room, Host.served())
        PeriodicCallback(kernels.call_roll, 500).start()
        PeriodicCallback(kernels.hall.pass_on_news, 1000 * GLANCE).start()
        sys.setswitchinterval(0.001)  # Or a long answer would hold up each read and write of the others.
        gc.set_threshold(20_000)
        gc.freeze()
        return settings | {
            "pupils_page": type(self).pupils_page,
            "websocket_max_message_size": MOST_MESSAGE,
            "websocket_ping_interval": 20,
            "cookie_secret": secrets.token_bytes(32),
            "starting": asyncio.Semaphore((os.cpu_count() or 1) + 1),
            "compress_response": True,
            "websocket_compression_options": {"compression_level": 1},
        }

    def listen(self) -> None:
        """A browser would keep six idle connections, and on Windows the server can watch only 512 sockets."""
        self.app.listen = partial(self.app.listen, idle_connection_timeout=5)
        super().listen()

    def init_handlers(self) -> list[Any]:
        """Only those that are named here, so that none which a later Voila adds goes unguarded."""
        handlers: list[Any] = [(r"/pupil/(\w{1,32})", PupilsLine)] if type(self).pupils_page else []
        for route, handler, *options in super().init_handlers():
            if handler in _GUARDED:
                handlers.append((route, _GUARDED[handler], *options))
            elif route.startswith(_SCRIPTS):
                manner = Terse if "themes" in route else Zipped
                handlers.append((route, type(handler.__name__, (manner, handler), {}), *options))
        return handlers
