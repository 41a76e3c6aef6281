"""How far a trained evaluation is from games played to the end. Advice's intervals come from this."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import islice
from math import sqrt
from random import Random
from typing import Any

import numpy as np

from pizzabattle.ai.advice import Advice, Line, Z
from pizzabattle.ai.asking import Asking
from pizzabattle.ai.evaluation.evaluation import BANDS, Errors
from pizzabattle.analysis.best_moves import final
from pizzabattle.registry import find_game
from training.courses import Course

POSITIONS, EVERY, DEALS = 600, 15, 48
"""How many decisions are measured, one in how many, and on how many deals each is played to the end."""
TO_THE_END = 1 << 20
LEAST = 0.02**2, 0.5**2
"""So few deals cannot show that the squared error of a chance, or of a margin, is smaller than this."""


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


def measure(course: Course) -> list[Errors]:
    """For each band of unseen cards, of the best plan's figures and of its lead over the next best."""
    bands: list[list[tuple[Any, Any]]] = [[] for _ in range(len(BANDS) + 1)]
    contested = ((asking, advice) for asking, advice in decisions(course, 0) if advice.rivals)
    for asking, advice in islice(contested, POSITIONS):
        assert asking.weighing
        both = advice.best, advice.rivals[0]
        lines = [Line(each.plan) for each in both]
        played = asking.weighing.evaluators[0].rollouts(lines, 1, range(DEALS), TO_THE_END)
        said = np.array([(each.win.value, each.margin.value) for each in both])
        bands[course.evaluation.band(asking.view)].append((said, played))
    return [errors_of(band) for band in bands]


def errors_of(positions: Sequence[tuple[Any, Any]]) -> Errors:
    own = [_excess(said[0], played[:, 0]) for said, played in positions]
    gaps = [_excess(said[0] - said[1], played[:, 0] - played[:, 1]) for said, played in positions]
    spread = float(np.mean([said[0, 0] * (1 - said[0, 0]) for said, _ in positions]))
    (win, margin), (gap_win, gap_margin) = (np.maximum(np.mean(each, axis=0), LEAST) for each in (own, gaps))
    return Errors(float(spread / win), Z * sqrt(margin), float(spread / gap_win), Z * sqrt(gap_margin))
