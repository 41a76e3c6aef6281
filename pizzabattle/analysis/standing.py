"""A seat's win chance in any position, whoever must decide there."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from pizzabattle.ai.advice import Estimate, Line
from pizzabattle.engine.game import Move
from pizzabattle.engine.tree import Node
from pizzabattle.spec.game_spec import AnySpec


class Standing(NamedTuple):
    win: Estimate
    settled: bool


def standings(
    spec: AnySpec, node: Node, seat: int, played: tuple[Move, ...], deals: int | None
) -> Iterator[Standing | None]:
    """Better and better figures, from what the seat knows. On its own decision they are Best moves'."""
    from pizzabattle.analysis.best_moves import advise  # It loads numpy, which a table does without.

    if not (to_move := spec.game.to_move(node.state)):
        scores = spec.game.scores(node.state)
        yield Standing(Estimate.around((scores[seat] == max(scores)) / scores.count(max(scores)), 0), True)
        return
    only = None if seat in to_move else [Line()]
    for advice in advise(spec, node.state, seat, include=played, only=only, deals=deals, early=True):
        yield Standing(advice.best.win, advice.done) if advice.candidates else None
