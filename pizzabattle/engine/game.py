"""The rules of any game, as the study, the computer players and the pages ask about them."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from random import Random
from typing import Any, Generic, NewType, Protocol, TypeVar

from pizzabattle.engine.movements import Marks, Spot
from pizzabattle.engine.rules import Event, Refusal, Rule
from pizzabattle.engine.secrets import ALL_CARDS, ONLOOKER
from pizzabattle.i18n.text import Phrase, Term

Json = dict[str, Any]
S = TypeVar("S")
V = TypeVar("V")
M = TypeVar("M")

# Outside its own folder, a game's values have these three types. They can only be handed back to the game,
# and mypy refuses a state wherever a view is wanted.
State = NewType("State", object)
View = NewType("View", State)


class Move(Protocol):
    """Its `str` is its notation, which begins with the verb."""

    @property
    def verb(self) -> str: ...


Player = Callable[[Any, Sequence[Any], Random], Any]
"""A user's computer player: from a view, its legal moves and a random generator to a move or its text."""

SEAT_COLOURS = ("green", "red", "blue", "purple")


class Game(ABC, Generic[S, V, M]):
    """A game with immutable states `S`, views `V` and moves `M`.

    A view has the shape of a state, so the methods that only ask about public things take either.
    """

    id: str
    rules: Mapping[str, Rule]
    options: tuple[str, ...] = ()
    """The keywords that `new_state` takes."""
    readings: Mapping[str, tuple[str, ...]] = {}
    """The readings of each ruling that can be switched, the default first."""
    grids: tuple[str, ...] = ()
    """The piles in which a card keeps its place when another leaves."""

    @abstractmethod
    def new_state(self, rng: Random, **options: Any) -> S:
        """Shuffle and deal. Raises `InvalidSetup`."""

    @abstractmethod
    def read(self, cards: Any, rules: Any, position: Any) -> S:
        """The state for these keys of a study file, the first two None if absent. Raises `InvalidSetup`."""

    @abstractmethod
    def write(self, state: S) -> Json:
        """The `position`, and any `cards` and `rules`, that `read` turns into an equal state."""

    @abstractmethod
    def to_move(self, state: S) -> tuple[int, ...]:
        """The seats that may decide now. None may once the game is over."""

    @abstractmethod
    def scores(self, state: S) -> tuple[int, ...]: ...

    @abstractmethod
    def parse(self, state: S, text: str) -> M:
        """Raises `MalformedMove`."""

    @abstractmethod
    def legal_moves(self, state: S, seat: int) -> list[M]: ...

    @abstractmethod
    def refusal(self, state: S, move: M) -> Refusal | None: ...

    @abstractmethod
    def play(self, state: S, move: M) -> tuple[S, tuple[Event, ...]]:
        """Check a settled move and play it. The events say which cards `moved`.

        Raises `IllegalMove` or `MalformedMove`.
        """

    @abstractmethod
    def view(self, state: S, viewer: int) -> V:
        """What a seat, the `ONLOOKER` or `ALL_CARDS` knows."""

    @abstractmethod
    def deal(self, view: V, rng: Random) -> S:
        """A state that gives this view, with what is unseen shuffled over the unseen places."""

    # The defaults below suit a game in which one seat decides at a time, and no move is left to chance.

    def seats(self, state: S) -> tuple[Term, ...]:
        """The name of each seat, which is its colour."""
        return tuple(Term(colour, f"seat-{colour}") for colour in SEAT_COLOURS[: len(self.scores(state))])

    def on_turn(self, state: S, seat: int) -> int:
        """The seat whose turn it is where `seat` plays."""
        return next(iter(self.to_move(state)), seat)

    def mover(self, state: S, move: M) -> int:
        """The seat that would make the move."""
        return self.on_turn(state, 0)

    def next_seat(self, state: S, rng: Random) -> int:
        """One of `to_move`, for computers that play every seat: first any seat that the others wait for."""
        return self.to_move(state)[0]

    def held_up(self, state: S, seat: int) -> bool:
        """Whether a computer player should wait, because others are using what it may need."""
        return False

    def first_to_move(self, state: S, seats: Sequence[int]) -> int | None:
        """Of some seats that may decide, the first that need not wait for another, or else the first."""
        able = (seat for seat in seats if not self.held_up(state, seat) or self.legal_moves(state, seat))
        return next(able, seats[0] if seats else None)

    def forced(self, state: S, seat: int) -> M | None:
        """The seat's move, if everyone can see that it has no choice."""
        return None

    def choice(self, move: M) -> M:
        """The move as its player chose it, without what chance gave."""
        return move

    def settle(self, state: S, move: M, rng: Random) -> M:
        """A legal choice, with what chance gives."""
        return move

    def has_secrets(self, state: S) -> bool:
        """Whether a seat may know what another does not, so that people at one screen need a curtain."""
        return True

    def reveal(self, state: S, seat: int) -> V:
        """The view of `ALL_CARDS`, with any stand-ins that the seat has seen as well."""
        return self.view(state, ALL_CARDS)

    def confirm(
        self, before: S, after: S, events: tuple[Event, ...], noted: Sequence[str]
    ) -> tuple[S, tuple[Event, ...]]:
        """The outcome of a move of a real game: the stand-ins that it showed, as `noted`, are now real."""
        return after, events

    def stand_ins(self, state: S) -> Iterable[Spot]:
        """The cards that a position's author left unknown, as far as the state itself says."""
        return ()

    def supposed(self, before: S, after: S) -> Iterable[Spot]:
        """The cards that a supposition made up."""
        return ()

    def marked(self, view: V, state: S, marks: Marks) -> V:
        """A view of the state in which these cards are stand-ins. `Node.view` asks for it."""
        return view

    def assumptions(self, view: V) -> tuple[Phrase, ...]:
        """The stand-ins that a seat's view takes for fact."""
        return ()

    def can_vary(self, view: V) -> bool:
        """Whether a view takes made-up cards for fact that could as well be others."""
        return False

    def vary(self, view: V, rng: Random) -> V:
        """The view with other stand-ins, for advice to average over."""
        return view

    def report(self, state: S, viewer: int) -> Json:
        """The position as `pizzabattle replay --json` prints it."""
        return {"to_move": self.to_move(state), "scores": self.scores(state)}


AnyGame = Game[State, View, Move]


def look_alike(game: AnyGame, one: State, other: State) -> bool:
    """Whether two states differ only in cards that are not public."""
    return game.view(one, ONLOOKER) == game.view(other, ONLOOKER)


def equipment(game: AnyGame, state: State) -> Json:
    """The cards and the rulings of a state, as options for another game like it."""
    return {key: value for key, value in game.write(state).items() if key != "position"}
