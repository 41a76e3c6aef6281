"""The adapter between an `App` and the worker: messages and replies cross as JSON."""

from __future__ import annotations

import json
from collections import deque
from collections.abc import Callable, Iterator
from pathlib import Path
from time import monotonic
from typing import Any, TypeVar

from pizzabattle.ai.tasks import Computation, Slices
from pizzabattle.app.app import App
from pizzabattle.app.dashboard.dashboard import Dashboard
from pizzabattle.app.host import EVERY_PAGE, Host

T = TypeVar("T")

_SERVED = Path(__file__).parents[2]
SLICE = 0.01


class Between(Slices):
    """Works between messages. `Slices` alone would rest from one poll to the next, most of the time."""

    def __init__(self) -> None:
        super().__init__(seconds=SLICE)
        self._tasks: deque[_Task[Any]] = deque()

    def start(self, steps: Iterator[T], wanted: Callable[[], bool], urgent: bool = False) -> Computation[T]:
        self._tasks.append(task := _Task(steps, wanted))
        return task

    def work(self) -> bool:
        """A slice of the task whose turn it is. False when there is no more to do."""
        if self._tasks and (task := self._tasks.popleft()).work(self.seconds):
            self._tasks.append(task)
        return bool(self._tasks)


class _Task(Computation[T]):
    def poll(self, wait: float = 0) -> None:
        self._polled = monotonic()
        if wait:  # No longer than a slice, since a click may be waiting behind this message.
            self.work(min(wait, SLICE))

    def work(self, seconds: float) -> bool:
        began = monotonic()
        while (more := not self.ended and self._step()) and monotonic() < began + seconds:
            pass
        # No poll could arrive meanwhile, so a long step must not count as the page's silence.
        self._polled += monotonic() - began
        return more


class Adapter:
    def __init__(self) -> None:
        course, cards = next(_SERVED.glob("course/*"), None), _SERVED / "cards.json"
        self.runner = Between()
        own = json.loads(cards.read_bytes()) if cards.exists() else None
        page = Dashboard(
            self.runner, Host(pages=EVERY_PAGE, course=str(course) if course else None, cards=own)
        )
        self.app = App(page.study, page.shell, page)

    def receive(self, message: str) -> str:
        """The page and its effects, or null."""
        # msgspec would refuse the half of an emoji that a field's limit can leave.
        return json.dumps(self.app.receive(json.loads(message)), ensure_ascii=False)
