"""The editor's and the check's work as text, in which each card set is written once."""

from __future__ import annotations

from typing import Any, TypeVar

import msgspec

from pizzabattle.engine.errors import GameError
from pizzabattle.games.pizza.rules.cards import CardSet

T = TypeVar("T")


def to_text(work: object) -> str:
    sets: list[CardSet] = []

    def plain(value: object) -> int | str:
        if not isinstance(value, CardSet):
            return str(value)
        if value not in sets:
            sets.append(value)
        return sets.index(value)

    written = msgspec.Raw(msgspec.json.encode(work, enc_hook=plain))
    return msgspec.json.encode((written, [each.to_json() for each in sets])).decode()


def from_text(text: str, shape: type[T]) -> T | None:
    """None if it is damaged."""
    try:
        written, rows = msgspec.json.decode(text, type=tuple[msgspec.Raw, list[dict[str, Any]]])
        sets = [CardSet(each) for each in rows]
        return msgspec.json.decode(written, type=shape, dec_hook=lambda _, number: sets[number])
    except (msgspec.DecodeError, RecursionError, IndexError, GameError):
        return None
