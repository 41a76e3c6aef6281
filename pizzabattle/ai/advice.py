"""What playouts say about a decision or a game. `analysis/` makes these, and any page may show them."""

from __future__ import annotations

from math import hypot, sqrt

from msgspec import Struct

from pizzabattle.engine.game import Move
from pizzabattle.i18n.text import Phrase

Z = 1.96
"""Every interval is a 95% one. It covers the sampling of deals, not the faults of the playout policy."""
LEVEL_WIN, LEVEL_MARGIN = 0.03, 1.0
"""A move is level with the best if its whole intervals lie within this win chance and these points of it."""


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
        """For estimates from different deals, such as two branches. Within one advice, use `Advice.gap`."""
        return Estimate.around(self.value - other.value, hypot(self.error, other.error))


class Line(Struct, frozen=True):
    """A candidate that is not one move: any moves in a row, by either side, and then the policy.

    `Line((attack, concede))` supposes the reply; in a deal that does not allow a move, the policy takes over.
    `Line(without="attack")` plays on, but the mover does not use that verb in the rest of this turn.
    `Line()` is the position as it stands.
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
    reason: Phrase
    plan: tuple[Move, ...] = ()
    """The move and the best way to go on, up to the first thing that the player cannot foresee."""


class Gap(Struct, frozen=True):
    """How much better one candidate did than another on the same deals."""

    win: Estimate
    margin: Estimate


class Advice(Struct, frozen=True):
    """Candidates for `seat`, the best first. There are none before the first deals have been played."""

    seat: int
    policy: Phrase
    """Who plays the games out, as a noun phrase."""
    total: int
    deals: int = 0
    candidates: tuple[Candidate, ...] = ()
    assumed: tuple[Phrase, ...] = ()
    all_cards: bool = False
    compiling: bool = False
    """The playout kernel is being loaded, which the first time on a computer means compiled."""
    spreads: tuple[tuple[tuple[float, float], ...], ...] = ()
    """For each two candidates, the variance from deal to deal of their difference in win and in margin."""
    exact: bool = False
    """The figures are the solver's, for the best play by both sides, and no deal was sampled."""

    @property
    def done(self) -> bool:
        return self.exact or (self.deals >= self.total and not self.compiling)

    @property
    def rough(self) -> bool:
        """Whether the figures come from a few deals on the plain engine, while the kernel is awaited."""
        return self.compiling and bool(self.candidates)

    @property
    def best(self) -> Candidate:
        return self.candidates[0]

    @property
    def too_close(self) -> bool:
        """Whether the deals do not tell the best two apart, in win chance or, that being equal, in margin."""
        if len(self.candidates) < 2:
            return False
        gap = self.gap(self.best.move, self.candidates[1].move)
        return not (gap.win.clear if gap.win.value else gap.margin.clear)

    def level(self, move: Move | Line) -> bool:
        """Whether a move is shown to be as good as the best. Too few deals show nothing of the kind."""
        gap = self.gap(self.best.move, move)
        if self.exact:
            return not (gap.win.value or gap.margin.value)
        near = gap.win.high <= LEVEL_WIN and max(gap.margin.high, -gap.margin.low) <= LEVEL_MARGIN
        return near and not (gap.win.clear or self.rough)

    def candidate(self, move: Move | Line | str) -> Candidate:
        """By a move, a `Line` or the text of either. Raises `KeyError`."""
        return self.candidates[self._rank(move)]

    def gap(self, move: Move | Line, other: Move | Line) -> Gap:
        """`move` less `other`. Luck that both share cancels, so this is tighter than their own intervals."""
        a, b = self.candidate(move), self.candidate(other)
        spreads = (0, 0) if self.exact else self.spreads[self._rank(move)][self._rank(other)]
        win, margin = (Z * sqrt(variance / max(self.deals, 1)) for variance in spreads)
        return Gap(
            Estimate.around(a.win.value - b.win.value, win),
            Estimate.around(a.margin.value - b.margin.value, margin),
        )

    def _rank(self, move: Move | Line | str) -> int:
        return {str(candidate.move): rank for rank, candidate in enumerate(self.candidates)}[str(move)]
