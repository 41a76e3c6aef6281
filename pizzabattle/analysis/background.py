"""Heavy work on low-priority threads, in a fixed order, and quick to stop."""

from __future__ import annotations

import os
import sys
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import suppress
from itertools import islice
from threading import Event, get_native_id
from typing import TypeVar

T = TypeVar("T")
R = TypeVar("R")

THREADS = int(os.environ.get("PIZZABATTLE_THREADS") or min(os.cpu_count() or 1, 8))
"""A classroom gives each visitor one."""
NICENESS = 19
GLANCE = 0.05
"""Seconds between looks at the stop signal."""


def in_background(work: Callable[[T], R], jobs: Iterable[T], threads: int, stop: Event | None) -> Iterator[R]:
    """The result of each job, in their order, until `stop` is set. Few jobs run ahead of the reader."""
    stop, waiting = stop or Event(), iter(jobs)
    pool = ThreadPoolExecutor(threads, "playouts", step_back)
    try:
        running = deque(pool.submit(work, job) for job in islice(waiting, 2 * threads))
        while running and not stop.is_set():
            if wait([running[0]], GLANCE).done:
                running.extend(pool.submit(work, job) for job in islice(waiting, 1))
                yield running.popleft().result()
    finally:
        pool.shutdown(wait=False, cancel_futures=True)


def step_back() -> None:
    """Lower the priority of the thread that calls."""
    # Only Linux gives a thread a priority of its own. Elsewhere this would slow the page down too.
    if sys.platform == "linux":
        with suppress(OSError):
            os.setpriority(os.PRIO_PROCESS, get_native_id(), NICENESS)
