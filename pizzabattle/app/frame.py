"""What lets a widget in a notebook stand by itself: its height, its keys, and a bar with the ways back."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from time import localtime, strftime
from typing import Any

from markupsafe import Markup

from pizzabattle.app.app import Screen
from pizzabattle.app.board.board import Board
from pizzabattle.app.board.scene import peeking, scene_of
from pizzabattle.app.board.supposed import supposed
from pizzabattle.app.files import download
from pizzabattle.app.keeper import Keeper
from pizzabattle.app.shell import Shell
from pizzabattle.app.unfinished import Unfinished
from pizzabattle.engine.secrets import ALL_CARDS
from pizzabattle.engine.tree import Node
from pizzabattle.i18n.text import Phrase, phrase
from pizzabattle.render.canvas import Canvas, Values
from pizzabattle.render.markup import el, glyph, join


@dataclass(frozen=True)
class Shape:
    height: int | None = None
    """In pixels. None is as high as what it shows."""
    least: int = 0
    """Below this height it is drawn smaller."""
    steps: bool = True
    """It shows the study's own line. A lesson or an editor has a way through of its own."""
    bar: bool = True
    """False if what it shows has a Save of its own."""


class Bar:
    """The notices about a study, and the ways back. Of the widgets that one cell makes, one draws them."""

    def __init__(self, board: Board, shell: Shell, keeper: Keeper | None) -> None:
        self.board, self.shell, self.study, self.keeper = board, shell, board.study, keeper

    def save(self, canvas: Canvas, style: str) -> Markup:
        save, title = partial(download, self.shell, self.study), canvas.t("widget-save")
        words = glyph("down"), el("span", canvas.t("save"))
        return canvas.button(style, "save", save, words, title=title, aria_label=title)

    def offer(self, canvas: Canvas) -> Markup | None:
        if not (self.keeper and self.keeper.offers):
            return None
        keeper, offer = self.keeper, self.keeper.offers[0]

        def bring_back() -> None:
            keeper.bring_back(offer)
            self.board.autoplay.wait()

        words = phrase("widget-offer", count=offer.size)
        return _offer(canvas, words, offer.sitting.time, bring_back, partial(keeper.offers.remove, offer))

    def ways_back(self, canvas: Canvas) -> Iterator[Any]:
        board, t = self.board, canvas.t
        fork = _fork(self.study.node)
        if self.study.node.supposition or board.seating.viewpoint is not None:
            scene = scene_of(canvas, board, self.shell)
            # With nobody seated, a seat's view is the page's own choice, and keeps no secret from anyone.
            yield ((board.seating.players or board.viewer == ALL_CARDS) and peeking(scene, board)) or None
            yield supposed(scene, board)
        if undo := self._undo(fork):
            yield canvas.button(
                ".pill.quiet", "undo move", undo, glyph("undo"), t("take-back"), data_keys="u"
            )
        if fork and not self.study.node.supposition:
            words = glyph("branch"), t("widget-to-game", number=fork.depth)
            yield canvas.button(".pill", "to game", partial(self._return_to, fork), words)

    def _undo(self, fork: Node | None) -> Callable[[], object] | None:
        board, node = self.board, self.study.node
        decision = board.last_decision()
        if fork and not board.sight.rivals:
            beyond = decision and decision.depth > fork.depth and not decision.is_supposition
            return (
                partial(board.autoplay.step_to, decision)
                if decision and beyond
                else partial(self._return_to, fork)
            )
        # The game that the notebook made is not taken back, or the next try would replace it.
        opening = self.keeper and self.keeper.opening
        return board.take_back if decision and opening and node not in opening.nodes else None

    def _return_to(self, fork: Node) -> None:
        with self.study.changing():
            self.board.autoplay.step_to(fork)
            fork.trail = None


def _offer(
    canvas: Canvas,
    words: Phrase,
    time: float,
    bring_back: Callable[[], object],
    pass_by: Callable[[], object],
) -> Markup:
    later = canvas.t("widget-offer-not-now")
    return el(
        "p.offer",
        canvas.button(".pill", "bring back", bring_back, glyph("undo"), canvas.t.say(words)),
        el("small", strftime("%Y-%m-%d %H:%M", localtime(time))),
        canvas.button(".close", "not now", pass_by, glyph("close"), aria_label=later, title=later),
    )


def _fork(node: Node) -> Node | None:
    """Where the way to a node leaves the main line."""
    off = [each.parent for each in node.ancestry() if each.starts_branch]
    return off[-1] if off else None


class Frame(Screen):
    """`leads` says whether this widget is the one to draw the bar."""

    def __init__(
        self, inner: Screen, bar: Bar, shape: Shape, leads: Callable[[], bool], unfinished: Unfinished | None
    ) -> None:
        self.inner, self.bar, self.shape, self.leads = inner, bar, shape, leads
        self.height, self.unfinished = shape.height, unfinished

    def greet(self, browser: Values) -> None:
        if self.bar.keeper:
            self.bar.keeper.begin()
        self.inner.greet(browser)

    def update(self) -> None:
        self.inner.update()

    def draw(self, canvas: Canvas) -> Markup:
        bar, leads = self.bar, self.leads()
        lost = el("p.trouble.lost-line", canvas.t("lost-kernel"), role="alert")
        zoom = min(1, self.height / self.shape.least) if self.height and self.shape.least else 1
        size = self.height and f"--tall:{self.height / zoom:.0f}px;zoom:{zoom:.2f}"
        return el(
            ".part",
            lost,
            self._bar(canvas, leads),
            self.inner.draw(canvas),
            self.shape.steps and _arrow_keys(canvas, bar.board),
            cls={"sized": self.height, "leading": leads},
            style=size or None,
        )

    def _bar(self, canvas: Canvas, leads: bool) -> Markup | None:
        bar, shape = self.bar, self.shape
        if leads and shape.steps and shape.bar:
            return el(".bar", bar.offer(canvas), bar.ways_back(canvas), bar.save(canvas, ".pill.quiet"))
        offer = bar.offer(canvas) if leads and not shape.steps else None
        offer = offer or self._offer_of_work(canvas)
        return join(offer and el(".bar", offer), shape.bar and bar.save(canvas, ".save-here"))

    def _offer_of_work(self, canvas: Canvas) -> Markup | None:
        if not (self.unfinished and (offer := self.unfinished.offer)):
            return None
        work, words = offer
        bring_back, pass_by = self.unfinished.bring_back, self.unfinished.waiting.remove
        return _offer(canvas, words, work.time, partial(bring_back, work), partial(pass_by, work))


def _arrow_keys(canvas: Canvas, board: Board) -> Markup:
    study, go = board.study, board.autoplay.step_to
    places: dict[str, Callable[[], Node | None]] = {
        "ArrowLeft": lambda: study.node.parent,
        "ArrowRight": lambda: study.node.next,
        "Home": lambda: study.chapter.start,
        "End": lambda: study.node.line()[-1],
    }

    def press(key: str) -> None:
        if place := places[key]():
            go(place)

    return el(
        "div",
        (canvas.button("", f"key {key}", partial(press, key), data_keys=key) for key in places),
        hidden=True,
    )
