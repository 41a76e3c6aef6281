"""The server of a room: Voila, with only the handlers that are named here."""

from __future__ import annotations

import asyncio
import gc
import logging
import os
import secrets
import sys
from collections.abc import Callable
from functools import partial
from typing import Any

from jupyter_server.services.kernels.handlers import KernelHandler
from tornado.ioloop import PeriodicCallback
from voila.app import Voila
from voila.shutdown_kernel_handler import VoilaShutdownKernelHandler
from voila.tornado.handler import TornadoVoilaHandler
from voila.tornado.kernel_websocket_handler import VoilaKernelWebsocketHandler

from pizzabattle.app.host import Host
from pizzabattle.classroom.admission import Admission
from pizzabattle.classroom.room import Room
from pizzabattle.classroom.server.door import Entrance
from pizzabattle.classroom.server.handlers import Leaving, OwnChannels, OwnKernel, Terse, Zipped
from pizzabattle.classroom.server.pupils_line import PupilsLine
from pizzabattle.classroom.server.visitors import KEY, VISITOR, Kernels
from pizzabattle.classroom.visits import GLANCE, MOST_MESSAGE, Hall
from pizzabattle.i18n.text import Catalogue

_SCRIPTS = ("/voila/templates/", "/voila/static/", "/voila/labextensions/", "/voila/api/themes/")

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
