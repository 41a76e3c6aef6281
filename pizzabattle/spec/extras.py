"""The small parts that a game may offer."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, Protocol

from pizzabattle.engine.game import Json, S, V
from pizzabattle.engine.rules import Event
from pizzabattle.i18n.text import Phrase, Term

if TYPE_CHECKING:
    from markupsafe import Markup

    from pizzabattle.engine.tree import Node
    from pizzabattle.render.scene import Scene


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


class Stretch(NamedTuple):
    """The line of real moves that a timeline shows."""

    end: Node
    now: int
    """The number of the move on the table."""
    step_to: Callable[[Node], object]


class Timeline(Protocol[V]):
    """A panel that shows a whole line at once. Its title is `GAME-timeline`."""

    def draw(self, scene: Scene[V], stretch: Stretch) -> Markup: ...


@dataclass(frozen=True)
class Queue:
    """A pile whose order matters, as rows for a DataFrame."""

    columns: Sequence[str]
    rows: Callable[[Sequence[Node], int], Iterator[Mapping[int, Sequence[Any]]]]
    """For each node of a line, a viewer's row for each card, by the number of its stay in the pile."""


@dataclass(frozen=True)
class Odds(Generic[V]):
    """Exact chances."""

    columns: Sequence[str]
    report: Callable[[V, bool], tuple[Json, list[Phrase]]]
    """As JSON with one list of rows, and in words. The flag asks for the first pair only."""


class Witnessed(NamedTuple, Generic[V]):
    """A position of a line, and the events that led to it, as one viewer saw them."""

    number: int
    view: V
    events: tuple[Event, ...]


class Clue(NamedTuple):
    """A move that gave a card away. The phrase `why` is also told the `number`, and who the seat is."""

    number: int
    seat: int
    why: Phrase
    dated: bool
    """Other unseen cards have come to that place since."""


class Chance(NamedTuple):
    """How likely a card is to be in some place."""

    card: Term
    counted: float
    inferred: float
    """Given how the others have played."""
    clue: Clue | None


class Belief(NamedTuple):
    """What may lie in a hand, or in any one of some places that are alike to the viewer."""

    places: tuple[str, ...]
    title: Phrase
    holder: int | None
    """The seat whose hand it is. The title is told who that is."""
    chances: list[Chance]


Believing = Callable[[Sequence[Witnessed[V]]], dict[str, Belief]]
"""From a line to the beliefs at its end, by the names that the game's drawing gives to `Scene.unseen`."""
