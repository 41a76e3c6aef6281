"""What lessons need from a game."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple, Protocol, TypeVar

from pizzabattle.engine.game import Player
from pizzabattle.engine.notes import Goal
from pizzabattle.engine.rules import Event
from pizzabattle.i18n.text import Phrase, Term


class Effort(NamedTuple):
    """What a learner has seen since the task was set, and sees now."""

    seat: int
    events: Sequence[Event]
    view: Any


class Verdict(NamedTuple):
    right: bool
    reason: Phrase | None = None


class GoalKind(NamedTuple):
    name: Phrase
    """For a teacher's menu."""
    judge: Callable[[Goal, Effort], Verdict | None]
    """None while the goal is neither met nor missed."""
    needs: tuple[str, ...] = ()
    """Which of `number` and `card` must be given."""
    allows: tuple[str, ...] = ()
    """Which of `number`, `card` and `turns` may be given as well."""
    rival: Player | None = None
    """Who replies where the file has no move, if not the rule of thumb."""


V_contra = TypeVar("V_contra", contravariant=True)


class Syllabus(Protocol[V_contra]):
    folder: Path
    """Holds the game's own course."""
    goals: Mapping[str, GoalKind]
    optional: Mapping[str, Phrase]
    """The parts that can be left out, with their names for a menu."""
    moments: Sequence[str]
    """The kinds of decision for which a task can give a tip."""

    def parts(self, view: V_contra) -> Mapping[str, Phrase]:
        """The parts that can be lit in this position, with their names for a menu."""

    def in_inspector(self, part: str) -> bool:
        """Whether a part lies in the inspector, which a phone must then bring to the front."""

    def cards(self, view: V_contra) -> Sequence[Term]:
        """The cards that a goal can name."""

    def moment(self, view: V_contra, seat: int) -> str:
        """Which of `moments` a deciding seat is in."""
