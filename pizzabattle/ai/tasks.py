"""Running long work. Threads, cancelling and priority live here and nowhere else.

Long work is a generator that yields its progress, often enough to be stopped between two yields. `Threads`
drives it behind the page. `Slices` drives the same generator a little at a time, with no thread at all.
`Turns` drives those of a whole class.
"""

from __future__ import annotations

import os
import sys
import threading
from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from itertools import islice
from queue import SimpleQueue
from threading import Event, Thread
from time import monotonic
from typing import Any, Generic, Protocol, TypeVar

T = TypeVar("T")
R = TypeVar("R")

PATIENCE = 4.0
"""Seconds without a poll after which a task's page is taken to be gone."""
NICENESS = 19
GIVING_WAY = 0.5
"""Seconds that a step of a class's work waits for the clicks to be answered."""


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
    """Works at low priority, so that clicks come first."""

    def __init__(self, count: int | None = None) -> None:
        self.count = count or int(os.environ.get("PIZZABATTLE_THREADS") or min(os.cpu_count() or 1, 8))

    def start(self, steps: Iterator[T], wanted: Callable[[], bool], urgent: bool = False) -> Computation[T]:
        return _Threaded(steps, wanted)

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
    def __init__(self, steps: Iterator[T], wanted: Callable[[], bool]) -> None:
        super().__init__(steps, wanted)
        self._over = Event()
        Thread(target=self._work, daemon=True, name="playouts").start()

    def poll(self, wait: float = 0) -> None:
        self._polled = monotonic()
        self._over.wait(wait)

    def _work(self) -> None:
        _lower_priority()
        while self._step():
            pass
        self._over.set()


def _lower_priority() -> None:
    # Only Linux gives a thread a priority of its own. Elsewhere this would slow the page down too.
    if sys.platform == "linux":
        with suppress(OSError):
            os.setpriority(os.PRIO_PROCESS, threading.get_native_id(), NICENESS)


class Turns:
    """One thread for everybody's urgent work, and one for the rest. Each piece gets a step in its turn.

    They keep their priority: one that was put off while it held the GIL would hold up every click.
    """

    def __init__(self) -> None:
        self._quiet, self._clicks = Event(), 0
        self._quiet.set()
        self._lanes: dict[bool, SimpleQueue[_InTurn[Any]]] = {
            urgent: SimpleQueue() for urgent in (False, True)
        }
        for lane in self._lanes.values():
            Thread(target=self._work, args=[lane], daemon=True, name="turns").start()

    def start(self, steps: Iterator[T], wanted: Callable[[], bool], urgent: bool = False) -> Computation[T]:
        self._lanes[urgent].put(task := _InTurn(steps, wanted, urgent))
        return task

    def map(self, work: Callable[[T], R], jobs: Iterable[T], parallel: bool) -> Iterator[R]:
        return map(work, jobs)

    @contextmanager
    def giving_way(self) -> Iterator[None]:
        """For one thread only. While any click waits, work that is not urgent takes its steps seldom."""
        self._clicks += 1
        self._quiet.clear()
        try:
            yield
        finally:
            self._clicks -= 1
            if not self._clicks:
                self._quiet.set()

    def _work(self, lane: SimpleQueue[_InTurn[Any]]) -> None:
        while task := lane.get():
            if lane is self._lanes[False]:
                self._quiet.wait(GIVING_WAY)
            try:
                if task._step():
                    lane.put(task)
            except Exception as error:  # The lane is everybody's, and must go on.
                task.error, task.ended = error, True
            task.is_awaited = False
            task.stepped.set()


class _InTurn(Computation[T]):
    def __init__(self, steps: Iterator[T], wanted: Callable[[], bool], urgent: bool) -> None:
        super().__init__(steps, wanted)
        self.is_awaited, self.stepped = urgent, Event()

    def poll(self, wait: float = 0) -> None:
        """The others' clicks wait too, so it waits only for a quick computer player's one step."""
        self._polled = monotonic()
        if self.is_awaited:
            self.stepped.wait(min(wait, 0.005))
