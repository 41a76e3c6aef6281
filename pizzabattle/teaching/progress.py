"""Which lessons of a course a learner has finished, as the browser keeps it."""

from __future__ import annotations

from typing import Annotated, Literal

from msgspec import Meta, Struct


class Progress(Struct, frozen=True):
    format: Literal[1]
    done: dict[str, Annotated[int, Meta(ge=0, le=10_000)]] = {}
    """For each finished lesson, the most tasks that were right at the first try."""

    def after(self, lesson: str, right: int) -> Progress:
        return Progress(1, self.done | {lesson: max(right, self.done.get(lesson, 0))})
