"""What each choice is worth to a seat: the one answer that every panel, the review and the computer read."""

from __future__ import annotations

from math import hypot, sqrt

from msgspec import Struct
from msgspec.structs import replace

from pizzabattle.engine.game import Move, View
from pizzabattle.i18n.text import Phrase

Z = 1.96
"""Every interval is a 95% one."""
LEVEL_WIN, LEVEL_MARGIN = 0.02, 1.0
"""A move is level with the best if it is valued within this win chance and these points of it."""
MOST_DOUBT = 0.08
"""Playouts call nothing level while the gap could be larger than this, since more deals would tell."""


def tenths(points: float) -> str:
    """A mean for a sentence, in a true minus."""
    return f"{points:z.1f}".replace("-", "−")


class Estimate(Struct, frozen=True):
    value: float
    low: float
    high: float

    @classmethod
    def around(cls, value: float, error: float) -> Estimate:
        return cls(value, value - error, value + error)

    @classmethod
    def of_share(cls, share: float, trials: float) -> Estimate:
        """Wilson's interval, which stays honest near 0 and 1."""
        pull = Z * Z / trials
        middle = (share + pull / 2) / (1 + pull)
        error = sqrt(pull * share * (1 - share) + pull * pull / 4) / (1 + pull)
        return cls(share, min(share, max(0.0, middle - error)), max(share, min(1.0, middle + error)))

    @property
    def error(self) -> float:
        """The ± of the interval."""
        return (self.high - self.low) / 2

    @property
    def clear(self) -> bool:
        """Whether the interval leaves out zero."""
        return self.low > 0 or self.high < 0

    def __sub__(self, other: Estimate) -> Estimate:
        """For estimates of different positions, such as two branches. Within one advice, use `Advice.gap`."""
        return Estimate.around(self.value - other.value, hypot(self.error, other.error))


class Line(Struct, frozen=True):
    """Some moves in a row, and then the best way on.

    As a candidate it has no moves: `Line()` is the position as it stands, and `Line(without="attack")` is the
    best plan that has no attack in it.
    """

    moves: tuple[Move, ...] = ()
    without: str | None = None

    def __str__(self) -> str:
        return ", ".join([*map(str, self.moves), *([f"no {self.without}"] if self.without else [])])


class Candidate(Struct, frozen=True):
    move: Move | Line
    """A move as its player chooses it, or a `Line`."""
    win: Estimate
    """From 0 to 1. A shared first place counts as that share of a win."""
    margin: Estimate
    """The final score less that of the best other player."""
    plan: tuple[Move, ...] = ()
    """The move and the best way to go on, up to the first thing that the player cannot foresee."""
    end: int = 0
    """Two candidates have the same number here only if their plans come to the same thing."""

    @property
    def exact(self) -> bool:
        """Whether the figures are the solver's, since any other has an interval."""
        return not self.win.error


class Gap(Struct, frozen=True):
    """How much better one candidate is than another."""

    win: Estimate
    margin: Estimate


class Doubt(Struct, frozen=True):
    """How far the evaluation may be out on the gap between two plans: see `evaluation.Errors`."""

    games: float
    margin: float

    def between(self, one: Candidate, other: Candidate) -> tuple[float, float]:
        if one.exact or other.exact:
            return one.win.error + other.win.error, one.margin.error + other.margin.error
        return Estimate.of_share((one.win.value + other.win.value) / 2, self.games).error, self.margin


class Advice(Struct, frozen=True):
    """Candidates for `seat`, the best first. There are none before the first have been valued."""

    view: View
    """All that the figures rest on."""
    seat: int
    total: int
    deals: int = 0
    """How many of the `total` have been played."""
    policy: Phrase | None = None
    """Who played whole games out, as a noun phrase. None if the figures are the evaluation's."""
    candidates: tuple[Candidate, ...] = ()
    doubt: Doubt | None = None
    spreads: dict[tuple[int, int], tuple[float, float]] = {}
    """For playouts, by the ends of two candidates: the ± of their gap in win chance and in margin."""
    assumed: tuple[Phrase, ...] = ()
    all_cards: bool = False
    compiling: bool = False
    """The replica is being loaded, which the first time on a computer means compiled."""
    done: bool = False

    @property
    def exact(self) -> bool:
        """Whether every figure is the solver's, for the best play by both sides."""
        return bool(self.candidates) and all(each.exact for each in self.candidates)

    @property
    def best(self) -> Candidate:
        return self.candidates[0]

    @property
    def rivals(self) -> list[Candidate]:
        """The other candidates, without those that are only the best plan in another order."""
        best = self.best

        def same(each: Candidate) -> bool:
            return each.end == best.end or (each.move in best.plan and self.level(each.move))

        return [each for each in self.candidates if not same(each)]

    @property
    def too_close(self) -> bool:
        """Whether the best two cannot be told apart, in win chance or, that being equal, in margin."""
        if len(self.candidates) < 2:
            return False
        gap = self.gap(self.best.move, self.candidates[1].move)
        return not (gap.win.clear if gap.win.value else gap.margin.clear)

    def level(self, move: Move | Line) -> bool:
        """Whether a move is as good as the best, as far as can be told."""
        gap = self.gap(self.best.move, move)
        if not gap.win.error and not gap.margin.error:
            return not (gap.win.value or gap.margin.value)
        near = gap.win.value <= LEVEL_WIN and abs(gap.margin.value) <= LEVEL_MARGIN
        return near and not gap.win.clear and (self.doubt is not None or gap.win.high <= MOST_DOUBT)

    def candidate(self, move: Move | Line | str) -> Candidate:
        """By a move, a `Line` or the text of either. Raises `KeyError`."""
        for each in self.candidates:
            if (str(each.move) if isinstance(move, str) else each.move) == move:
                return each
        raise KeyError(move)

    def gap(self, move: Move | Line | str, other: Move | Line | str) -> Gap:
        """`move` less `other`. Errors that both share cancel, so this is tighter than their own intervals."""
        a, b = self.candidate(move), self.candidate(other)
        if a.end == b.end:
            win = margin = 0.0
        elif self.doubt:
            win, margin = self.doubt.between(a, b)
        else:
            win, margin = self.spreads.get((a.end, b.end), (0.0, 0.0))
        return Gap(
            Estimate.around(a.win.value - b.win.value, win),
            Estimate.around(a.margin.value - b.margin.value, margin),
        )

    def ranking(self, candidates: list[Candidate]) -> Advice:
        """With these candidates, sorted. Of equals, the solver's and then the one given first leads."""
        ranked = sorted(candidates, key=lambda each: (-each.win.value, -each.margin.value, not each.exact))
        return replace(self, candidates=tuple(ranked))
