"""The notice that stays up for as long as the cards on the table are not the true ones."""

from __future__ import annotations

from functools import partial
from typing import Any

from markupsafe import Markup

from pizzabattle.core.markup import el
from pizzabattle.core.scene import Scene
from pizzabattle.ui.sitting import Sitting


def supposed(scene: Scene[Any], sitting: Sitting) -> Markup | None:
    real = sitting.study.node
    if not (last := real.supposition):
        return None
    while real.supposition and real.supposition.parent:
        real = real.supposition.parent
    back = scene.canvas.button(".link", "real", partial(sitting.pace.step_to, real), scene.t("analyse-real"))
    return el("p.supposed", el("b", scene.t.own(last.name) or scene.t("story-supposition")), back)
