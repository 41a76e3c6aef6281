"""The chart of a game's win chances."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from string import ascii_uppercase

from markupsafe import Markup

from pizzabattle.analysis.accounts import TurningPoint
from pizzabattle.analysis.review import Review
from pizzabattle.engine.game import View
from pizzabattle.engine.tree import Node
from pizzabattle.i18n.text import capital
from pizzabattle.render.markup import el, mark
from pizzabattle.render.scene import Scene


def chart(
    scene: Scene[View],
    review: Review,
    line: Sequence[Node],
    here: Node,
    go: Callable[[Node], object],
    whose: int,
    turns: Sequence[TurningPoint],
) -> Markup:
    """It pins one seat's turning points. A click goes to the move under it."""
    t, last, chances = scene.t, max(len(line) - 1, 1), review.chances
    count = len(scene.cast.names)
    # With two players one curve says it all.
    seats = [whose] if count == 2 else range(count)

    def curve(seat: int) -> list[Markup]:
        points = " ".join(f"{at},{100 - 100 * each[seat]:.1f}" for at, each in enumerate(chances))
        area = el(f"polygon.seat{seat}", points=f"0,100 {points} {len(chances) - 1},100")
        return [area] * (count == 2) + [el(f"polyline.seat{seat}", points=points)]

    def pin(letter: str, turn: TurningPoint) -> Markup:
        place = f"left:{turn.number / last:.1%};bottom:{chances[turn.number][whose]:.1%}"
        return el("span.chart-pin", letter, style=place, aria_hidden=True)

    strips = (
        el("rect", scene.canvas.on(f"chart {at}", partial(go, node)), x=at - 0.5, width=1, height=100)
        for at, node in enumerate(line)
    )
    now = line.index(here) if here in line else None
    marks = el("path.even", d=f"M0 50H{last}"), now is not None and el("path.now", d=f"M{now} 0V100")
    box = {"viewBox": f"0 0 {last} 100", "preserveAspectRatio": "none"}
    plot = el("svg", map(curve, seats), marks, strips, box, role="img", aria_label=t("review-chart"))
    shown = chances[now] if now is not None and now < len(chances) else None
    legend = (
        el("span", mark(seat), capital(scene.name(seat)), shown and el("b", f"{shown[seat]:.0%}"))
        for seat in seats
    )
    scale = el(".chart-scale", (el("span", f"{share}%") for share in (100, 50, 0)), aria_hidden=True)
    moves = el(".chart-moves", el("span", t("moves-start")), el("span", t("review-move", number=last)))
    return el(
        "figure.chance-chart",
        el("figcaption", el("span.cap", t("review-chart")), legend),
        scale,
        el(".chart-plot", plot, map(pin, ascii_uppercase, turns)),
        moves,
    )
