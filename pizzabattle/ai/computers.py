"""The computer players of a game, made from its `Strategy`. Each sees only its view."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from math import ceil, log2, sqrt
from random import Random

from pizzabattle.ai.advice import Line
from pizzabattle.ai.exact import MOVE_BUDGET, Inexact, finished
from pizzabattle.ai.strategy import AnyStrategy
from pizzabattle.engine.errors import InvalidSetup, unknown
from pizzabattle.engine.game import Move, Player, View
from pizzabattle.engine.reading import to_id

USUAL = "rule-of-thumb"
LEVELS = ("beginner", USUAL, "strong", "expert")
BEGINNERS_SLIPS = 0.2
POINT = 0.03
"""What a point of margin is worth in wins. The margin is far less noisy, and still counts in a won game."""


def level_of(name: object) -> str:
    """The id of a computer player that a user has named."""
    if (level := to_id(str(name))) not in LEVELS:
        raise InvalidSetup(unknown("player", name, LEVELS))
    return level


def computers(strategy: AnyStrategy) -> dict[str, Player]:
    rule_of_thumb = strategy.rule_of_thumb

    def beginner(view: View, legal: Sequence[Move], rng: Random) -> Move:
        return rng.choice(legal) if rng.random() < BEGINNERS_SLIPS else rule_of_thumb(view, legal, rng)

    def thinking(expert: bool) -> Player:
        def choose(view: View, legal: Sequence[Move], rng: Random) -> Move:
            if solved := exact_move(strategy, view, legal):
                return solved
            return legal[0] if len(legal) == 1 else _by_playouts(strategy, view, legal, rng, expert)

        return choose

    return dict(zip(LEVELS, (beginner, rule_of_thumb, thinking(False), thinking(True)), strict=True))


def exact_move(strategy: AnyStrategy, view: View, legal: Sequence[Move]) -> Move | None:
    """The best move, with its cards in the best order, if the solver reaches the end from here."""
    if solver := strategy.solver(view, strategy.game.mover(view, legal[0]), MOVE_BUDGET):
        with suppress(Inexact):
            move = finished(solver.best(Line())).plan[0]
            return move if any(move.verb == other.verb for other in legal) else None
    return None


def _by_playouts(strategy: AnyStrategy, view: View, legal: Sequence[Move], rng: Random, expert: bool) -> Move:
    """Sequential halving: each round plays the moves that are left on new deals, and drops the worse half."""
    import numpy as np

    from pizzabattle.ai.playouts import PlainPlayouts, Question

    careful = strategy.careful if expert else None
    game, policy = strategy.game, careful or strategy.rule_of_thumb
    usual = policy(view, legal, rng)
    moves = [usual, *(move for move in legal if move != usual)]
    seat = game.mover(view, usual)
    question = Question(view, seat, [Line((move,)) for move in moves])
    fast = strategy.fast_playouts(question, careful=bool(careful))
    playouts = fast or PlainPlayouts(game, question, policy, strategy.measure)
    # In a game with no careful player, all that an expert can do is think for longer.
    budget = playouts.budget * (4 if expert and not careful else 1)
    seed, rounds = rng.getrandbits(32), ceil(log2(len(moves)))
    # The usual move stays in to the end. `gains` is what each rival gains on it, by deal.
    rivals, gains = np.arange(1, len(moves)), np.zeros((0, len(moves) - 1))
    for _ in range(rounds):
        deals = range(len(gains), len(gains) + max(1, budget // rounds // (len(rivals) + 1)))
        outcomes = playouts.run(seed, deals, [0, *rivals])
        worth = outcomes.wins()[:, :, seat] + POINT * outcomes.margins(seat)
        gains = np.vstack([gains, worth[:, 1:] - worth[:, :1]])
        kept = np.argsort(-gains.mean(axis=0), kind="stable")[: ceil(len(rivals) / 2)]
        rivals, gains = rivals[kept], gains[:, kept]
    # With few playouts the leader is often only lucky, so it must lead by a standard error.
    return moves[rivals[0]] if gains[:, 0].mean() > gains[:, 0].std() / sqrt(len(gains)) else usual
