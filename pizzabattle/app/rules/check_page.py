"""“Was that legal?”, for any game that has such a check."""

from __future__ import annotations

from functools import partial

from markupsafe import Markup

from pizzabattle.app.board.rule_card import show_rule
from pizzabattle.app.router import Page
from pizzabattle.app.shell import Shell
from pizzabattle.engine.game import equipment
from pizzabattle.render.canvas import Canvas
from pizzabattle.render.markup import el
from pizzabattle.spec.editing import Check
from pizzabattle.study.study import Study


class CheckPage(Page):
    def __init__(self, study: Study, shell: Shell) -> None:
        self.study, self.shell = study, shell
        self._check: Check | None = None
        self._made_for: object = None

    def update(self) -> None:
        """The question stays while the table's cards and rulings do, and so agrees with the rule cards."""
        spec, state = self.study.spec, self.study.state
        if (box := (spec.id, equipment(spec.game, state))) != self._made_for:
            self._check, self._made_for = spec.load_editing().check(state) if spec.load_editing else None, box
        self.shell.storage.follow("check", self._check)

    def draw(self, canvas: Canvas) -> Markup:
        if self._check is None:
            return el("p.not-for-this-game", canvas.t("check-none"))
        return self._check.draw(canvas, partial(show_rule, self.shell, self.study))
