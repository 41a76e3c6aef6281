"""What the pages "editor" and "check" need from a game. Internal, and optional for a game."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Any, Protocol

from markupsafe import Markup

from pizzabattle.core.canvas import Canvas
from pizzabattle.core.text import Phrase

CardSets = Callable[[], Mapping[str, tuple[Phrase, Any]]]
"""Gives the title and the `cards` of each set on offer, by a key that a form can carry."""


class Editor(Protocol):
    """A position in the making. It is `drawing.editor:Editor` in the game's folder."""

    def __init__(self, like: Any) -> None:
        """An empty table, with the cards and rulings of the state `like`."""

    @property
    def revision(self) -> object:
        """Differs after each change, and is None before the first."""

    @property
    def near(self) -> int:
        """The seat of whoever remembers the position."""

    def open(self, state: Any, viewer: int, near: int) -> None:
        """Take up a position, and show only what `viewer` knows of it."""

    def state(self) -> Any:
        """The position, with stand-ins for what is unknown. Raises `InvalidSetup` with each defect."""

    def kept_from(self) -> int | None:
        """The viewer who must still not see the cards that were hidden when the position was taken up."""

    def oddities(self) -> list[Phrase]:
        """What is probably a slip, but can be played."""

    def assumptions(self) -> list[Phrase]: ...

    def draw(self, canvas: Canvas, status: Markup, sets: CardSets) -> Markup:
        """The table, with the page's `status` beside it."""


class Check(Protocol):
    """The question whether a move was legal. It is `drawing.check:Check` in the game's folder."""

    def __init__(self, like: Any) -> None:
        """With the cards and rulings of the state `like`."""

    def draw(self, canvas: Canvas, on_rule: Callable[[str], object]) -> Markup: ...
