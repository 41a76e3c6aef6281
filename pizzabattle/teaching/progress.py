"""Which lessons of a course a learner has finished, as the browser keeps it."""

from __future__ import annotations

from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct

from pizzabattle.engine.errors import InvalidSetup
from pizzabattle.i18n.text import phrase


class Progress(Struct, frozen=True):
    format: Literal[1]
    done: dict[str, Annotated[int, Meta(ge=0, le=10_000)]] = {}
    """For each finished lesson, the most tasks that were right at the first try."""

    def after(self, lesson: str, right: int) -> Progress:
        return Progress(1, self.done | {lesson: max(right, self.done.get(lesson, 0))})

    def __str__(self) -> str:
        return msgspec.json.encode(self).decode()


def read_progress(text: str | None) -> Progress:
    """Raises `InvalidSetup` for text that is damaged, or of another version."""
    try:
        return msgspec.json.decode(text, type=Progress) if text else Progress(1)
    except (ValueError, RecursionError, msgspec.DecodeError):
        raise InvalidSetup(phrase("learn-progress-unreadable")) from None
