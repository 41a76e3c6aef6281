"""Asking a computer player for its move, and playing a game on with such moves."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from random import Random
from typing import Any, Generic, NamedTuple

from pizzabattle.ai.exact import Work, finished
from pizzabattle.engine.errors import IllegalMove, MoveError
from pizzabattle.engine.game import Game, M, Player, S
from pizzabattle.engine.rules import Event
from pizzabattle.i18n.text import phrase


class Pausing(ABC):
    """A player whose thinking can be done a slice at a time."""

    @abstractmethod
    def think(self, view: Any, legal: Sequence[Any], rng: Random) -> Work[Any]: ...

    def __call__(self, view: Any, legal: Sequence[Any], rng: Random) -> Any:
        return finished(self.think(view, legal, rng))


class Played(NamedTuple, Generic[S, M]):
    move: M
    after: S
    events: tuple[Event, ...]


def asking(
    game: Game[S, Any, M], player: Player, state: S, seat: int, legal: Sequence[Any], rng: Random
) -> Work[M]:
    """Give a player the seat's view, and check its answer. The work can pause if the player is one of ours.

    Raises `MoveError`.
    """
    view = game.view(state, seat)
    answer: Any
    if isinstance(player, Pausing):
        answer = yield from player.think(view, legal, rng)
    else:
        answer = player(view, legal, rng)
    move: M = answer if any(answer is each for each in legal) else _checked(game, state, seat, str(answer))
    return move


def ask(game: Game[S, Any, M], player: Player, state: S, seat: int, legal: Sequence[M], rng: Random) -> M:
    return finished(asking(game, player, state, seat, legal, rng))


def _checked(game: Game[S, Any, M], state: S, seat: int, text: str) -> M:
    move = game.choice(game.parse(state, text))
    if game.mover(state, move) != seat:
        raise MoveError(phrase("error-other-seat", move=str(move)))
    if refusal := game.refusal(state, move):
        raise IllegalMove(refusal)
    return move


def playing_on(
    game: Game[S, Any, M], state: S, choose: Callable[[S, int], M], luck: Random
) -> Iterator[Played[S, M]]:
    """Play to the end of the game. `choose` gives the move of a seat in a state."""
    while game.to_move(state):
        move = game.settle(state, choose(state, game.next_seat(state, luck)), luck)
        state, events = game.play(state, move)
        yield Played(move, state, events)


def played_by(game: Game[S, Any, M], player: Player, state: S, rng: Random) -> Iterator[Played[S, M]]:
    """Play to the end of the game with one player in every seat."""

    def choose(now: S, seat: int) -> M:
        return ask(game, player, now, seat, game.legal_moves(now, seat), rng)

    return playing_on(game, state, choose, rng)
