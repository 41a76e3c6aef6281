"""The move list: the line that is on the table, with the other branches where it forks."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache, partial
from itertools import islice
from typing import Any

from markupsafe import Markup

from pizzabattle.app.board.board import Board
from pizzabattle.app.board.line_form import LineForm
from pizzabattle.app.board.stepping import starts_turn, story
from pizzabattle.app.shell import Shell
from pizzabattle.engine.game import View
from pizzabattle.engine.tree import Node
from pizzabattle.i18n.text import Catalogue
from pizzabattle.render.canvas import Canvas, Values
from pizzabattle.render.fields import select
from pizzabattle.render.markup import el, glyph, join, mark
from pizzabattle.render.scene import Scene
from pizzabattle.study.deletions import undo_deletion

WINDOW = 16
"""The fewest moves listed on each side of the current one. A limit keeps a click's cost flat."""
STRIDE = 8
"""The list slides by this many moves at once, so that most steps leave its rows where they are."""


class MovesPanel:
    name = "moves"
    takes_back = True

    def __init__(self, board: Board, shell: Shell) -> None:
        self.board, self.shell, self.study = board, shell, board.study
        self.window = WINDOW
        self._words = lru_cache(maxsize=2048)(self._write)

    def draw(self, scene: Scene[View]) -> Markup:
        log = el(
            ".log",
            self._rows(scene),
            data_follow=self.study.node.serial,
            tabindex=0,
            role="group",
            aria_label=scene.t("tab-moves"),
        )
        return join(chapter_menu(scene.canvas, self.board), story(scene, self.board), log, self._tools(scene))

    def _rows(self, scene: Scene[View]) -> Iterator[Markup]:
        study, here = self.study, self.study.node
        row = partial(self._row, scene, self.board.viewer)
        past = here.depth % STRIDE
        behind, ahead = self.window + past, self.window + STRIDE - 1 - past
        line = [*reversed([*islice(here.ancestry(), behind)]), *islice(here.onward(), ahead)]
        if line[0].parent:
            yield self._more(scene, "earlier")
        heading = None
        for node in line:
            if node.parent and node.seat is not None:
                turn = study.game.on_turn(node.parent.state, node.seat)
                if turn != heading or starts_turn(study, node.parent):
                    yield el("h4.cap", mark(turn), scene.name(turn))
                heading = turn
            yield row("", node, aria_current=node is here and "step")
            if node.parent and (
                forks := [n for n in self.board.sight.branches(node.parent) if n is not node]
            ):
                others = (row(".fork", other) for other in forks)
                yield el(".forks", others, role="group", aria_label=scene.t("branches"))
        if line[-1].next:
            yield self._more(scene, "later")
        elif forks := self.board.sight.branches(line[-1]):
            yield el(
                ".forks", (row(".fork", each) for each in forks), role="group", aria_label=scene.t("branches")
            )

    def _more(self, scene: Scene[View], which: str) -> Markup:
        return scene.canvas.button(
            ".more", which, lambda: setattr(self, "window", self.window * 4), scene.t(f"moves-{which}")
        )

    def _row(self, scene: Scene[View], viewer: int, style: str, node: Node, **more: Any) -> Markup:
        name = node.name and node.parent and el("em", scene.t.own(node.name))
        noted = node.comment and el("span", glyph("note"), role="img", aria_label=scene.t("has-comment"))
        go = partial(self.board.autoplay.step_to, node)
        words = self._words(node, viewer, scene.t, scene.aids)
        return scene.canvas.button(
            style, f"node {node.serial}", go, bool(style) and glyph("branch"), name, words, noted, **more
        )

    def _write(self, node: Node, viewer: int, t: Catalogue, aids: frozenset[str]) -> Markup:
        game, seat = self.study.game, node.seat
        label = self.study.spec.artist.step_label(game, node, viewer, t, aids)
        answering = node.parent and seat is not None and seat != game.on_turn(node.parent.state, seat)
        return join(
            answering and mark(seat or 0),
            glyph(label.glyph),
            el("span", label.text, title=label.text),
            label.picture,
        )

    def _tools(self, scene: Scene[View]) -> Markup:
        button, t = scene.canvas.button, scene.t
        return el(
            ".tools",
            self.takes_back and take_back(scene.canvas, self.board, ".pill.quiet"),
            button(".pill.quiet", "branch", self._edit, glyph("branch"), t("branch-edit")),
            undo_control(scene.canvas, self.board),
            cls={"undoing": bool(self.study.document.deletions)},
        )

    def _edit(self) -> None:
        LineForm(self.board, self.shell).show()


def chapter_menu(canvas: Canvas, board: Board) -> Markup | None:
    chapters, t = board.study.chapters, canvas.t
    if len(chapters) == 1:
        return None
    titles = {
        str(n): t.own(each.title) or t("chapter-number", number=n + 1) for n, each in enumerate(chapters)
    }

    def choose(values: Values) -> None:
        if values.get("chapter") in titles:
            board.autoplay.step_to(chapters[int(values["chapter"])].start)

    now = str(chapters.index(board.study.chapter))
    return el(
        ".chapters",
        select(t("chapter"), "chapter", titles, now),
        canvas.on_change("chapter", choose),
    )


def take_back(canvas: Canvas, board: Board, style: str) -> Markup:
    undo = board.take_back if board.last_decision() else None
    return canvas.button(style, "take back", undo, glyph("undo"), canvas.t("take-back"), data_keys="u")


def undo_control(canvas: Canvas, board: Board) -> Markup | None:
    """Brings back what was last deleted from the study."""
    if not (deletions := board.study.document.deletions):
        return None
    if board.sight.rivals and deletions[-1].seat != board.viewer:
        return None

    def undo() -> None:
        undo_deletion(board.study)
        board.autoplay.wait()

    title = canvas.t(f"undo-{deletions[-1].kind}")
    return canvas.button(".pill.quiet", "undo delete", undo, canvas.t("undo-delete"), title=title)
