"""What the cards gave each seat: the worth of the first position, and of each card that was turned up."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from itertools import pairwise
from random import Random
from statistics import fmean

from pizzabattle.ai.advice import Line
from pizzabattle.ai.evaluation.evaluator import Evaluator
from pizzabattle.ai.exact import Work
from pizzabattle.ai.playing_out import FEWEST_DEALS
from pizzabattle.analysis.best_moves import advise
from pizzabattle.engine.game import Move, State, View
from pizzabattle.engine.secrets import ONLOOKER
from pizzabattle.spec.game_spec import AnySpec

OPENINGS, DRAWS = 6, 8
"""How many other deals the first position is valued on, and each card that is turned up is set against."""
LARGE_LOSS = 20
"""Once decisions have cost this many points, their estimate is as doubtful as that of the cards' worth."""


def margin_of(scores: Sequence[float], seat: int) -> float:
    """Against the mean of the others, so that the seats' margins sum to zero at a table of any size."""
    return scores[seat] - (sum(scores) - scores[seat]) / (len(scores) - 1)


def opening(spec: AnySpec, state: State, seed: int) -> Work[tuple[float, ...]]:
    """Each seat's margin, as an onlooker would expect it. Moving first is worth points, and is not luck."""
    game, seats = spec.game, range(len(spec.game.scores(state)))
    if not game.to_move(state):
        return tuple(margin_of(game.scores(state), seat) for seat in seats)
    valued: dict[tuple[int, View], float] = {}
    margins = [0.0 for _ in seats]
    for number in range(OPENINGS):
        dealt = game.deal(game.view(state, ONLOOKER), Random(f"opening {seed} {number}"))
        for seat in seats:
            # In a game without secrets every deal looks the same.
            if (known := (seat, game.view(dealt, seat))) not in valued:
                for advice in advise(spec, dealt, seat, seed=seed, deals=FEWEST_DEALS, only=[Line()]):  # noqa: B007
                    yield
                valued[known] = advice.best.margin.value
            margins[seat] += valued[known] / OPENINGS
    return tuple(margin - fmean(margins) for margin in margins)


def drawn(spec: AnySpec, line: Sequence[tuple[State, Move | None]], seed: int) -> Work[tuple[float, ...]]:
    """What each card that came to light was worth to each seat, beside those that could have come instead.

    This averages zero however wrong the evaluation is. It is empty for a game with secrets, where no one
    view holds all that has come to light. `line` has each state with the move that led to it.
    """
    game, evaluation, first = spec.game, spec.strategy.evaluation(), line[0][0]
    if not evaluation or game.has_secrets(first) or not evaluation.encode(game.view(first, 0), 0):
        return ()

    @cache
    def worth(view: View, seat: int) -> float:
        encoded = evaluation.encode(view, seat)
        assert encoded
        return Evaluator(evaluation, encoded).plans([Line()], 0)[0].margin

    gains, rng = [0.0] * len(game.scores(first)), Random(f"draws {seed}")
    for (before, _), (after, move) in pairwise(line):
        assert move
        seat = game.mover(before, move)
        known, shown = game.view(before, seat), game.view(after, seat)
        if evaluation.unseen(shown) < evaluation.unseen(known):
            deals = (game.deal(known, rng) for _ in range(DRAWS))
            others = (game.play(dealt, game.settle(dealt, game.choice(move), rng))[0] for dealt in deals)
            gains[seat] += worth(shown, seat) - fmean(worth(game.view(each, seat), seat) for each in others)
            yield
    return tuple(margin_of(gains, seat) for seat in range(len(gains)))


def reconciled(
    losses: Sequence[float], scores: Sequence[int], start: Sequence[float], luck: Sequence[float]
) -> tuple[float, ...]:
    """The seats' losses, corrected by a direct measure of their luck.

    What neither explains is put down to the decisions as far as they cost much, and most to the seat that
    lost most, since a loss errs in proportion to its size. Between faultless players it stays luck.
    """
    seats, sizes = range(len(losses)), [max(loss, 1e-6) for loss in losses]
    share = sum(sizes) ** 2 / (sum(sizes) ** 2 + LARGE_LOSS**2)
    unexplained = [margin_of(scores, s) + margin_of(losses, s) - start[s] - luck[s] for s in seats]
    changes = [-share * points * (len(seats) - 1) / len(seats) for points in unexplained]
    # The same change in every loss moves no margin, so it can be chosen to spare the small ones.
    common = fmean(changes, weights=[1 / size for size in sizes])
    return tuple(loss + change - common for loss, change in zip(losses, changes, strict=True))
