"""Unlucky, or bad? Each seat's accuracy, the parts of its final margin, and where its game turned."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import pairwise
from statistics import fmean
from typing import TYPE_CHECKING, Literal, NamedTuple

if TYPE_CHECKING:  # They load numpy, which a table does without.
    from pizzabattle.analysis.judging import Decision
    from pizzabattle.analysis.review import Review

TURNING_POINTS, LEAST_SWING = 3, 0.15


class Parts(NamedTuple):
    """Points that add up to a seat's margin."""

    start: float
    """What the first position was worth before anybody saw a hidden card, such as by moving first."""
    luck: float
    own_play: float
    """What its decisions cost, and so as a rule negative."""
    rival_play: float
    """What the others' decisions cost them, on average."""


class Account(NamedTuple):
    accuracy: float | None
    """From 0 to 1. None if the notes of a typed-in game lack the seat's cards."""
    mistakes: int
    margin: float | None
    """The final score less the mean of the others. None if the game is not over."""
    parts: Parts | None
    """None unless every decision of a finished game could be judged."""

    @property
    def cause(self) -> str | None:
        """What did the most for the result: "start", "luck" or "play". A level game has none."""
        if not (self.parts and self.margin):
            return None
        start, luck, own, rival = (part * self.margin for part in self.parts)
        causes = {"play": own + rival, "luck": luck, "start": start}
        return max(causes, key=causes.__getitem__)


def accuracy(decisions: Sequence[Decision]) -> float:
    """The mean over the decisions that could have gone wrong, so that easy moves flatter nobody."""
    return fmean([each.accuracy for each in decisions if each.matters] or [1])


def account(review: Review, seat: int) -> Account:
    """Of a review that is done."""
    own, parts = review.made_by(seat), None
    margin = review.margin(seat) if review.scores else None
    if margin is not None and review.start:
        own_play = 0 - review.losses[seat]  # Never a negative zero.
        rival_play = fmean(loss for other, loss in enumerate(review.losses) if other != seat)
        start = review.start[seat]
        parts = Parts(start, margin - start - own_play - rival_play, own_play, rival_play)
    judged = bool(own) or seat not in review.unknown.values()
    return Account(accuracy(own) if judged else None, len(review.costliest(seat)), margin, parts)


class TurningPoint(NamedTuple):
    number: int
    """The move that did the most to turn the game."""
    before: float
    after: float
    cause: Literal["mistake", "cards", "unknown"]


def turning_points(review: Review, seat: int) -> list[TurningPoint]:
    """The largest swings of a seat's win chance, in the order played.

    A swing runs from one of its decisions to its next. The chances between are a rival's, who knows other
    cards, so a jump there may be no more than a difference of opinion.
    """
    wins = [each[seat] for each in review.chances]
    stops = sorted({0, *(each.number - 1 for each in review.made_by(seat)), len(wins) - 1})
    swings = [(a, b) for a, b in pairwise(stops) if abs(wins[b] - wins[a]) >= LEAST_SWING]
    swings.sort(key=lambda swing: -abs(wins[swing[1]] - wins[swing[0]]))

    def explained(first: int, last: int) -> TurningPoint:
        before, after, numbers = wins[first], wins[last], range(first + 1, last + 1)
        rose = after > before
        slips = [
            each for each in review.costliest() if each.number in numbers and (each.seat != seat) == rose
        ]
        if sum(each.cost.win.value for each in slips) >= abs(after - before) / 2:
            return TurningPoint(slips[0].number, before, after, "mistake")
        steepest = max(numbers, key=lambda number: (wins[number] - wins[number - 1]) * (after - before))
        judged = review.unknown.keys().isdisjoint(numbers)
        return TurningPoint(steepest, before, after, "cards" if judged else "unknown")

    return sorted(explained(*swing) for swing in swings[:TURNING_POINTS])
