"""What the study, the explorer and the commands need from a game. Internal."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Mapping, Sequence
from random import Random
from typing import TYPE_CHECKING, Any, Protocol, TypeVar

from pizzabattle.core.rules import Event, Refusal, Rule
from pizzabattle.core.text import Phrase, Term

if TYPE_CHECKING:
    from pizzabattle.core.artist import Artist
    from pizzabattle.core.playouts import Playouts, Question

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
    options: tuple[str, ...]
    """The keywords that `new_state` takes."""
    rules: Mapping[str, Rule]
    readings: Mapping[str, tuple[str, ...]]
    """The readings of each ruling that can be switched, the default first."""
    computers: Mapping[str, Player]
    """The computer players, which `core.computers` makes from the game's rule of thumb."""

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
        """The name of each seat: a colour of `style/base.css`."""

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

    def next_seat(self, state: S, rng: Random) -> int:
        """One of `to_move`, for computers that play every seat: first any seat that the others wait for."""

    # Advice

    def deal(self, view: V, rng: Random) -> S:
        """A state that gives this view, with what is unseen shuffled over the unseen places."""

    def reveal(self, state: S, seat: int) -> V:
        """The view of `ALL_CARDS`, with the stand-ins that the seat has seen as well."""

    def assumptions(self, view: V) -> tuple[Phrase, ...]:
        """The stand-ins that a seat's view takes for fact."""

    def measure(self, view: V, seat: int, turn_over: S, game_over: S) -> Sequence[float]:
        """Facts of one playout from `view`, for `reason`. There may be none."""

    def reason(
        self,
        view: V,
        seat: int,
        line: Sequence[M],
        facts: Sequence[float],
        other: Sequence[float],
        best: bool,
    ) -> Phrase | None:
        """What sets a candidate apart, from its mean facts and those of the best, or else the next best."""

    def fast_playouts(self, question: Question, rough: bool = False) -> Playouts | None:
        """The game's own rule-of-thumb playouts, if it has any. `rough` ones may leave players out."""


AnyGame = Game[Any, Any, Any]
