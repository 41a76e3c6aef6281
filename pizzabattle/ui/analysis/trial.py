"""Trying a decision again."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from threading import Event
from typing import Any

from markupsafe import Markup

from pizzabattle.analysis.review import judge
from pizzabattle.core.advice import Decision
from pizzabattle.core.markup import el, glyph, join
from pizzabattle.core.scene import Scene
from pizzabattle.core.text import capital
from pizzabattle.core.tree import Node
from pizzabattle.core.what_if import spread
from pizzabattle.ui.analysis.advising import move_text
from pizzabattle.ui.analysis.desk import Desk
from pizzabattle.ui.analysis.job import Job


class Trial:
    """The table goes back to `node`, as its player saw it, and the next move made there is judged."""

    def __init__(self, desk: Desk, node: Node, decision: Decision) -> None:
        self.desk, self.study, self.node, self.decision = desk, desk.study, node, decision
        self.job: Job[Decision | None] = Job()
        self.told = False
        self.begin()

    def begin(self) -> None:
        self.attempt: Any = None
        self.desk.pace.step_to(self.node)
        self.desk.hand_over(self.decision.seat)

    def hear(self, move: Any) -> None:
        game = self.study.game
        if self.study.node is self.node and game.mover(self.node.state, move) == self.decision.seat:
            self.attempt = move

    def draw(self, scene: Scene[Any], leave: Callable[[], object]) -> Markup:
        t, button, decision = scene.t, scene.canvas.button, self.decision
        task = el("p", t("trial-task", move=self._text(scene, decision.played.move)))
        answer = self.told and el(
            "p",
            el("b", t("trial-best", move=self._text(scene, decision.best.move))),
            " ",
            capital(t.say(decision.best.reason)),
        )
        away = self.study.node is not self.node
        return join(
            el("h3", t("trial-title", number=decision.number)),
            task,
            el("div", self._verdict(scene) if self.attempt and away else None, role="status"),
            answer,
            away and button(".pill.main", "try once more", self.begin, glyph("undo"), t("trial-again")),
            not self.told and button(".pill", "tell", partial(setattr, self, "told", True), t("trial-tell")),
            button(".pill.quiet", "leave trial", leave, t("trial-leave")),
        )

    def _verdict(self, scene: Scene[Any]) -> Markup:
        attempt, judged = self.attempt, self.decision
        # The review knows only single moves in one order, so any other is played out for itself.
        if not judged.accepts(attempt) and str(attempt) != str(judged.played.move):

            def results(stop: Event) -> Any:
                yield judge(self.study.game, self.node.state, attempt, stop=stop)

            if not (fresh := self.job.look(attempt, results, lambda: self.attempt is attempt)):
                return join(self.job.status(scene.canvas, "trial"))
            judged = fresh
        move = self._text(scene, attempt)
        if judged.accepts(attempt):
            best = str(attempt) == str(judged.best.move)
            return el("p.finding.accepted", glyph("tick"), scene.t("trial-right", move=move, best=best))
        return el("p.finding", scene.t("trial-wrong", move=move, cost=spread(judged.cost.win, -100)))

    def _text(self, scene: Scene[Any], move: Any) -> str:
        return move_text(self.study, self.node, self.decision.seat, move, scene.t)
