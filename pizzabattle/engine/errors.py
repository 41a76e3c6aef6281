"""What can go wrong with a move or a file. Each error can be told in any language."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from difflib import get_close_matches
from typing import Any, NamedTuple, TypeVar

from pizzabattle.engine.rules import Refusal
from pizzabattle.i18n.text import Catalogue, Phrase, catalogue, phrase

T = TypeVar("T")

MOST_FAULTS = 100
"""How many of a card set's faults are named."""


class GameError(ValueError):
    """The base of every error that a user's move, file or choice can cause."""

    def __init__(self, *causes: Phrase) -> None:
        super().__init__(*causes)
        self.causes = causes

    def tell(self, t: Catalogue) -> str:
        return "\n".join(str(t.word(cause)) for cause in self.causes)

    def __str__(self) -> str:
        return self.tell(catalogue())


class InvalidSetup(GameError):
    """A file, card set, position or choice of game that cannot be played. It names each defect."""


class MoveError(GameError):
    """A move that was not played. `move_number` counts from 1, and is set for a file's main line."""

    rule: str | None = None
    move_number: int | None = None


class MalformedMove(MoveError):
    """Text that is not a move of this game."""


class IllegalMove(MoveError):
    """A move that breaks the rule `rule`. `facts` holds the cards and numbers."""

    def __init__(self, refusal: Refusal) -> None:
        super().__init__(phrase("error-illegal", reason=refusal.reason, rule=refusal.rule))
        self.args = (refusal,)
        self.rule = refusal.rule
        self.facts: Mapping[str, Any] = refusal.facts


class Fault(NamedTuple):
    """A defect of a card set. `row` counts a draft's rows from 0, and is None for the whole table."""

    table: str
    row: int | None
    column: str | None
    cause: Phrase


class Unreadable(NamedTuple):
    """A faulty part of a file that still opens. The error waits for whoever needs that part."""

    causes: tuple[Phrase, ...]


def readable(part: T | Unreadable) -> T:
    if isinstance(part, Unreadable):
        raise InvalidSetup(*part.causes)
    return part


def unknown(what: str, name: object, known: Iterable[str]) -> Phrase:
    """Say that `name` is no `what`, with the nearest name that is, or all of them if they are few."""
    names = list(known)
    facts = {"what": phrase(f"what-{what}"), "name": str(name)[:60]}
    if near := get_close_matches(str(name)[:60].lower(), names, n=1):
        return phrase("error-unknown-near", near=near[0], **facts)
    if len(names) <= 12:
        return phrase("error-unknown-among", known=", ".join(names), **facts)
    return phrase("error-unknown", **facts)
