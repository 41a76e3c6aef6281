"""The three computer players of a game, made from its rule of thumb. Each sees only its view."""

from __future__ import annotations

from collections.abc import Sequence
from math import ceil, log2, sqrt
from random import Random
from typing import Any

from pizzabattle.core.advice import Line
from pizzabattle.core.errors import InvalidSetup, unknown
from pizzabattle.core.game import AnyGame, Player
from pizzabattle.core.reading import to_id
from pizzabattle.core.registry import FRONT_DOOR, find_game

BEGINNERS_SLIPS = 0.2
POINT = 0.03
"""What a point of margin is worth in wins. The margin is far less noisy, and still counts in a won game."""


def level_of(game: AnyGame, name: object) -> str:
    """The id of a computer player that a user has named."""
    if (level := to_id(str(name))) not in game.computers:
        raise InvalidSetup(unknown("player", name, game.computers))
    return level


def computer(level: str = "rule-of-thumb", game: str = FRONT_DOOR) -> Player:
    """A built-in computer player as a function, for your own to fall back on."""
    found = find_game(game)
    return found.computers[level_of(found, level)]


def computers(game: AnyGame, rule_of_thumb: Player) -> dict[str, Player]:
    def beginner(view: Any, legal: Sequence[Any], rng: Random) -> Any:
        return rng.choice(legal) if rng.random() < BEGINNERS_SLIPS else rule_of_thumb(view, legal, rng)

    def strong(view: Any, legal: Sequence[Any], rng: Random) -> Any:
        return legal[0] if len(legal) == 1 else _by_playouts(game, rule_of_thumb, view, legal, rng)

    return {"beginner": beginner, "rule-of-thumb": rule_of_thumb, "strong": strong}


def _by_playouts(game: AnyGame, policy: Player, view: Any, legal: Sequence[Any], rng: Random) -> Any:
    """Sequential halving: each round plays the moves that are left on new deals, and drops the worse half."""
    import numpy as np

    from pizzabattle.core.playouts import PlainPlayouts, Question

    usual = policy(view, legal, rng)
    moves = [usual, *(move for move in legal if move != usual)]
    seat = game.mover(view, usual)
    question = Question(view, seat, [Line((move,)) for move in moves])
    playouts = game.fast_playouts(question, rough=True) or PlainPlayouts(game, question, policy)
    seed, rounds = rng.getrandbits(32), ceil(log2(len(moves)))
    # The usual move stays in to the end. `gains` is what each rival gains on it, by deal.
    rivals, gains = np.arange(1, len(moves)), np.zeros((0, len(moves) - 1))
    for _ in range(rounds):
        deals = range(len(gains), len(gains) + max(1, playouts.budget // rounds // (len(rivals) + 1)))
        outcomes = playouts.run(seed, deals, [0, *rivals])
        worth = outcomes.wins()[:, :, seat] + POINT * outcomes.margins(seat)
        gains = np.vstack([gains, worth[:, 1:] - worth[:, :1]])
        kept = np.argsort(-gains.mean(axis=0), kind="stable")[: ceil(len(rivals) / 2)]
        rivals, gains = rivals[kept], gains[:, kept]
    # With few playouts the leader is often only lucky, so it must lead by a standard error.
    return moves[rivals[0]] if gains[:, 0].mean() > gains[:, 0].std() / sqrt(len(gains)) else usual
