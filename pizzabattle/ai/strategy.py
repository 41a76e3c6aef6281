"""What a game knows about playing well."""

from __future__ import annotations

from collections.abc import Sequence
from random import Random
from typing import TYPE_CHECKING, Generic, cast

from pizzabattle.ai.exact import Solver
from pizzabattle.ai.kernels import Kernel
from pizzabattle.engine.game import Game, M, Move, Player, S, State, V, View
from pizzabattle.i18n.text import Phrase

if TYPE_CHECKING:  # It loads numpy.
    from pizzabattle.ai.playouts import Playouts, Question


class Strategy(Generic[S, V, M]):
    """The computer players, hints, what-if and the review all rest on this. By default it plays at random."""

    careful: Player | None = None
    """A better player than the rule of thumb and nearly as quick, to finish the games behind advice."""
    kernel: Kernel | None = None
    closing: tuple[str, ...] = ()
    """The verbs after which the rest of a plan can no longer be played."""

    def __init__(self, game: Game[S, V, M]) -> None:
        self.game = game

    def rule_of_thumb(self, view: V, legal: Sequence[M], rng: Random) -> M:
        return rng.choice(legal)

    def measure(self, view: V, seat: int, turn_over: S, game_over: S) -> Sequence[float]:
        """Facts of one playout from `view`, for `reason`."""
        return ()

    def reason(
        self,
        view: V,
        seat: int,
        line: Sequence[M],
        facts: Sequence[float],
        other: Sequence[float],
        best: bool,
    ) -> Phrase | None:
        """What sets a candidate apart, from its mean facts and those of the best, or else the next best."""
        return None

    def choices(self, view: V, seat: int) -> list[M]:
        """What advice weighs: the legal moves, and any other orders of their cards that may matter."""
        return self.game.legal_moves(cast(S, view), seat)

    def wording(self, view: V, move: M) -> Phrase | None:
        """The name of a choice that its label in the move list would not tell from the others."""
        return None

    def foresee(self, view: V, seat: int, move: M) -> V | None:
        """The view after a move, if a plan can go on from there: it shows nothing new, in any deal."""
        return None

    def in_any_order(self, plan: Sequence[M]) -> list[M]:
        """The moves of a plan that could as well come first."""
        return [move for move in plan if cast(Move, move).verb not in self.closing]

    def solver(self, view: V, seat: int, positions: int) -> Solver | None:
        """Exact values for a seat, within a budget of positions, if the end is near enough to try."""
        return None

    def fast_playouts(self, question: Question[V], careful: bool = False) -> Playouts | None:
        """The kernel's playouts, by the rule of thumb or by the `careful` player, if it can play them."""
        return None


AnyStrategy = Strategy[State, View, Move]
