"""Voila's own handlers, each kept to a visitor's own kernel or to the scripts."""

from __future__ import annotations

import gzip
from functools import cache
from pathlib import Path
from typing import Any

from jupyter_server.services.kernels.handlers import KernelHandler
from tornado.web import HTTPError, RequestHandler, StaticFileHandler
from voila.shutdown_kernel_handler import VoilaShutdownKernelHandler
from voila.tornado.kernel_websocket_handler import VoilaKernelWebsocketHandler

from pizzabattle.classroom.server.visitors import check_owner


class Terse(RequestHandler):
    """Jupyter's own error page cannot be drawn under Voila, and would fill the terminal with tracebacks."""

    def write_error(self, status_code: int, **_: Any) -> None:
        self.finish()


class OwnKernel(Terse, KernelHandler):
    SUPPORTED_METHODS = ("GET",)

    async def get(self, kernel_id: str) -> None:
        check_owner(self, kernel_id)
        await super().get(kernel_id)  # type: ignore[misc]


class OwnChannels(Terse, VoilaKernelWebsocketHandler):  # type: ignore[misc]
    async def get(self, kernel_id: str) -> None:
        check_owner(self, kernel_id)
        await super().get(kernel_id)  # type: ignore[misc]


class Leaving(Terse, VoilaShutdownKernelHandler):  # type: ignore[misc]
    async def post(self, kernel_id: str) -> None:
        check_owner(self, kernel_id)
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
