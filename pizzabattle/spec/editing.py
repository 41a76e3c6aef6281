"""What the position editor, `pb.position` and the legality check need from a game."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, Generic, Protocol, TypeVar

import msgspec
from markupsafe import Markup

from pizzabattle.engine.errors import GameError, InvalidSetup, unknown
from pizzabattle.engine.game import Json, S
from pizzabattle.engine.reading import convert
from pizzabattle.i18n.text import Phrase
from pizzabattle.render.canvas import Canvas

T = TypeVar("T")
Keywords = TypeVar("Keywords", bound=msgspec.Struct)

UNDOS_KEPT = 100
"""Through a reload."""

CardSets = Callable[[], Mapping[str, tuple[Phrase, Any]]]
"""Gives the title and the `cards` of each set on offer, by a key that a form can carry."""


class Editor(Protocol[S]):
    """A position in the making."""

    history: History[Any]

    def open(self, state: S, viewer: int, near: int, aids: frozenset[str] = frozenset()) -> None:
        """Take up a position, and show only what `viewer` may see of it with those of the game's aids."""

    def state(self) -> S:
        """The position, with stand-ins for what is unknown. Raises `InvalidSetup` with each defect."""

    def kept_from(self) -> int | None:
        """The viewer who must still not see the cards that were hidden when the position was taken up."""

    def oddities(self) -> list[Phrase]:
        """What is probably a slip, but can be played."""

    def assumptions(self) -> list[Phrase]: ...

    def draw(self, canvas: Canvas, status: Markup, sets: CardSets) -> Markup:
        """The table, with the page's `status` beside it."""


class History(Generic[T]):
    """An editor's sketch, and the earlier ones that Undo brings back. `on_show` hears of each new one."""

    def __init__(self, first: T, on_show: Callable[[], object]) -> None:
        self.now, self._on_show = first, on_show
        self.earlier: list[T] = []

    @property
    def worth_keeping(self) -> list[T]:
        return self.earlier[-UNDOS_KEPT:]

    def change(self, sketch: T) -> None:
        if sketch != self.now:
            self.restore(sketch, [*self.earlier, self.now])

    def undo(self) -> None:
        self.restore(self.earlier[-1], self.earlier[:-1])

    def restore(self, sketch: T, earlier: list[T]) -> None:
        self.now, self.earlier = sketch, earlier
        self._on_show()


class Check(Protocol):
    """The question whether a move was legal."""

    def draw(self, canvas: Canvas, on_rule: Callable[[str], object]) -> Markup: ...


@dataclass(frozen=True)
class Editing(Generic[S]):
    editor: Callable[[S], Editor[S]]
    """Makes an empty table, with the cards and rulings of a state."""
    check: Callable[[S], Check | None]
    """Gives None in a game that has no such check."""
    from_keywords: Callable[..., S]
    """From a random generator and the keywords of `pb.position`."""


def read_keywords(keywords: dict[str, Any], shape: type[Keywords], where: str, *others: str) -> Keywords:
    """A misspelt keyword is an error. `others` are those that the caller has taken out."""
    if strangers := [name for name in keywords if name not in shape.__struct_fields__]:
        raise InvalidSetup(*(unknown("option", name, shape.__struct_fields__ + others) for name in strangers))
    return convert(keywords, shape, where)


def to_text(work: object) -> str:
    """An editor's or a check's work, in which each card set is written once."""
    sets: list[Any] = []

    def plain(value: object) -> int | str:
        if isinstance(value, str):
            return str(value)
        if value not in sets:
            sets.append(value)
        return sets.index(value)

    written = msgspec.Raw(msgspec.json.encode(work, enc_hook=plain))
    return msgspec.json.encode((written, [each.to_json() for each in sets])).decode()


def from_text(text: str, shape: type[T], card_set: Callable[[Json], object]) -> T | None:
    """None if it is damaged."""
    try:
        written, rows = msgspec.json.decode(text, type=tuple[msgspec.Raw, list[dict[str, Any]]])
        sets = [card_set(each) for each in rows]
        return msgspec.json.decode(written, type=shape, dec_hook=lambda _, number: sets[number])
    except (msgspec.DecodeError, RecursionError, IndexError, GameError):
        return None
