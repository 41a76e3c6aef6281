"""What the Analyse page needs in order to ask "what if?" of a game. Internal.

A game offers it as `drawing/what_if.py`, with a class `Sheet` and a function `standing(scene, view)`,
which draws a position small. Its ready positions are the study files in its folder `positions/`.
"""

from __future__ import annotations

from collections.abc import Callable
from random import Random
from typing import Any, NamedTuple, Protocol

from markupsafe import Markup

from pizzabattle.core.advice import Advice, Estimate
from pizzabattle.core.markup import el
from pizzabattle.core.scene import Scene
from pizzabattle.core.study import Study
from pizzabattle.core.text import Phrase, in_every_language


class Supposition(NamedTuple):
    """A line to play out. `deal` makes its state from a view, so it cannot use or show a secret."""

    label: Phrase
    deal: Callable[[Random], Any]
    moves: tuple[Any, ...]

    def play_out(self, study: Study) -> None:
        """Add it as a branch, or follow the branch that it made before."""
        label = in_every_language(self.label)
        # The seed is no part of it: the study's own seed dealt the true cards.
        state = self.deal(Random(f"suppose {study.node.depth} {label['en']}"))
        with study.changing():
            made = (
                n for n in study.node.children if n.is_supposition and (n.name, n.state) == (label, state)
            )
            if node := next(made, None):
                study.go_to(node)
            else:
                study.suppose(state, label)
            study.play(*self.moves)


class Sheet(Protocol):
    """The what-if of one decision, from the view of the seat that makes it."""

    candidates: tuple[Any, ...]
    """The moves and `Line`s whose playouts it would like."""

    def __init__(self, view: Any) -> None: ...

    def brief(self, scene: Scene[Any], advice: Advice | None) -> Markup | None:
        """For the side panel. None if there is nothing to ask about this decision."""

    def full(
        self,
        scene: Scene[Any],
        advice: Advice | None,
        play_out: Callable[[Supposition], object],
        basis: Markup | None,
    ) -> Markup:
        """The choices side by side. `basis` goes under any figures that come from playouts."""


def chance(estimate: Estimate) -> str:
    return f"{estimate.value:.1%}"


def spread(estimate: Estimate, scale: int = 1) -> str:
    """Such as "+2.1 ± 0.4". A negative scale turns a lead into a loss."""
    value = round(estimate.value * scale, 1) + 0.0
    return f"{value:+.1f} ± {estimate.error * abs(scale):.1f}".replace("-", "−")


def win_bar(scene: Scene[Any], win: Estimate, margin: Estimate) -> Markup:
    """A win chance with its interval, as a bar and in figures, and the point margin."""
    low, high = max(win.low, 0), min(win.high, 1)
    bar = el("span.chance-bar", style=f"--to:{win.value:.1%};--low:{low:.1%};--high:{high:.1%}")
    wins = scene.t("win-figure", chance=chance(win), error=f"{win.error * 100:.1f}")
    return el(".chance", bar, el("b", wins), el("span", scene.t("margin-figure", margin=spread(margin))))
