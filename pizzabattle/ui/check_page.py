"""“Was that legal?”, for any game that has such a check."""

from __future__ import annotations

from functools import partial
from typing import Any

from markupsafe import Markup

from pizzabattle.core.canvas import Canvas
from pizzabattle.core.editing import Check
from pizzabattle.core.markup import el
from pizzabattle.core.registry import part
from pizzabattle.ui.rule_card import show_rule
from pizzabattle.ui.visit import Visit


class CheckPage:
    def __init__(self, visit: Visit) -> None:
        self.study, self.shell = visit.study, visit.shell
        self._check: Check | None = None
        self._made_for: Any = None

    def draw(self, canvas: Canvas) -> Markup:
        game, state = self.study.game, self.study.state
        make = part(game, "drawing.check:Check")
        if make is None:
            return el("p.not-for-this-game", canvas.t("check-none"))
        # The question stays while the table's cards and rulings do, and so agrees with the rule cards.
        written = game.write(state)
        box = game.id, written["cards"], written["rules"]
        if self._check is None or box != self._made_for:
            self._check, self._made_for = make(state), box
        return self._check.draw(canvas, partial(show_rule, self.shell, self.study))
