"""How far a trained evaluation is from games played to the end. Advice's intervals come from this."""

from __future__ import annotations

from collections.abc import Iterator
from math import sqrt
from random import Random
from typing import Any

import numpy as np

from pizzabattle.ai.advice import Advice, Line, Z
from pizzabattle.ai.asking import Asking
from pizzabattle.ai.evaluation.evaluation import Errors
from pizzabattle.analysis.best_moves import final
from pizzabattle.registry import find_game
from training.courses import Course

POSITIONS, EVERY, DEALS = 600, 15, 48
"""How many decisions are measured, one in how many, and on how many deals each is played to the end."""
TO_THE_END = 1 << 20


def decisions(course: Course, seed: int) -> Iterator[tuple[Asking, Advice]]:
    """Some decisions of games that the evaluation plays, leaving out those that the solver reaches."""
    game, strategy, rng = course.game, find_game(course.name).strategy, Random(f"measuring {seed}")
    while True:
        state = game.new_state(rng, **course.setting(rng))
        while game.to_move(state):
            seat = game.next_seat(state, rng)
            view = game.view(state, seat)
            asking = Asking(strategy, view, seat, strategy.choices(view, seat))
            assert asking.weighing
            if len(asking.choices) > 1 and not rng.randrange(EVERY) and not strategy.solver(view, seat, 0):
                yield asking, final(asking.estimates())
            move = max(asking.weighing.glance(), key=lambda plan: plan.win + plan.margin / 300).moves[0]
            state, _ = game.play(state, game.settle(state, move, rng))


def _excess(said: Any, played: Any) -> Any:
    """The squared error of a figure, less the part that is only the luck of the deals."""
    return (said - played.mean(axis=0)) ** 2 - played.var(axis=0, ddof=1) / len(played)


def measure(course: Course) -> Errors:
    """Of the best plan's figures, and of its lead over the next best."""
    own, gaps, spreads = [], [], []
    for asking, advice in decisions(course, 0):
        assert asking.weighing
        if not advice.rivals:
            continue
        both = advice.best, advice.rivals[0]
        lines = [Line(each.plan) for each in both]
        played = asking.weighing.evaluators[0].rollouts(lines, 1, range(DEALS), TO_THE_END)
        said = np.array([(each.win.value, each.margin.value) for each in both])
        own.append(_excess(said[0], played[:, 0]))
        gaps.append(_excess(said[0] - said[1], played[:, 0] - played[:, 1]))
        spreads.append(said[0, 0] * (1 - said[0, 0]))
        if len(own) == POSITIONS:
            break
    (win, margin), (gap_win, gap_margin) = np.mean(own, axis=0), np.mean(gaps, axis=0)
    spread = float(np.mean(spreads))
    return Errors(float(spread / win), Z * sqrt(margin), float(spread / gap_win), Z * sqrt(gap_margin))
