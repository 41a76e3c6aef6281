"""What the position editor, `pb.position` and the legality check need from a game."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, Generic, Protocol

from markupsafe import Markup

from pizzabattle.engine.game import S
from pizzabattle.i18n.text import Phrase
from pizzabattle.render.canvas import Canvas

CardSets = Callable[[], Mapping[str, tuple[Phrase, Any]]]
"""Gives the title and the `cards` of each set on offer, by a key that a form can carry."""


class Editor(Protocol[S]):
    """A position in the making."""

    @property
    def revision(self) -> object:
        """Differs after each change, and is None before the first."""

    @property
    def near(self) -> int:
        """The seat of whoever remembers the position."""

    def open(self, state: S, viewer: int, near: int) -> None:
        """Take up a position, and show only what `viewer` knows of it."""

    def state(self) -> S:
        """The position, with stand-ins for what is unknown. Raises `InvalidSetup` with each defect."""

    def kept_from(self) -> int | None:
        """The viewer who must still not see the cards that were hidden when the position was taken up."""

    def oddities(self) -> list[Phrase]:
        """What is probably a slip, but can be played."""

    def assumptions(self) -> list[Phrase]: ...

    def draw(self, canvas: Canvas, status: Markup, sets: CardSets) -> Markup:
        """The table, with the page's `status` beside it."""


class Check(Protocol):
    """The question whether a move was legal."""

    def draw(self, canvas: Canvas, on_rule: Callable[[str], object]) -> Markup: ...


@dataclass(frozen=True)
class Editing(Generic[S]):
    editor: Callable[[S], Editor[S]]
    """Makes an empty table, with the cards and rulings of a state."""
    check: Callable[[S], Check]
    from_keywords: Callable[..., S]
    """From a random generator and the keywords of `pb.position`."""
