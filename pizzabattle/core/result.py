"""Who won."""

from __future__ import annotations

from typing import Any

from markupsafe import Markup

from pizzabattle.core.markup import el, mark
from pizzabattle.core.scene import Scene


def result(scene: Scene[Any]) -> Markup:
    scores = scene.game.scores(scene.view)
    ranked = sorted(range(len(scores)), key=lambda seat: -scores[seat])
    winners = [scene.cast.names[seat] for seat in ranked if scores[seat] == max(scores)]
    heading = (
        scene.t("result-tie", winners=winners) if len(winners) > 1 else scene.say("result-win", ranked[0])
    )
    rows = (
        el("li", mark(seat), scene.name(seat), el("b", scene.t("points", count=scores[seat])))
        for seat in ranked
    )
    return el(".result", el("h3", heading), el("ol", rows), scene.closing)
