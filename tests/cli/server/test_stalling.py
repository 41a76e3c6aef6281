import asyncio
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace
from unittest.mock import Mock

import pytest

from pizzabattle.cli.server.stalling import IDLE_BEATS, STARTING_BEATS, GivingUp

NAMED, BEAT, END = '{"kernelId": "k-1"}', "<script>window.voila_heartbeat()</script>\n", "</html>"
STARTED = NAMED * 2


class Kernels(dict):
    get_kernel = dict.get

    async def shutdown_kernel(self, kernel, now):
        self.pop(kernel, None)


@pytest.mark.parametrize(
    ("state", "parts", "whole"),
    [
        ("busy", [STARTED, *[BEAT] * 100], True),
        ("idle", [STARTED, *[BEAT] * IDLE_BEATS], False),
        ("idle", [STARTED, *[*[BEAT] * (IDLE_BEATS - 1), "a cell"] * 3], True),
        ("starting", [NAMED, *[BEAT] * (STARTING_BEATS - 1), NAMED], True),
        ("starting", [NAMED, *[BEAT] * STARTING_BEATS], False),
        (None, [NAMED, *[BEAT] * IDLE_BEATS], False),  # It was ended while it started.
    ],
)
def test_only_a_page_whose_kernel_does_nothing_is_given_up(state, parts, whole):
    class Voila:
        async def get_generator(self, path):
            for part in [*parts, END]:
                yield part

    class Page(GivingUp, Voila):
        kernel_manager = Kernels({"k-1": SimpleNamespace(execution_state=state)} if state else {})
        request = Mock(**{"connection.stream.closed.return_value": False})

    async def read():
        return [part async for part in Page().get_generator()]

    with ThreadPoolExecutor() as apart:  # After a browser test, Playwright's loop runs on this thread.
        assert apart.submit(asyncio.run, read()).result() == parts + [END] * whole
    assert ("k-1" in Page.kernel_manager) == whole


def test_a_busy_kernel_ends_once_its_visitor_has_left():
    class Voila:
        async def get_generator(self, path):
            for part in [STARTED, *[BEAT] * 100]:
                yield part

    class Page(GivingUp, Voila):
        kernel_manager = Kernels({"k-1": SimpleNamespace(execution_state="busy")})
        request = Mock(**{"connection.stream.closed.side_effect": [False, False, True]})

    async def read():
        return [part async for part in Page().get_generator()]

    with ThreadPoolExecutor() as apart:
        assert len(apart.submit(asyncio.run, read()).result()) == 3 and not Page.kernel_manager
