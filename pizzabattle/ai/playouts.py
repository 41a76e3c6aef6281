"""Playing candidates out to the end of the game, on deals sampled from a view."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from random import Random
from typing import Generic, NamedTuple, Protocol

import numpy as np
from numpy.typing import NDArray

from pizzabattle.ai.advice import Line
from pizzabattle.engine.game import AnyGame, Move, Player, State, V, View

Numbers = NDArray[np.float64]
Measure = Callable[[View, int, State, State], Sequence[float]]


class Question(NamedTuple, Generic[V]):
    """What to play out. It holds a view, so no playout can depend on a card that the view hides."""

    view: V
    seat: int
    lines: Sequence[Line]
    slips: float = 0
    """The share of later moves that are made at random."""


class Outcomes(NamedTuple):
    scores: Numbers
    """By deal, line and seat."""
    facts: Numbers
    """By deal, line and fact of `Strategy.measure`."""

    def wins(self) -> Numbers:
        """By deal, line and seat. Those who share first place share the win."""
        first = self.scores == self.scores.max(axis=2, keepdims=True)
        return np.asarray(first / first.sum(axis=2, keepdims=True))

    def margins(self, seat: int) -> Numbers:
        """By deal and line."""
        return np.asarray(self.scores[:, :, seat] - np.delete(self.scores, seat, axis=2).max(axis=2))


class Playouts(Protocol):
    deals: int
    """How many deals advice takes by default."""
    batch: int
    """How many make one short job."""
    budget: int
    """How many playouts the strong player spends on a decision."""
    parallel: bool

    @property
    def ready(self) -> bool:
        """False if the next run must first load, and perhaps compile."""

    def run(self, seed: int, deals: range, lines: Sequence[int]) -> Outcomes:
        """Play some of the question's lines. A deal depends only on the seed and its number."""


class PlainPlayouts:
    """Playouts on the game's own engine, for any game and any policy."""

    deals, batch, budget = 48, 1, 120
    parallel, ready = False, True

    def __init__(self, game: AnyGame, question: Question[View], policy: Player, measure: Measure) -> None:
        self.game, self.question, self.policy, self.measure = game, question, policy, measure

    def run(self, seed: int, deals: range, lines: Sequence[int]) -> Outcomes:
        played = []
        for deal in deals:
            state = self.game.deal(self.question.view, Random(f"deal {seed} {deal}"))
            luck = f"luck {seed} {deal}"
            played.append([self._play(state, self.question.lines[line], Random(luck)) for line in lines])
        scores, facts = ([[outcome[part] for outcome in row] for row in played] for part in (0, 1))
        return Outcomes(np.array(scores, float), np.array(facts, float))

    def _play(self, state: State, line: Line, rng: Random) -> tuple[Sequence[int], Sequence[float]]:
        game, (view, seat, *_) = self.game, self.question
        turn, turn_over, given = game.on_turn(state, seat), None, list(line.moves)
        while game.to_move(state):
            if given and not game.refusal(state, given[0]):
                move = given.pop(0)
            else:
                given, mover = [], game.next_seat(state, rng)
                move = self._choose(
                    state, mover, line.without if mover == seat and not turn_over else None, rng
                )
            state, _ = game.play(state, game.settle(state, move, rng))
            if not turn_over and game.on_turn(state, seat) != turn:
                turn_over = state
        return game.scores(state), self.measure(view, seat, turn_over or state, state)

    def _choose(self, state: State, seat: int, without: str | None, rng: Random) -> Move:
        legal = self.game.legal_moves(state, seat)
        if without:
            legal = [move for move in legal if move.verb != without] or legal
        if len(legal) == 1:
            return legal[0]
        if self.question.slips and rng.random() < self.question.slips:
            return rng.choice(legal)
        move: Move = self.policy(self.game.view(state, seat), legal, rng)
        return move if move in legal else self.game.choice(self.game.parse(state, str(move)))
