"""What a game knows about playing well."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from random import Random
from typing import TYPE_CHECKING, Generic, NamedTuple, cast

from pizzabattle.ai.exact import Solver
from pizzabattle.ai.replicas import Replica
from pizzabattle.engine.game import Game, M, Move, S, State, V, View
from pizzabattle.i18n.text import Phrase, phrase

if TYPE_CHECKING:  # They load numpy.
    from pizzabattle.ai.evaluation.evaluation import Evaluation
    from pizzabattle.ai.playouts import Playouts, Question


class Cause(NamedTuple):
    """A fact that sets the better of two plans apart."""

    key: str
    facts: Mapping[str, object]
    weight: float
    """Of several causes, the weightiest is told."""
    rule: str
    parts: frozenset[str] = frozenset()
    """Where its cards are on the table, by the names that lessons use."""
    cards: tuple[str, ...] = ()
    """Those to picture beside it."""
    recalls: bool = False
    """Whether it tells of cards that a game of memory has covered."""

    def told(self, best: bool) -> Phrase:
        """As a sentence about the better plan, or else about the worse."""
        return phrase(self.key, best=best, **self.facts)


class Strategy(Generic[S, V, M]):
    """The computer players, hints, what-if and the review all rest on this. By default it plays at random."""

    replica: Replica | None = None
    """The one that advice waits for."""
    optional: tuple[str, ...] = ()
    """The verbs for which advice also finds the best plan without them."""
    beginners_slips = 0.2
    """The share of the beginner's moves that are random."""
    strong_blur = 0.03
    """By how much the strong player misjudges a win chance. The two space the levels evenly."""

    def __init__(self, game: Game[S, V, M]) -> None:
        self.game = game

    def rule_of_thumb(self, view: V, legal: Sequence[M], rng: Random) -> M:
        return rng.choice(legal)

    def evaluation(self) -> Evaluation[V, M] | None:
        """What advice rests on. Without one, it rests on playouts by the rule of thumb."""
        return None

    def effect(self, view: V, seat: int, move: M) -> Cause | None:
        """What a move does, where that is worth saying even though another is as good."""
        return None

    def causes(self, view: V, seat: int, better: Sequence[M], worse: Sequence[M]) -> Iterable[Cause]:
        """All that speaks for the better of two plans."""
        return ()

    def choices(self, view: V, seat: int) -> list[M]:
        """What advice weighs: the legal moves, and any other orders of their cards that may matter."""
        return self.game.legal_moves(cast(S, view), seat)

    def wording(self, view: V, move: M) -> Phrase | None:
        """The name of a choice that its label in the move list would not tell from the others."""
        return None

    def solver(self, view: V, seat: int, positions: int) -> Solver | None:
        """Exact values for a seat, within a budget of positions, if the end is near enough to try."""
        return None

    def fast_playouts(self, question: Question[V]) -> Playouts | None:
        """The replica's playouts, by the rule of thumb, if it can play them."""
        return None


AnyStrategy = Strategy[State, View, Move]
