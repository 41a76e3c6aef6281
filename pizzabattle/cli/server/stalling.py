"""Voila waits for ever for a kernel that has missed a request, or failed to start. This gives up on it."""

from __future__ import annotations

import re
from collections.abc import AsyncIterator
from contextlib import aclosing, suppress
from typing import Any

from tornado.web import HTTPError

BEAT = 5
"""Seconds without a part of the page, after which Voila sends a heartbeat."""
IDLE_BEATS, STARTING_BEATS = 3, 14
"""How many of them a kernel may sit idle for, and take to start. Voila itself allows a start 60 s."""

_KERNEL = re.compile(r'"kernelId": "([\w-]+)"')
"""A page names its kernel twice: at once, and again when it has started."""


class GivingUp:
    """For Voila's handler of a page. A cell that is at work may take as long as it likes."""

    kernel_manager: Any
    request: Any

    async def get_generator(self, path: str | None = None) -> AsyncIterator[str]:
        named: list[str] = []
        kernel, beats, kernels = None, 0, self.kernel_manager
        async with aclosing(super().get_generator(path)) as page:  # type: ignore[misc]
            async for html in page:
                yield html
                named += _KERNEL.findall(html)
                kernel = next(iter(named), None)
                busy = kernel in kernels and kernels.get_kernel(kernel).execution_state == "busy"
                beats = beats + 1 if "window.voila_heartbeat()" in html and not busy else 0
                starting = len(named) < 2 and kernel in kernels
                left = len(named) > 1 and self.request.connection.stream.closed()
                if left or beats >= (STARTING_BEATS if starting else IDLE_BEATS):
                    break
            else:
                if not self.request.connection.stream.closed():
                    return
        # The visitor has left, or the page ends short. Its script sees that, says so, and tries again.
        with suppress(HTTPError):
            await kernels.shutdown_kernel(kernel, now=True)
