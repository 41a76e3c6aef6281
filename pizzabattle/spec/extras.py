"""The small parts that a game may offer."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Generic, NamedTuple

from pizzabattle.engine.game import Json, S, V
from pizzabattle.engine.rules import Event
from pizzabattle.i18n.text import Phrase


@dataclass(frozen=True)
class Aids(Generic[V]):
    """A game that tests the memory hides what its players once saw, unless an aid is on."""

    names: Mapping[str, Phrase]
    withholds: Callable[[V, frozenset[str]], bool]
    """Whether a page must keep from recalling earlier moves' cards, or reasoning aloud from them."""
    forget: Callable[[V, tuple[Event, ...], V], tuple[V, tuple[Event, ...]]]
    """An earlier view and its events, without what is out of sight in a later view. Else that very view."""


@dataclass(frozen=True)
class Rulings(Generic[S]):
    """What another reading of a ruling would have changed so far."""

    under: Callable[[S, Mapping[str, str]], S]
    """The state under other rulings."""
    pending: Callable[[S], list[int]] | None = None
    """What each seat's unfinished work would score now."""


class Shelved(NamedTuple):
    """A card in the fridge, as one viewer knows it."""

    place: int
    """From 1 at the top."""
    card: str | None
    known_to: tuple[int, ...]
    draws: int
    """Until it comes out."""


@dataclass(frozen=True)
class Fridge(Generic[V]):
    """A queue of cards, which go in at the top."""

    cards: Callable[[V], list[Shelved]]
    taken: Callable[[V, Sequence[Event]], list[int]]
    """The places, in the view before a move, of the cards that its events took out."""


@dataclass(frozen=True)
class Odds(Generic[V]):
    """Exact chances."""

    columns: Sequence[str]
    report: Callable[[V, bool], tuple[Json, list[Phrase]]]
    """As JSON with one list of rows, and in words. The flag asks for the first pair only."""
