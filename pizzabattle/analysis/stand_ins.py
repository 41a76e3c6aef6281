"""Playouts with stand-ins that are drawn afresh for each deal, so that an interval covers them."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import lru_cache
from random import Random

import numpy as np

from pizzabattle.ai.advice import Line
from pizzabattle.ai.playouts import Outcomes, Playouts, Question
from pizzabattle.engine.errors import GameError
from pizzabattle.engine.game import AnyGame, View
from pizzabattle.engine.secrets import RECORDER
from pizzabattle.engine.tree import Node
from pizzabattle.i18n.text import phrase

MOST_DEALS = 1200
"""Each deal needs a table of its own, which takes longer than playing it."""


def has_stand_ins(game: AnyGame, view: View) -> bool:
    return game.vary(view, Random(0)) is not view


def in_the_dark(game: AnyGame, node: Node, seat: int) -> bool:
    """Whether, in a game that was typed in, a seat has seen cards that the notes do not have."""
    return node.noted is not None and bool(
        game.assumptions(game.vary(game.view(node.state, seat), Random(0)))
    )


def check_known(game: AnyGame, node: Node, seat: int) -> None:
    """Another's stand-ins are picked to fit their later moves, so no advice may rest on them."""
    if seat != RECORDER and in_the_dark(game, node, seat):
        raise GameError(phrase("record-unknown-hand"))


class VariedPlayouts:
    def __init__(
        self, game: AnyGame, question: Question[View], playouts: Callable[[Question[View]], Playouts]
    ) -> None:
        self.game, self.question, self.playouts, self.usual = game, question, playouts, playouts(question)
        self.deals, self.budget = min(self.usual.deals, MOST_DEALS), self.usual.budget
        self.batch, self.parallel = min(self.usual.batch, 50), False
        self._played_from = lru_cache(maxsize=64)(self._for_view)

    @property
    def ready(self) -> bool:
        return self.usual.ready

    def run(self, seed: int, deals: range, lines: Sequence[int]) -> Outcomes:
        views = (self.game.vary(self.question.view, Random(f"vary {seed} {deal}")) for deal in deals)
        parts = [
            self._played_from(view).run(seed, range(deal, deal + 1), lines)
            for deal, view in zip(deals, views, strict=True)
        ]
        return Outcomes(*map(np.concatenate, zip(*parts, strict=True)))

    def _for_view(self, view: View) -> Playouts:
        """An attack that this order of the rival's would forbid gives way to the policy's move."""
        lines = [
            Line() if line.moves and self.game.refusal(view, line.moves[0]) else line
            for line in self.question.lines
        ]
        return self.playouts(self.question._replace(view=view, lines=lines))
