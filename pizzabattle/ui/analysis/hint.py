"""The hint button of the Play page."""

from __future__ import annotations

from functools import partial
from typing import Any

from markupsafe import Markup

from pizzabattle.core.markup import el, glyph, join
from pizzabattle.core.scene import Scene
from pizzabattle.core.tree import Node
from pizzabattle.core.what_if import win_bar
from pizzabattle.ui.analysis.advising import Adviser, assumed, basis, move_text, reason
from pizzabattle.ui.analysis.supposed import supposed
from pizzabattle.ui.moves_panel import MovesPanel
from pizzabattle.ui.shell import Shell
from pizzabattle.ui.sitting import Sitting


class HintedMoves(MovesPanel):
    """The move list, with a hint under it for the person who must decide."""

    def __init__(self, sitting: Sitting, shell: Shell) -> None:
        super().__init__(sitting, shell)
        self.adviser = Adviser(self.study, "hint")
        self._asked: Node | None = None

    def draw(self, scene: Scene[Any]) -> Markup:
        if self._asked is self.study.node and scene.acting:
            hint = self._hint(scene, scene.acting[0])
        else:
            ask = partial(setattr, self, "_asked", self.study.node) if scene.acting else None
            hint = scene.canvas.button(
                ".pill.quiet", "hint", ask, glyph("eye"), scene.t("hint-ask"), data_keys="h"
            )
        return join(supposed(scene, self.sitting), super().draw(scene), el(".hint-strip", hint))

    def _hint(self, scene: Scene[Any], seat: int) -> Markup:
        t, advice = scene.t, self.adviser.ask(seat)
        status = self.adviser.status(scene.canvas)
        if not advice or not advice.candidates:
            return join(status)
        best, *rest = advice.candidates
        text, *others = (move_text(self.study, self.study.node, seat, c.move, t) for c in (best, *rest[:1]))
        # While the ranking may still change, a click could land on another move than the one that was read.
        play = None if self.adviser.job.busy else partial(scene.on_move, best.move)
        return join(
            scene.canvas.button(".pill.main", "play hint", play, text, title=t("best-play")),
            win_bar(scene, best.win, best.margin),
            (why := reason(scene, best)) and el("p", why),
            advice.too_close and el("p.soft", t("hint-close", other=others[0])),
            assumed(advice, t),
            status or basis(advice, t),
        )
