"""Why a candidate ranks as it does. A reason always sets it beside one other: the best, or the next best."""

from __future__ import annotations

from pizzabattle.ai.advice import Advice, Candidate, tenths
from pizzabattle.ai.strategy import AnyStrategy
from pizzabattle.i18n.text import Phrase, phrase

NOTABLE = 0.3
"""Margins that differ by fewer points than this explain nothing."""


def compared_with(advice: Advice, candidate: Candidate) -> Candidate | None:
    """The best, or for the best itself the first that is not the same plan in another order."""
    return advice.best if candidate is not advice.best else next(iter(advice.rivals), None)


def reason(strategy: AnyStrategy, advice: Advice, candidate: Candidate) -> Phrase:
    best, other = candidate is advice.best, compared_with(advice, candidate)
    if candidate.exact or other is None:
        return outlook(candidate)
    if candidate.end == other.end:
        return phrase("advice-reason-same")
    better, worse = (candidate, other) if best else (other, candidate)
    if advice.level(worse.move):
        level, does = phrase("advice-reason-level", best=best), effect(strategy, advice, candidate)
        return phrase("advice-reason-both", first=does, second=level) if does else level
    if told := strategy.reason(advice.view, advice.seat, better.plan, worse.plan, best):
        return told
    if better.margin.value - worse.margin.value < NOTABLE:
        return phrase("advice-reason-chances", best=best)
    points = tenths(better.margin.value - worse.margin.value)
    return phrase("advice-reason-margin", best=best, points=points)


def effect(strategy: AnyStrategy, advice: Advice, candidate: Candidate) -> Phrase | None:
    return strategy.effect(advice.view, candidate.plan[0]) if candidate.plan else None


def outlook(candidate: Candidate) -> Phrase:
    """How the game is expected to end."""
    margin = round(candidate.margin.value, 1)
    case = "ahead" if margin > 0 else "behind" if margin < 0 else "level"
    points = tenths(abs(margin)).removesuffix(".0")
    return phrase("advice-reason-outlook", case=case, points=points, exact=candidate.exact)
