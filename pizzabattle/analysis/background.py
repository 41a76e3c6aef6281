"""Heavy work on low-priority threads, in a fixed order, and quick to stop."""

from __future__ import annotations

import os
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor, wait
from itertools import islice
from threading import Event
from typing import TypeVar

from pizzabattle.analysis.giving_way import step_back

T = TypeVar("T")
R = TypeVar("R")

THREADS = int(os.environ.get("PIZZABATTLE_THREADS") or min(os.cpu_count() or 1, 8))
"""A classroom gives each visitor one."""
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
