"""Long work behind a panel: its latest result, its progress bar, and the way to stop it."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterator
from dataclasses import dataclass
from typing import Generic, TypeVar

from markupsafe import Markup

from pizzabattle.ai.tasks import Computation, Runner
from pizzabattle.app.shell import as_notice
from pizzabattle.engine.errors import GameError
from pizzabattle.render.canvas import Canvas
from pizzabattle.render.markup import el

T = TypeVar("T")

WORKING = "tick job"
"""How the key of a job's timer begins."""
POLL = 200
"""Milliseconds between two looks at the results."""
GLANCE = 0.04
"""Seconds that the first look waits, since most advice is whole by then."""


@dataclass
class JobProgress(Generic[T]):
    """How the work on one question stood at the last look."""

    question: Hashable
    task: Computation[T] | None = None
    latest: T | None = None
    error: GameError | None = None
    done: bool = False
    cancelled: bool = False


class Job(Generic[T]):
    """Works on one question at a time. Asking starts nothing: the timer in the answer's `status` does."""

    def __init__(self, name: str, runner: Runner) -> None:
        self.name, self.runner = name, runner
        self.progress: JobProgress[T] = JobProgress(None)
        self.ticks = 0

    def ask(
        self, question: Hashable, work: Callable[[], Iterator[T]], wanted: Callable[[], bool]
    ) -> Answer[T]:
        progress = self.progress if question == self.progress.question else JobProgress[T](question)
        return Answer(self, progress, work, wanted)


@dataclass
class Answer(Generic[T]):
    job: Job[T]
    progress: JobProgress[T]
    work: Callable[[], Iterator[T]]
    wanted: Callable[[], bool]

    @property
    def latest(self) -> T | None:
        return self.progress.latest

    @property
    def busy(self) -> bool:
        return not (self.progress.done or self.progress.cancelled)

    def status(self, canvas: Canvas, share: float = 0, compiling: bool = False) -> Markup | None:
        """How far the work is, with the way to stop it and the timer that keeps it going."""
        t, name, progress = canvas.t, self.job.name, self.progress
        if progress.cancelled:
            again = canvas.button(".link", f"restart {name}", self._tick, t("job-restart"))
            return el(".job", el("span", t("job-cancelled"), role="status"), again)
        if self.busy:
            return el(
                ".job",
                el("span", t("job-compiling" if compiling else "job-running"), role="status"),
                canvas.button(".link", f"cancel {name}", self._cancel, t("cancel")),
                el("progress", value=None if compiling else f"{share:.2f}", aria_label=t("job-running")),
                self.timer(canvas),
            )
        return el("p.job", progress.error.tell(t), role="alert") if progress.error else None

    def timer(self, canvas: Canvas) -> Markup | None:
        """Keeps the work going, and shows nothing."""
        wait = POLL if self.progress.task else 0
        key = f"{WORKING} {self.job.name} {self.job.ticks} {wait}"
        return canvas.after(wait, key, self._tick) if self.busy else None

    def _take_over(self) -> None:
        if self.job.progress is not self.progress and self.job.progress.task:
            self.job.progress.task.cancel()
        self.job.progress = self.progress

    def _tick(self) -> None:
        """Start the work if it is new, or has lapsed while nobody looked, and fetch its results."""
        self._take_over()
        self.job.ticks += 1
        progress = self.progress
        if progress.task is None or progress.task.cancelled:
            progress.task, progress.cancelled = self.job.runner.start(self._steps(), self.wanted), False
        task = progress.task
        task.poll(wait=GLANCE if progress.latest is None else 0)
        # In this order, so that the last result cannot arrive unseen between the two.
        progress.done = task.ended
        progress.latest = progress.latest if task.latest is None else task.latest
        progress.error = as_notice(task.error) if task.error else None

    def _steps(self) -> Iterator[T]:
        yield from self.work()

    def _cancel(self) -> None:
        """Stop, and keep what was last shown."""
        self._take_over()
        self.progress.cancelled = True
        if self.progress.task:
            self.progress.task.cancel()
