"""Playing candidates out to the end of the game, on deals sampled from a view."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import lru_cache
from random import Random
from typing import Generic, NamedTuple, Protocol

import numpy as np
from numpy.typing import NDArray

from pizzabattle.ai.advice import Line
from pizzabattle.ai.playing import ask, playing_on
from pizzabattle.engine.game import AnyGame, Move, Player, State, V, View

Scores = NDArray[np.float64]
"""By deal, line and seat."""


class Question(NamedTuple, Generic[V]):
    """What to play out. It holds a view, so no playout can depend on a card that the view hides."""

    view: V
    seat: int
    lines: Sequence[Line]
    """Each has one move at most."""
    slips: float = 0
    """The share of later moves that are made at random."""


class Playouts(Protocol):
    deals: int
    """How many deals advice takes by default."""
    batch: int
    """How many make one short job."""
    parallel: bool

    @property
    def ready(self) -> bool:
        """False if the next run must first load, and perhaps compile."""

    def run(self, seed: int, deals: range) -> Scores:
        """Play the question's lines. A deal depends only on the seed and its number."""


class PlainPlayouts:
    """Playouts on the game's own engine, for any game and any policy."""

    deals, batch = 48, 1
    parallel, ready = False, True

    def __init__(self, game: AnyGame, question: Question[View], policy: Player) -> None:
        self.game, self.question, self.policy = game, question, policy

    def run(self, seed: int, deals: range) -> Scores:
        played = []
        for deal in deals:
            state = self.game.deal(self.question.view, Random(f"deal {seed} {deal}"))
            luck = f"luck {seed} {deal}"
            played.append([self._play(state, line, Random(luck)) for line in self.question.lines])
        return np.array(played, float)

    def _play(self, state: State, line: Line, rng: Random) -> Sequence[int]:
        game, seat = self.game, self.question.seat
        turn, without = game.on_turn(state, seat), line.without
        for move in line.moves:
            state, _ = game.play(state, game.settle(state, move, rng))

        def choose(now: State, mover: int) -> Move:
            nonlocal without
            without = without if game.on_turn(now, seat) == turn else None
            return self._choose(now, mover, without if mover == seat else None, rng)

        played = [state, *(each.after for each in playing_on(game, state, choose, rng))]
        return game.scores(played[-1])

    def _choose(self, state: State, seat: int, without: str | None, rng: Random) -> Move:
        legal = self.game.legal_moves(state, seat)
        if without:
            legal = [move for move in legal if move.verb != without] or legal
        if len(legal) == 1:
            return legal[0]
        if self.question.slips and rng.random() < self.question.slips:
            return rng.choice(legal)
        return ask(self.game, self.policy, state, seat, legal, rng)


class VariedPlayouts:
    """Playouts with stand-ins that are drawn afresh for each deal, so that an interval covers them."""

    parallel = False

    def __init__(
        self, game: AnyGame, question: Question[View], playouts: Callable[[Question[View]], Playouts]
    ) -> None:
        self.game, self.question, self.playouts, self.usual = game, question, playouts, playouts(question)
        # Each deal needs a table of its own, which takes longer than playing it.
        self.deals, self.batch = min(self.usual.deals, 1200), min(self.usual.batch, 50)
        self._played_from = lru_cache(maxsize=64)(self._for_view)

    @property
    def ready(self) -> bool:
        return self.usual.ready

    def run(self, seed: int, deals: range) -> Scores:
        views = (self.game.vary(self.question.view, Random(f"vary {seed} {deal}")) for deal in deals)
        parts = [
            self._played_from(view).run(seed, range(deal, deal + 1))
            for deal, view in zip(deals, views, strict=True)
        ]
        return np.concatenate(parts)

    def _for_view(self, view: View) -> Playouts:
        """An attack that this order of the rival's would forbid gives way to the policy's move."""
        lines = [
            Line() if line.moves and self.game.refusal(view, line.moves[0]) else line
            for line in self.question.lines
        ]
        return self.playouts(self.question._replace(view=view, lines=lines))
