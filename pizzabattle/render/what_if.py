"""What-if on the page: the sheet that a game draws for a decision, and win chances as figures."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Mapping
from functools import partial
from random import Random
from typing import Any, NamedTuple, Protocol, runtime_checkable

from markupsafe import Markup

from pizzabattle.ai.advice import Advice, Candidate, Estimate
from pizzabattle.engine.game import AnyGame, Move, V, View
from pizzabattle.i18n.text import Phrase, phrase
from pizzabattle.render.artist import AnyArtist
from pizzabattle.render.markup import el, glyph, join
from pizzabattle.render.scene import Scene

VAGUE = 0.15
"""A win chance with a larger ± than this is shown with its range, since the figure alone would mislead."""


class Supposition(NamedTuple):
    """A line to play out. `deal` makes its state from a view, so it cannot use or show a secret."""

    label: Phrase
    deal: Callable[[Random], Any]
    moves: tuple[Any, ...]


class Asked(NamedTuple):
    """What a sheet is drawn with."""

    advice: Advice | None
    play_out: Callable[[Supposition], object]
    worths: Mapping[Hashable, float] = {}
    """The win chance in each of the sheet's `sequels`, once they have all been valued."""

    def candidate(self, move: Any) -> Candidate | None:
        return self.advice.candidate(move) if self.advice and self.advice.candidates else None


class Sheet(Protocol[V]):
    """The what-if of one decision, from the view of the seat that makes it."""

    candidates: tuple[Any, ...]
    """The moves and `Line`s that it shows. Its advice has those, and all the seat's other choices."""

    def brief(self, scene: Scene[V], asked: Asked) -> Markup | None:
        """For the side panel. None if there is nothing to ask about this decision."""

    def full(self, scene: Scene[V], asked: Asked) -> Markup:
        """The choices side by side."""


@runtime_checkable
class Leading(Protocol[V]):
    """A sheet that may put its own question in the sentence that comes first, and follow a choice further."""

    sequels: Mapping[Hashable, V]
    """Later decisions of the same seat, whose win chances it shows."""

    def lead(self, scene: Scene[V], advice: Advice | None) -> Markup | None: ...


class PlainSheet:
    """The sheet of a game that draws none of its own: each legal move, with its chances."""

    def __init__(self, game: AnyGame, artist: AnyArtist, view: View, seat: int) -> None:
        self.game, self.artist, self.view = game, artist, view
        legal = game.legal_moves(view, seat)
        self.candidates: tuple[Any, ...] = tuple(legal) if len(legal) > 1 else ()

    def brief(self, scene: Scene[View], asked: Asked) -> Markup | None:
        return join(el(".if-row", self._choice(scene, asked, move)) for move in self.candidates) or None

    def full(self, scene: Scene[View], asked: Asked) -> Markup:
        def column(move: Move) -> Markup:
            label = phrase("if-plain-label", move=str(move))
            go = partial(asked.play_out, Supposition(label, partial(self.game.deal, self.view), (move,)))
            button = scene.canvas.button(".pill", f"line {move}", go, glyph("branch"), scene.t("if-play-out"))
            return el("section.if-column", self._choice(scene, asked, move), button)

        return el(".if-columns", map(column, self.candidates))

    def _choice(self, scene: Scene[View], asked: Asked, move: Move) -> Markup:
        title = el("b.if-title", self.artist.label(self.view, move, (), scene.t).text)
        return join(title, awaited_bar(scene, asked.candidate(move)))


def chance(estimate: Estimate) -> str:
    """It reads 0% or 100% only if that is certain."""
    value = estimate.value
    if not estimate.error and (value in (0, 1) or 0.001 <= value <= 0.999):
        return f"{round(100 * value, 1):g}%"
    return "<1%" if value < 0.01 else ">99%" if value > 0.99 else f"{value:.0%}"


def spread(estimate: Estimate, scale: int = 1) -> str:
    """Such as "+2.1 ± 0.4". A negative scale turns a lead into a loss."""
    value = round(estimate.value * scale, 1) + 0.0
    return f"{value:+.1f}{plus_minus(estimate.error * abs(scale))}".replace("-", "−")


def plus_minus(error: float) -> str:
    """Nothing for an exact figure. A tiny interval is rounded up, since "± 0.0" would claim to be exact."""
    return f" ± {max(error, 0.1):.1f}" if error else ""


def awaited_bar(scene: Scene[Any], found: Candidate | None) -> Markup:
    """A candidate's `win_bar`, or the room for it."""
    return win_bar(scene, found.win, found.margin) if found else el(".chance")


def win_bar(scene: Scene[Any], win: Estimate, margin: Estimate) -> Markup:
    """A win chance as a bar with its interval and as a round figure, and the point margin."""
    low, high = max(win.low, 0), min(win.high, 1)
    bar = el("span.chance-bar", style=f"--to:{win.value:.1%};--low:{low:.1%};--high:{high:.1%}")
    case = "sampled" if win.error else {0.0: "lost", 1.0: "won"}.get(win.value, "exact")
    beside = scene.t("margin-figure", margin=spread(Estimate.around(margin.value, 0)))
    if win.error > VAGUE:
        beside = scene.t("win-range", low=f"{100 * low:.0f}", high=f"{min(high, 0.99):.0%}", margin=beside)
    figure = el("b", scene.t("win-figure", case=case, chance=chance(win)))
    return el(".chance", bar, figure, el("span", beside))
