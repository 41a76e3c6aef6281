"""What the end of a game is worth. Chances are fractions, so that "certain" is never a rounding."""

from __future__ import annotations

from collections.abc import Callable, Collection
from fractions import Fraction
from math import inf

Value = tuple[Fraction | float, Fraction | float]
"""Twice the chance to win, so that a tie is whole, and the mean margin. They compare in that order."""
Aim = Callable[[int], Value]
"""The value of a final margin."""

WORST: Value = (-inf, -inf)
BEST: Value = (inf, inf)


def to_win(margin: int) -> Value:
    return (margin > 0) + (margin >= 0), margin


def to_score(margin: int) -> Value:
    return 0, margin


def mean(weighted: Collection[tuple[Value, int]]) -> Value:
    if len(values := {value for value, _ in weighted}) == 1:
        return values.pop()
    total = Fraction(sum(weight for _, weight in weighted))
    return sum(v[0] * w for v, w in weighted) / total, sum(v[1] * w for v, w in weighted) / total
