"""Running long work. Threads, cancelling and priority live here and nowhere else.

Long work is a generator that yields its progress, often enough to be stopped between two yields. `Threads`
drives it behind the page. `Slices` drives the same generator a little at a time, with no thread at all.
"""

from __future__ import annotations

import os
import sys
import threading
from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, nullcontext, suppress
from itertools import islice
from pathlib import Path
from threading import Event, Lock, Thread
from time import monotonic, sleep
from typing import Generic, Protocol, TypeVar

T = TypeVar("T")
R = TypeVar("R")

PATIENCE = 4.0
"""Seconds without a poll after which a task's page is taken to be gone."""
NICENESS = 19


class Computation(ABC, Generic[T]):
    """One go at some work. It is cancelled once it is not `wanted`, or nobody polls it."""

    def __init__(self, steps: Iterator[T], wanted: Callable[[], bool]) -> None:
        self.latest: T | None = None
        self.error: Exception | None = None
        self.ended = self.cancelled = False
        self._steps, self._wanted, self._polled = steps, wanted, monotonic()

    def cancel(self) -> None:
        self.cancelled = True

    @abstractmethod
    def poll(self, wait: float = 0) -> None:
        """Let the work get on. The caller can spare `wait` seconds for its end."""

    def _step(self) -> bool:
        """Work up to the next yield. False when there is no more to do."""
        if self.cancelled or not self._wanted() or monotonic() - self._polled > PATIENCE:
            self.cancel()
            if isinstance(self._steps, Generator):
                self._steps.close()
            return False
        try:
            self.latest = next(self._steps)
        except StopIteration:
            self.ended = True
        except Exception as error:
            self.error, self.ended = error, True
        return not self.ended


class Runner(Protocol):
    def start(self, steps: Iterator[T], wanted: Callable[[], bool], urgent: bool = False) -> Computation[T]:
        """`urgent` work, such as a computer's move, is what its player waits for in order to play on."""

    def map(self, work: Callable[[T], R], jobs: Iterable[T], parallel: bool) -> Iterator[R]:
        """The result of each job, in their order. `parallel` says that `work` does not hold the GIL."""


class Slices:
    """Works only while it is polled, on the caller's own thread."""

    def __init__(self, seconds: float = 0.05) -> None:
        self.seconds = seconds

    def start(self, steps: Iterator[T], wanted: Callable[[], bool], urgent: bool = False) -> Computation[T]:
        return _Sliced(steps, wanted, self.seconds)

    def map(self, work: Callable[[T], R], jobs: Iterable[T], parallel: bool) -> Iterator[R]:
        return map(work, jobs)


class _Sliced(Computation[T]):
    def __init__(self, steps: Iterator[T], wanted: Callable[[], bool], seconds: float) -> None:
        super().__init__(steps, wanted)
        self._seconds = seconds

    def poll(self, wait: float = 0) -> None:
        self._polled = monotonic()
        while not self.ended and self._step() and monotonic() - self._polled < self._seconds:
            pass


class Threads:
    """Works at low priority, so that clicks come first. A classroom gives each visitor one thread."""

    def __init__(self, count: int | None = None) -> None:
        self.count = count or int(os.environ.get("PIZZABATTLE_THREADS") or min(os.cpu_count() or 1, 8))

    def start(self, steps: Iterator[T], wanted: Callable[[], bool], urgent: bool = False) -> Computation[T]:
        return _Threaded(steps, wanted, urgent)

    def map(self, work: Callable[[T], R], jobs: Iterable[T], parallel: bool) -> Iterator[R]:
        return self._spread(work, iter(jobs)) if parallel else map(work, jobs)

    def _spread(self, work: Callable[[T], R], waiting: Iterator[T]) -> Iterator[R]:
        """Few jobs run ahead of the reader, so that little is wasted when it stops."""
        pool = ThreadPoolExecutor(self.count, "playouts", _lower_priority)
        try:
            running = deque(pool.submit(work, job) for job in islice(waiting, 2 * self.count))
            while running:
                result = running.popleft().result()
                running.extend(pool.submit(work, job) for job in islice(waiting, 1))
                yield result
        finally:
            pool.shutdown(wait=False, cancel_futures=True)


class _Threaded(Computation[T]):
    def __init__(self, steps: Iterator[T], wanted: Callable[[], bool], urgent: bool) -> None:
        super().__init__(steps, wanted)
        self._over = Event()
        Thread(target=self._work, args=[urgent], daemon=True, name="playouts").start()

    def poll(self, wait: float = 0) -> None:
        self._polled = monotonic()
        self._over.wait(wait)

    def _work(self, urgent: bool) -> None:
        _lower_priority()
        with nullcontext() if urgent else behind_the_class():
            while self._step():
                pass
        self._over.set()


def _lower_priority() -> None:
    # Only Linux gives a thread a priority of its own. Elsewhere this would slow the page down too.
    if sys.platform == "linux":
        with suppress(OSError):
            os.setpriority(os.PRIO_PROCESS, threading.get_native_id(), NICENESS)


_SESSION = Path("/proc/self/autogroup")
_lock, _working = Lock(), 0


@contextmanager
def behind_the_class() -> Iterator[None]:
    """In a classroom, lower the priority of this whole kernel meanwhile.

    Linux may share the cores among sessions first, and each kernel is a session. A thread's own priority
    then counts for nothing against other pupils' kernels.
    """
    _count(+1)
    try:
        yield
    finally:
        _count(-1)


def _count(change: int) -> None:
    global _working
    with _lock:
        _working += change
        if "PIZZABATTLE_ROOM" in os.environ and _leads_session():
            _renice_session(NICENESS if _working else 0)


def _leads_session() -> bool:
    """If not, the session is a terminal's or another program's, and not ours to slow down."""
    return sys.platform == "linux" and os.getsid(0) == os.getpid()


def _renice_session(niceness: int) -> None:
    with suppress(OSError):
        for _ in range(50):
            # Linux allows one such change in a tenth of a second, for the whole computer.
            with suppress(BlockingIOError):
                _SESSION.write_text(str(niceness), encoding="ascii")
                return
            sleep(0.1)
