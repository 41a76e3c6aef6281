"""The exact value of a position."""

from __future__ import annotations

from contextlib import suppress

from msgspec import Struct

from pizzabattle.ai.advice import Line
from pizzabattle.ai.exact import BUDGET, Inexact, finished
from pizzabattle.analysis.stand_ins import check_known
from pizzabattle.engine.errors import GameError
from pizzabattle.i18n.text import phrase
from pizzabattle.study.study import Study


class Solution(Struct, frozen=True, omit_defaults=True, repr_omit_defaults=True):
    """For the player to move. `margin` and `win` are each the best by itself."""

    exact: bool
    margin: float | None = None
    win: float | None = None
    line: list[str] | None = None
    """The best play for the win and then the margin, up to the first thing that cannot be foreseen."""
    assumed: list[str] = []
    """The stand-ins that it takes for fact."""


def solve(study: Study, *, all_cards: bool = False) -> Solution:
    """The position on the table, from the view of the player to move, or with `all_cards` shown to both."""
    if not study.to_move:
        raise GameError(phrase("advice-over"))
    game, seat = study.game, study.to_move[0]
    check_known(game, study.node, seat)
    own = game.view(study.state, seat)
    view = game.reveal(study.state, seat) if all_cards else own
    # An order that nobody has named yet stands in for itself in a typed-in game, which would be hindsight.
    if study.node.noted is not None and game.can_vary(view):
        return Solution(False)
    if solver := study.spec.strategy.solver(view, seat, BUDGET):
        with suppress(Inexact):
            best, margin = finished(solver.best(Line())), finished(solver.best_margin())
            assumed = [str(each) for each in game.assumptions(own)]
            return Solution(True, margin, best.win, [str(move) for move in best.plan], assumed)
    return Solution(False)
