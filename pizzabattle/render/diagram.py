"""The pieces of a set-up guide's drawings. They are in outline, so that they print with little ink."""

from __future__ import annotations

from math import atan2, degrees
from typing import Any

from markupsafe import Markup

from pizzabattle.render.markup import el


def diagram(width: int, *parts: Any, height: int = 110) -> Markup:
    """The step's words say all that it shows."""
    return el("svg.diagram", parts, viewBox=f"0 0 {width} {height}", aria_hidden=True)


def at(x: float, y: float, *parts: Any, turn: float = 0, scale: float = 1) -> Markup:
    return el("g", parts, transform=f"translate({x:g} {y:g}) rotate({turn:g}) scale({scale:g})")


def box(style: str, width: float, height: float) -> Markup:
    """Like every piece, it is centred on the origin."""
    return el(f"rect{style}", x=-width / 2, y=-height / 2, width=width, height=height, rx=3)


def pile(width: float, height: float, top: Markup, depth: int = 3) -> Markup:
    return el("g", (at(n, 2 * n, box(".face-up", width, height)) for n in range(depth, 0, -1)), top)


def words(x: float, y: float, text: object, style: str = "") -> Markup:
    return el(f"text{style}", str(text), x=x, y=y)


def arrow(*points: tuple[float, float]) -> Markup:
    (x0, y0), (x, y) = points[-2:]
    head = at(x, y, el("path", d="M-5-4 0 0-5 4"), turn=round(degrees(atan2(y - y0, x - x0))))
    return el("g.way", el("polyline", points=" ".join(f"{x:g},{y:g}" for x, y in points)), head)
