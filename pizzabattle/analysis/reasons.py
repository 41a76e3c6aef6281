"""Why a candidate ranks as it does. A reason always sets it beside one other: the best, or the next best."""

from __future__ import annotations

from typing import NamedTuple

from pizzabattle.ai.advice import Advice, Candidate, tenths
from pizzabattle.ai.strategy import AnyStrategy, Cause
from pizzabattle.i18n.text import Phrase, phrase


class Explanation(NamedTuple):
    words: Phrase
    cause: Cause | None = None
    close: bool = False
    """The two moves are close, and the words do not say so."""

    @property
    def in_full(self) -> Phrase:
        if not self.close:
            return self.words
        return (
            phrase("advice-reason-close", cause=self.words) if self.cause else phrase("advice-reason-slight")
        )


def compared_with(advice: Advice, candidate: Candidate) -> Candidate | None:
    """The best, or for the best itself the first that is not the same plan in another order."""
    return advice.best if candidate is not advice.best else next(iter(advice.rivals), None)


def reason(strategy: AnyStrategy, advice: Advice, candidate: Candidate) -> Phrase:
    """A sentence about the candidate, to stand after its name."""
    return explain(strategy, advice, candidate).in_full


def explain(strategy: AnyStrategy, advice: Advice, candidate: Candidate) -> Explanation:
    """The weightiest cause that the game finds between the two plans."""
    # It loads numpy, which a table does without.
    from pizzabattle.analysis.judging import MISTAKE_POINTS, MISTAKE_WIN

    best, other = candidate is advice.best, compared_with(advice, candidate)
    if other is None:
        return Explanation(outlook(candidate))
    better, worse = (candidate, other) if best else (other, candidate)
    level = advice.level(worse.move)
    if candidate.exact and (level or candidate.end == other.end):
        return Explanation(outlook(candidate))
    if candidate.end == other.end:
        return Explanation(phrase("advice-reason-same"))
    if level:
        words, does = phrase("advice-reason-level", best=best), effect(strategy, advice, candidate)
        both = does and phrase("advice-reason-both", first=does.told(True), second=words)
        return Explanation(both or words, does)
    gap = advice.gap(better.move, worse.move)
    small = gap.win.value <= MISTAKE_WIN and gap.margin.value <= MISTAKE_POINTS
    close = small and not (gap.win.clear or gap.margin.clear)
    causes = strategy.causes(advice.view, advice.seat, better.plan, worse.plan)
    if cause := max(causes, key=lambda cause: cause.weight, default=None):
        return Explanation(cause.told(best), cause, close)
    if candidate.exact:
        return Explanation(outlook(candidate))
    return Explanation(phrase("advice-reason-none"), None, close)


def effect(strategy: AnyStrategy, advice: Advice, candidate: Candidate) -> Cause | None:
    return strategy.effect(advice.view, advice.seat, candidate.plan[0]) if candidate.plan else None


def outlook(candidate: Candidate) -> Phrase:
    """How the game is expected to end."""
    margin = round(candidate.margin.value, 1)
    case = "ahead" if margin > 0 else "behind" if margin < 0 else "level"
    points = tenths(abs(margin)).removesuffix(".0")
    return phrase("advice-reason-outlook", case=case, points=points, exact=candidate.exact)
