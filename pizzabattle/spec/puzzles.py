"""What a game offers to have puzzles mined from its play."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from random import Random
from typing import Any, Generic, NamedTuple

from pizzabattle.engine.game import S
from pizzabattle.engine.notes import Note, Words


@dataclass(frozen=True)
class Found(Generic[S]):
    """A proved puzzle."""

    state: S
    note: Note
    """It holds the task."""
    line: Sequence[Any]
    """The solution with the rival's replies, or the moves that a question is about."""
    effort: float
    """What the grade is measured by."""
    lit: Sequence[tuple[str, ...]] = ()
    """What to point out after each move of the line."""
    story: Words | None = None
    """What to read before the task."""


class Theme(NamedTuple, Generic[S]):
    find: Callable[[S, Random], Found[S] | None]
    """The puzzle in a position of a two-player game, if it holds one."""
    grades: tuple[float, float]
    """The least effort of a medium puzzle, and of a hard one."""


class Puzzles(NamedTuple, Generic[S]):
    themes: Mapping[str, Theme[S]]
    folder: Path
    """The shipped puzzles. Homework names them, so none may ever change."""
    lessons: Path | None = None
    """A course on playing well."""
