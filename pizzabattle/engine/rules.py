"""Rules, rulings, and the two things that cite them: refusals and events."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from msgspec import Struct

from pizzabattle.engine.movements import Movement
from pizzabattle.i18n.text import Phrase


class Rule(Struct, frozen=True):
    """A rule. Its words are `GAME-rule-ID` and `GAME-rule-ID-text` in the catalogue."""

    id: str
    ours: bool = False
    """Wholly our ruling. A published rule with a detail of ours has the entry `GAME-rule-ID-ours`."""
    rulings: tuple[str, ...] = ()
    """The switches that change it."""


class Refusal(Struct, frozen=True):
    """Why a move is not legal: the id of the rule, and the cards and numbers that break it."""

    rule: str
    reason: Phrase
    ours: bool = False
    """One of our rulings decided it, not the published rules."""

    @property
    def facts(self) -> Mapping[str, Any]:
        return self.reason.facts

    def __str__(self) -> str:
        return str(self.reason)

    def __repr__(self) -> str:
        return f"Refusal({self.rule!r}, {str(self)!r})"


class Event(Struct, frozen=True):
    """Something that a move caused: what, to whom, under which rule, and with which public facts."""

    kind: str
    seat: int
    rule: str
    facts: Mapping[str, Any] = {}
    moved: tuple[Movement, ...] = ()

    @property
    def secrets(self) -> list[tuple[str, int]]:
        """The cards that only some saw, each with its witnesses. `engine.secrets` turns them into a fact."""
        return [(each.card, each.witnesses) for each in self.moved if each.witnesses is not None]
