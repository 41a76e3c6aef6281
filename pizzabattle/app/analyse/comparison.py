"""Two branches side by side: where each ends, and the chances there."""

from __future__ import annotations

from functools import partial

from markupsafe import Markup

from pizzabattle.ai.advice import Advice, Line
from pizzabattle.app.analyse.advising import Adviser, assumed, basis, progress
from pizzabattle.app.board.analysis_board import AnalysisBoard
from pizzabattle.app.board.scene import scene_of
from pizzabattle.app.job import Answer
from pizzabattle.app.shell import Shell
from pizzabattle.engine.game import View
from pizzabattle.engine.secrets import ONLOOKER, events_seen_by
from pizzabattle.engine.tree import Node
from pizzabattle.i18n.text import Catalogue, phrase
from pizzabattle.render.canvas import Canvas, Values
from pizzabattle.render.fields import select
from pizzabattle.render.markup import el, join
from pizzabattle.render.scene import Scene
from pizzabattle.render.what_if import spread, win_bar

SIDES = ("A", "B")
LAST_MOVES = 6


class Comparison:
    def __init__(self, board: AnalysisBoard, shell: Shell) -> None:
        self.board, self.shell, self.study = board, shell, board.study
        self.advisers = {side: Adviser(self.study, shell.runner, f"branch {side}") for side in SIDES}
        self.chosen: dict[str, Node] = {}
        self.seat = 0

    def places(self) -> list[Node]:
        """The end of each branch, each fork, and the position on the table, the newest first."""
        found, waiting = [], [self.study.chapter.start]
        while waiting:
            waiting += (branches := self.board.branches(node := waiting.pop()))
            if len(branches) != 1 or node is self.study.node or branches[0].is_supposition:
                found.append((bool(branches), -node.serial, node))
        return [node for *_, node in sorted(found)]

    def open(self) -> None:
        here, places = self.study.node, self.places()
        first = places[0] if self.board.branches(here) else here
        self.chosen = dict(
            zip(SIDES, (first, next(node for node in places if node is not first)), strict=True)
        )
        self.seat = self.board.near
        self.shell.show(phrase("compare-title"), self._dialog, ".wide")

    def _dialog(self, canvas: Canvas) -> Markup:
        scene, t = scene_of(canvas, self.board, self.shell), canvas.t
        # The comparison is made from one seat's view, which the table may be hiding.
        if self.board.viewer == ONLOOKER:
            ask = partial(self.board.hand_over, self.seat)
            show = canvas.button(".pill", f"compare as {self.seat}", ask, scene.say("show-hand", self.seat))
            return join(el("p", t("compare-hidden")), el(".buttons", show))
        places = {str(node.serial): node for node in self.places()}
        names = {key: self._name(node, t) for key, node in places.items()}
        answers = [self.advisers[side].ask(self.seat, self.chosen[side], only=(Line(),)) for side in SIDES]
        advice = [answer.latest for answer in answers]

        def choose(values: Values) -> None:
            self.chosen |= {side: places[values[side]] for side in SIDES if values.get(side) in places}

        columns = (self._column(scene, side, names, each) for side, each in zip(SIDES, answers, strict=True))
        return join(
            assumed(advice[0], t) or assumed(advice[1], t),
            self._verdict(scene, *advice),
            el(".two-branches", columns, canvas.on_change("branches", choose)),
            basis(advice[0], t),
        )

    def _verdict(self, scene: Scene[View], a: Advice | None, b: Advice | None) -> Markup | None:
        if not (a and b and a.candidates and b.candidates):
            return None
        win, margin = a.best.win - b.best.win, a.best.margin - b.best.margin
        sign = -1 if win.value < 0 else 1
        facts = {"win": spread(win, 100 * sign), "margin": spread(margin, sign), "clear": win.clear}
        return el("p.finding", scene.say("compare-verdict", self.seat, side=SIDES[sign < 0], **facts))

    def _column(self, scene: Scene[View], side: str, names: dict[str, str], answer: Answer[Advice]) -> Markup:
        node, game, t, advice = self.chosen[side], self.study.game, scene.t, answer.latest
        shared = set(self.chosen[SIDES[side == SIDES[0]]].ancestry())
        own = [step for step in node.ancestry() if step not in shared and step.move][:LAST_MOVES]
        view = game.mark_invented(game.view(node.state, self.seat), [*node.ancestry()][::-1])
        view, _ = self.board.remembered(node, view)
        return el(
            "section",
            select(t("compare-branch", side=side), side, names, str(node.serial)),
            node.supposition and el("p.taken-for-fact", t("compare-supposed")),
            win_bar(scene, advice.best.win, advice.best.margin) if advice and advice.candidates else None,
            progress(scene.canvas, answer),
            self.study.spec.artist.standing(scene, view),
            el("ol", (el("li", self._move(step, t)) for step in reversed(own))),
            scene.canvas.button(".pill", f"visit {side}", partial(self._go, node), t("compare-go")),
        )

    def _move(self, node: Node, t: Catalogue) -> str:
        game, seen = self.study.game, events_seen_by(self.seat, node.events)
        assert node.move
        return self.study.spec.artist.label(
            game.view(node.state, self.seat), node.move, seen, t, self.board.seating.aids
        ).text

    def _name(self, node: Node, t: Catalogue) -> str:
        named = next((step.name for step in node.ancestry() if step.name and step.parent), None)
        move = self._move(node, t) if node.move else t("story-supposition" if node.parent else "moves-start")
        return t("compare-place", named=bool(named), name=t.own(named), move=move, number=node.depth)

    def _go(self, node: Node) -> None:
        self.shell.close()
        self.board.autoplay.step_to(node)
