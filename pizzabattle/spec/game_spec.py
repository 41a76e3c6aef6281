"""All that a game offers, as one typed value."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, Generic, cast

from pizzabattle.ai.computers import computers
from pizzabattle.ai.strategy import Strategy
from pizzabattle.engine.errors import InvalidSetup
from pizzabattle.engine.game import Game, M, Move, Player, S, State, V, View
from pizzabattle.i18n.text import add_locales, phrase

if TYPE_CHECKING:  # Importing the package loads no game's drawing, and no numpy.
    from pizzabattle.cardsets.box import Box
    from pizzabattle.render.artist import Artist
    from pizzabattle.render.what_if import Sheet
    from pizzabattle.spec.editing import Editing
    from pizzabattle.spec.extras import Aids, Believing, Odds, Queue, Rulings, Timeline
    from pizzabattle.spec.lab import Lab
    from pizzabattle.spec.puzzles import Puzzles
    from pizzabattle.spec.recording import Recording
    from pizzabattle.spec.rulebook import Contents, PadCalculator
    from pizzabattle.spec.syllabus import Syllabus


@dataclass(frozen=True, kw_only=True, eq=False)
class GameSpec(Generic[S, V, M]):
    """A game needs its rules, its folder and an artist. A page whose part is None is not offered.

    A part that is slow to import is given as the function that loads it.
    """

    game: Game[S, V, M]
    folder: Path
    """Holds `locales/`, and the game's `.css` files and `.svg` symbols at any depth."""
    load_artist: Callable[[], Artist[V, M]]

    first_game: Mapping[str, Any] = field(default_factory=dict)
    """The options of `new_game` for a short first game."""
    demo_game: Mapping[str, Any] = field(default_factory=dict)
    link_words: bytes = b""
    """What links are compressed against. Once released, they can never change."""

    # Advice
    make_strategy: Callable[[Game[S, V, M]], Strategy[S, V, M]] = Strategy
    load_what_if: Callable[[], Callable[[V], Sheet[V]]] | None = None
    load_odds: Callable[[], Odds[V]] | None = None
    load_beliefs: Callable[[], Believing[V]] | None = None
    """Without it, `GAME-no-beliefs` may say why there are none."""
    load_lab: Callable[[], type[Lab]] | None = None
    rulings: Rulings[S] | None = None
    queue: Queue | None = None
    load_timeline: Callable[[], Timeline[V]] | None = None
    positions: Path | None = None
    """A folder of hard positions."""

    # Teaching
    load_syllabus: Callable[[], Syllabus[V]] | None = None
    load_rulebook: Callable[[], Contents[S]] | None = None
    load_score_pad: Callable[[], Callable[[S], PadCalculator]] | None = None
    load_puzzles: Callable[[], Puzzles[S]] | None = None
    lesson_plans: Path | None = None
    aids: Aids[V] | None = None

    # One's own positions and cards
    load_editing: Callable[[], Editing[S]] | None = None
    load_recording: Callable[[], Recording[S]] | None = None
    load_box: Callable[[], Box] | None = None

    def __post_init__(self) -> None:
        add_locales(self.folder / "locales")

    @property
    def id(self) -> str:
        return self.game.id

    @cached_property
    def artist(self) -> Artist[V, M]:
        return self.load_artist()

    @cached_property
    def syllabus(self) -> Syllabus[V] | None:
        return self.load_syllabus() if self.load_syllabus else None

    @cached_property
    def box(self) -> Box:
        if self.load_box is None:
            raise InvalidSetup(phrase("cards-none"))
        return self.load_box()

    @cached_property
    def strategy(self) -> Strategy[S, V, M]:
        return self.make_strategy(self.game)

    @cached_property
    def computers(self) -> dict[str, Player]:
        return computers(self.opaque().strategy)

    def opaque(self) -> AnySpec:
        """The same value, as the code outside the game's folder knows it."""
        return cast(AnySpec, self)


AnySpec = GameSpec[State, View, Move]
