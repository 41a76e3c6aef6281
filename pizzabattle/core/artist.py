"""What the explorer needs in order to draw a game. Internal."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple, Protocol, TypeVar

from markupsafe import Markup

from pizzabattle.core.canvas import Values
from pizzabattle.core.game import Json
from pizzabattle.core.rules import Event
from pizzabattle.core.scene import Scene
from pizzabattle.core.text import Catalogue, Term

V = TypeVar("V")
M_contra = TypeVar("M_contra", contravariant=True)

_STYLE = Path(__file__).parent / "style"


class Label(NamedTuple):
    """A move in the move list."""

    glyph: str
    text: str
    picture: Markup | None = None


class Artist(Protocol[V, M_contra]):
    """A game's one renderer: the widgets, the notebook's picture and the exports all use it."""

    folder: Path
    """Holds the game's `.css` files, and its `.svg` files of symbols."""
    first_game: Json
    """The options of `new_game` for a short first game."""
    demo_game: Json

    def cover(self, t: Catalogue) -> Markup:
        """A picture for the first screen."""

    def tables(self, scene: Scene[V]) -> Sequence[Markup]:
        """The table, or one for each group that plays on its own."""

    def inspector(self, scene: Scene[V]) -> Markup:
        """A closer look at what is hard to keep in mind. Its title is `GAME-inspector`."""

    def score_sheet(self, scene: Scene[V]) -> Markup: ...

    def held_up(self, view: V, seat: int) -> bool:
        """Whether a computer player should wait, because others are using what it may need."""

    def has_secrets(self, view: V) -> bool:
        """Whether a seat may know what another does not, so that people at one screen need a curtain."""

    def label(
        self, view: V, move: M_contra, events: Sequence[Event], t: Catalogue, aids: frozenset[str] = ...
    ) -> Label:
        """A move in a few words: a played one with its events as seen, or a candidate with none."""

    def new_game_fields(self, values: Values, t: Catalogue) -> tuple[Markup, Sequence[Term]]:
        """The game's part of the form for a new game as `values` fill it, and its seats."""

    def new_game_options(self, values: Values) -> Json:
        """The options of `new_game` that the filled form stands for."""


def styles(*artists: Artist[Any, Any]) -> str:
    return _gathered("*.css", artists)


def symbols(*artists: Artist[Any, Any]) -> str:
    """The art that `<use>` elements refer to. A page needs it once."""
    return _gathered("*.svg", artists)


def _gathered(pattern: str, artists: Sequence[Artist[Any, Any]]) -> str:
    folders = [_STYLE, *(artist.folder for artist in artists)]
    return "".join(
        file.read_text(encoding="utf-8") for folder in folders for file in sorted(folder.glob(pattern))
    )
