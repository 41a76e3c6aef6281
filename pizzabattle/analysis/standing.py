"""A seat's win chance in any position, whoever must decide there."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pizzabattle.ai.advice import Estimate, Line
from pizzabattle.engine.game import AnyGame, Move
from pizzabattle.engine.tree import Node
from pizzabattle.spec.game_spec import AnySpec


class Standing(NamedTuple):
    win: Estimate
    settled: bool


def shares(scores: Sequence[int]) -> tuple[float, ...]:
    """Each seat's share of the win."""
    return tuple((score == max(scores)) / scores.count(max(scores)) for score in scores)


def played_from(game: AnyGame, node: Node, seat: int) -> tuple[Move, ...]:
    """The move that the seat made there, if it did, which advice values with the rest."""
    if node.is_supposition:  # What follows it was only tried.
        return ()
    return tuple(game.choice(each.move) for each in node.children[:1] if each.move and each.seat == seat)


def standings(
    spec: AnySpec, node: Node, seat: int, played: tuple[Move, ...], deals: int | None
) -> Iterator[Standing | None]:
    """Better and better figures, from what the seat knows. On its own decision they are Best moves'."""
    from pizzabattle.analysis.best_moves import advise  # It loads numpy, which a table does without.

    if not (to_move := spec.game.to_move(node.state)):
        yield Standing(Estimate.around(shares(spec.game.scores(node.state))[seat], 0), True)
        return
    only = None if seat in to_move else [Line()]
    for advice in advise(spec, node.state, seat, include=played, only=only, deals=deals, early=True):
        yield Standing(advice.best.win, advice.done) if advice.candidates else None
