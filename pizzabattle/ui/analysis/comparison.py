"""Two branches side by side: where each ends, and the chances there."""

from __future__ import annotations

from functools import partial
from typing import Any

from markupsafe import Markup

from pizzabattle.core.advice import Advice, Line
from pizzabattle.core.canvas import Canvas, Values
from pizzabattle.core.fields import select
from pizzabattle.core.markup import el, join
from pizzabattle.core.registry import part
from pizzabattle.core.scene import Scene
from pizzabattle.core.secrets import ONLOOKER, events_seen_by
from pizzabattle.core.text import Catalogue, phrase
from pizzabattle.core.tree import Node
from pizzabattle.core.what_if import spread, win_bar
from pizzabattle.ui.analysis.advising import Adviser, basis
from pizzabattle.ui.analysis.desk import Desk
from pizzabattle.ui.shell import Shell
from pizzabattle.ui.staging import stage

SIDES = ("A", "B")
LAST_MOVES = 6


class Comparison:
    def __init__(self, desk: Desk, shell: Shell) -> None:
        self.desk, self.shell, self.study = desk, shell, desk.study
        self.advisers = {side: Adviser(self.study, f"branch {side}") for side in SIDES}
        self.chosen: dict[str, Node] = {}
        self.seat = 0

    def places(self) -> list[Node]:
        """The end of each branch, each fork, and the position on the table, the newest first."""
        here = self.study.node
        found = (
            node
            for node in self.study.chapter.start.walk()
            if len(node.children) != 1 or node is here or node.children[0].is_supposition
        )
        return sorted(found, key=lambda node: (bool(node.children), -node.serial))

    def open(self) -> None:
        here, places = self.study.node, self.places()
        first = places[0] if here.children else here
        self.chosen = dict(
            zip(SIDES, (first, next(node for node in places if node is not first)), strict=True)
        )
        self.seat = self.desk.near
        self.shell.show(phrase("compare-title"), self._dialog, ".wide")

    def _dialog(self, canvas: Canvas) -> Markup:
        scene, t = stage(canvas, self.desk, self.shell), canvas.t
        # The comparison is made from one seat's view, which the table may be hiding.
        if self.desk.viewer == ONLOOKER:
            ask = partial(self.desk.hand_over, self.seat)
            show = canvas.button(".pill", f"compare as {self.seat}", ask, scene.say("show-hand", self.seat))
            return join(el("p", t("compare-hidden")), el(".buttons", show))
        places = {str(node.serial): node for node in self.places()}
        names = {key: self._name(node, t) for key, node in places.items()}
        advice = [self.advisers[side].ask(self.seat, self.chosen[side], only=(Line(),)) for side in SIDES]

        def choose(values: Values) -> None:
            self.chosen |= {side: places[values[side]] for side in SIDES if values.get(side) in places}

        columns = (self._column(scene, side, names, each) for side, each in zip(SIDES, advice, strict=True))
        return join(
            self._verdict(scene, *advice),
            el(".two-branches", columns, canvas.on_change("branches", choose)),
            basis(advice[0], t),
        )

    def _verdict(self, scene: Scene[Any], a: Advice | None, b: Advice | None) -> Markup | None:
        if not (a and b and a.candidates and b.candidates):
            return None
        win, margin = a.best.win - b.best.win, a.best.margin - b.best.margin
        sign = -1 if win.value < 0 else 1
        facts = {"win": spread(win, 100 * sign), "margin": spread(margin, sign), "clear": win.clear}
        return el("p.finding", scene.say("compare-verdict", self.seat, side=SIDES[sign < 0], **facts))

    def _column(self, scene: Scene[Any], side: str, names: dict[str, str], advice: Advice | None) -> Markup:
        node, game, t = self.chosen[side], self.study.game, scene.t
        shared = set(self.chosen[SIDES[side == SIDES[0]]].ancestry())
        own = [step for step in node.ancestry() if step not in shared and step.move][:LAST_MOVES]
        standing = part(game, "drawing.what_if:standing")
        return el(
            "section",
            select(t("compare-branch", side=side), side, names, str(node.serial)),
            win_bar(scene, advice.best.win, advice.best.margin) if advice and advice.candidates else None,
            self.advisers[side].status(scene.canvas),
            standing and standing(scene, game.view(node.state, self.seat)),
            el("ol", (el("li", self._move(step, t)) for step in reversed(own))),
            scene.canvas.button(".pill", f"visit {side}", partial(self._go, node), t("compare-go")),
        )

    def _move(self, node: Node, t: Catalogue) -> str:
        game, seen = self.study.game, events_seen_by(self.seat, node.events)
        return game.artist.label(game.view(node.state, self.seat), node.move, seen, t, self.desk.aids).text

    def _name(self, node: Node, t: Catalogue) -> str:
        named = next((step.name for step in node.ancestry() if step.name and step.parent), None)
        move = self._move(node, t) if node.move else t("story-supposition" if node.parent else "moves-start")
        return t("compare-place", named=bool(named), name=t.own(named), move=move, number=node.depth)

    def _go(self, node: Node) -> None:
        self.shell.close()
        self.desk.pace.step_to(node)
