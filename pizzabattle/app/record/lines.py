"""The list of the moves that have been entered, and of those that wait behind a faulty one."""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache, partial

from markupsafe import Markup

from pizzabattle.app.board.board import Board
from pizzabattle.engine.game import View
from pizzabattle.engine.tree import Node
from pizzabattle.i18n.text import Catalogue
from pizzabattle.render.artist import Label
from pizzabattle.render.markup import el, mark
from pizzabattle.render.scene import Scene
from pizzabattle.study.transcript import Transcript

WINDOW = 150
"""The most lines listed on each side of the one on the table."""


class Lines:
    def __init__(self, board: Board, look_at: Callable[[Node], object]) -> None:
        self.board, self.study, self._look_at = board, board.study, look_at
        self._label = lru_cache(maxsize=2 * WINDOW + 1)(self._write)

    def _write(self, node: Node, viewer: int, t: Catalogue) -> Label:
        return self.study.spec.artist.step_label(self.study.game, node, viewer, t, self.study.seating.aids)

    def title(self, scene: Scene[View], node: Node) -> str:
        text = self._label(node, self.board.viewer, scene.t).text
        return f"{node.depth}. {text}" if node.move else text

    def draw(self, scene: Scene[View]) -> Markup:
        transcript, here = Transcript(self.study), self.study.node
        nodes = transcript.nodes

        def row(node: Node) -> Markup:
            title, go = self.title(scene, node), partial(self._look_at, node)
            picture = self._label(node, self.board.viewer, scene.t).picture
            parts = node.seat is not None and mark(node.seat), el("span", title, title=title), picture
            return scene.canvas.button(
                "", f"line {node.depth}", go, parts, aria_current=node is here and "step"
            )

        waiting = transcript.waiting
        later = (el("p.waiting", f"{n}. {line[:200]}") for n, line in enumerate(waiting[:WINDOW], len(nodes)))
        return el(
            ".log",
            map(row, nodes[max(here.depth - WINDOW, 0) : here.depth + WINDOW]),
            bool(waiting) and (el("h4.cap", scene.t("record-waiting", count=len(waiting))), later),
            data_follow=here.serial,
            tabindex=0,
            role="group",
            aria_label=scene.t("tab-moves"),
        )
