"""What the study, the explorer and the commands need from a game. Internal."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Mapping, Sequence
from random import Random
from typing import TYPE_CHECKING, Any, Protocol, TypeVar

from pizzabattle.core.rules import Event, Refusal, Rule
from pizzabattle.core.text import Term

if TYPE_CHECKING:
    from pizzabattle.core.artist import Artist

Json = dict[str, Any]
S = TypeVar("S")
V = TypeVar("V")
M = TypeVar("M")

Player = Callable[[Any, Sequence[Any], Random], Any]
"""A computer player: from a view, its legal moves and a random generator to a move or its text."""


class Game(Protocol[S, V, M]):
    """A game with immutable states `S`, views `V`, and moves `M` whose `str` is their notation.

    A view has the shape of a state, so the methods that only ask about public things take either.
    """

    id: str
    rules: Mapping[str, Rule]
    readings: Mapping[str, tuple[str, ...]]
    """The readings of each ruling that can be switched, the default first."""
    computers: Mapping[str, Player]
    """The game's own computer players. Every game has a `rule-of-thumb` one."""

    @property
    def artist(self) -> Artist[V, M]:
        """The game's words and pictures, loaded on first use."""

    def new_state(self, rng: Random, **options: Any) -> S:
        """Shuffle and deal. Raises `InvalidSetup`."""

    def read(self, cards: Any, rules: Any, position: Any) -> S:
        """The state for these keys of a study file, the first two None if absent. Raises `InvalidSetup`."""

    def write(self, state: S) -> Json:
        """The keys `cards`, `rules` and `position` that `read` turns into an equal state."""

    def report(self, view: V) -> Json:
        """The position as `pizzabattle replay --json` prints it."""

    def seats(self, state: S) -> tuple[Term, ...]:
        """The name of each seat."""

    def to_move(self, state: S) -> tuple[int, ...]:
        """The seats that may decide now. None may once the game is over."""

    def on_turn(self, state: S, seat: int) -> int:
        """The seat whose turn it is where `seat` plays."""

    def scores(self, state: S) -> tuple[int, ...]: ...

    def parse(self, state: S, text: str) -> M:
        """Raises `MalformedMove`."""

    def mover(self, state: S, move: M) -> int:
        """The seat that would make the move."""

    def legal_moves(self, state: S, seat: int) -> list[M]: ...

    def refusal(self, state: S, move: M) -> Refusal | None: ...

    def forced(self, state: S, seat: int) -> M | None:
        """The seat's move, if everyone can see that it has no choice."""

    def choice(self, move: M) -> M:
        """The move as its player chose it, without what chance gave."""

    def settle(self, state: S, move: M, rng: Random) -> M:
        """A legal choice, with what chance gives."""

    def play(self, state: S, move: M) -> tuple[S, tuple[Event, ...]]:
        """Check a settled move and play it. Raises `IllegalMove` or `MalformedMove`."""

    def view(self, state: S, viewer: int) -> V:
        """What a seat, the `ONLOOKER` or `ALL_CARDS` knows."""

    def public(self, state: S) -> Hashable:
        """What no supposition may change."""


AnyGame = Game[Any, Any, Any]
