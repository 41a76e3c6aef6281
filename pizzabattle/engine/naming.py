"""What a box's cards are called, and ids that refuse to be compared with those names.

A user's program gets such ids, so that `"tomato" in move.cards` is not silently false. The engine keeps
plain strings, and pays nothing.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from copy import copy
from functools import cache, cached_property
from random import Random
from typing import Any, Self

from msgspec.structs import replace

from pizzabattle.engine.errors import GameError
from pizzabattle.engine.game import Player
from pizzabattle.i18n.text import LANGUAGES, Phrase, Term, capital, catalogue, phrase

Names = Mapping[str, Term | Phrase]

_HOLD_NO_ID = {"verb", "end", "step", "colour", "rules", "ending", "guise", "hand_seen", "fridge_seen"}


class Id(Term):
    """Like the plain string, but comparing it with one of its names is an error.

    Answering True would be no safer: a set or a dict of names would still miss it.
    """

    names: frozenset[str]
    __hash__ = str.__hash__

    def __eq__(self, other: object) -> bool:
        if type(other) is str and other in self.names:
            raise GameError(phrase("error-name-for-id", name=other, id=str(self)))
        return str.__eq__(self, other)

    def __ne__(self, other: object) -> bool:
        return not self == other


class Box(ABC):
    """A game's cards. A state and a view have theirs as `cards`."""

    _plain: Box | None = None
    """The box of which this one is the guarded copy."""

    @abstractmethod
    def card_names(self) -> Names:
        """The name of each card and each ingredient, by its id."""

    @abstractmethod
    def order_names(self) -> Names:
        """The name of each pizza or recipe, by its id."""

    @cached_property
    def _ids(self) -> dict[str, Id]:
        called: dict[str, set[str]] = {}
        for id, term in (*self.card_names().items(), *self.order_names().items()):
            for name in (catalogue(language).word(term) for language in LANGUAGES):
                called.setdefault(str(id), set()).update((name, name.lower(), capital(name)))
        ids = {id: Id(id) for id in called}
        for id, names in called.items():
            ids[id].names = frozenset(name for name in names if name not in called)
        return ids

    @cached_property
    def _guarded(self) -> Self:
        ids, twin = self._ids, copy(self)
        for field, table in vars(self).items():
            if not field.startswith("_"):
                setattr(twin, field, {id: swapped(row, ids) for id, row in table.items()})
        twin._plain = self
        return twin


def box_of(table: object) -> Box | None:
    """The cards of a state or a view, if its game has any."""
    cards = getattr(table, "cards", None)
    return cards if isinstance(cards, Box) else None


def guarded_view(view: Any) -> Any:
    """A view as a user's program gets it."""
    box = box_of(view)
    return replace(swapped(view, box._ids), cards=box._guarded) if box else view


def guarded_moves(moves: Sequence[Any], table: object) -> list[Any]:
    """Moves as a user's program gets them. `table` is the state or the view that they belong to."""
    box = box_of(table)
    return [swapped(move, box._ids) for move in moves] if box else list(moves)


def guarding(player: Player) -> Player:
    """A user's player, which is given guarded ids. Ours are left as they are."""
    if isinstance(player, BuiltIn):
        return player.player
    if getattr(player, "__module__", "").startswith("pizzabattle."):
        return player

    def guarded_player(view: Any, legal: Sequence[Any], rng: Random) -> Any:
        shown = guarded_moves(legal, view)
        return _twin(player(guarded_view(view), [*shown], rng), shown, legal)

    guarded_player.__name__ = _name(player)
    return guarded_player


class BuiltIn:
    """One of our players, for a user's to call. It takes the guards off, since the engine remembers hands."""

    def __init__(self, player: Player) -> None:
        self.player, self.__name__ = player, _name(player)

    def __call__(self, view: Any, legal: Sequence[Any], rng: Random) -> Any:
        box = box_of(view)
        if not (box and box._plain):
            return self.player(view, legal, rng)
        ids = {id: id for id in box._ids}
        plain = [swapped(move, ids) for move in legal]
        answer = self.player(replace(swapped(view, ids), cards=box._plain), plain, rng)
        return _twin(answer, plain, legal)


def _name(player: Player) -> str:
    return getattr(player, "__name__", type(player).__name__)


def _twin(answer: Any, shown: Sequence[Any], legal: Sequence[Any]) -> Any:
    for each, move in zip(shown, legal, strict=True):
        if each is answer:
            return move
    return answer


def swapped(value: Any, ids: Mapping[str, str]) -> Any:
    """A struct, a tuple or an id, with each id in it replaced."""
    if type(value) is tuple:
        if value and type(value[0]) is not str:
            return tuple([swapped(each, ids) for each in value])
        return tuple(map(ids.get, value, value))
    kind: type = type(value)
    if fields := _fields(kind):
        changes = {field: swapped(part, ids) for field in fields if (part := getattr(value, field))}
        return replace(value, **changes) if changes else value
    if type(value) is Term and value in ids:
        twin = copy(ids[value])
        if isinstance(twin, Id):  # A pizza and an ingredient may share an id, but not a name.
            twin.key, twin.name = value.key, value.name
        return twin
    return ids.get(value, value) if isinstance(value, str) else value


@cache
def _fields(kind: type) -> list[str]:
    return [field for field in getattr(kind, "__struct_fields__", ()) if field not in _HOLD_NO_ID]
