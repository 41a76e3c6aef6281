"""Trying a decision again."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from markupsafe import Markup
from msgspec.structs import replace

from pizzabattle.ai.advice import Line, tenths
from pizzabattle.analysis.judging import Decision, judge
from pizzabattle.app.analyse.advising import move_text, why
from pizzabattle.app.board.analysis_board import AnalysisBoard
from pizzabattle.app.job import Job
from pizzabattle.engine.game import Move, View
from pizzabattle.engine.tree import Node
from pizzabattle.i18n.text import Catalogue
from pizzabattle.render.markup import el, glyph, join
from pizzabattle.render.scene import Scene


def cost_in_words(decision: Decision, t: Catalogue) -> str:
    win, margin = decision.cost.win, decision.cost.margin
    figures = {"win": round(100 * win.value), "points": tenths(margin.value)}
    what = "points" if win.value < 0.01 else "both" if margin.value >= 0.05 else "win"
    exact = decision.best.exact and decision.played.exact
    return t("review-cost-exact" if exact else "review-cost-sampled", what=what, **figures)


class SecondTry:
    """The table goes back to `node`, as its player saw it, and the next move made there is judged."""

    def __init__(self, board: AnalysisBoard, node: Node, decision: Decision) -> None:
        self.board, self.study, self.node, self.decision = board, board.study, node, decision
        self.job: Job[Decision | None] = Job("second try", board.runner)
        self.told = self.tried = False
        self.begin()

    def begin(self) -> None:
        self.attempt: Move | None = None
        self.board.autoplay.step_to(self.node)
        self.board.reseat(self.board.showing(self.decision.seat))

    def update(self) -> None:
        """The move may have been made on any table of the study."""
        here = self.study.node
        before = here.parent.parent if here.parent and here.parent.is_supposition else here.parent
        if before is self.node and here.move and here.seat == self.decision.seat:
            self.attempt, self.tried = self.study.game.choice(here.move), True

    def draw(self, scene: Scene[View], leave: Callable[[], object]) -> Markup:
        t, button, decision = scene.t, scene.canvas.button, self.decision
        task = el("p", t("second-try-task", move=self._text(scene, decision.played.move)))
        answer = self.told and el(
            "p",
            el("b", t("second-try-best", move=self._text(scene, decision.best.move))),
            " ",
            why(self.study, scene, decision.advice, decision.best),
        )
        away = self.study.node is not self.node
        return join(
            el("h3", t("second-try-title", number=decision.number)),
            task,
            el("div", self._verdict(scene, self.attempt) if self.attempt and away else None, role="status"),
            answer,
            away and button(".pill.main", "try once more", self.begin, glyph("undo"), t("second-try-again")),
            not self.told
            and button(".pill", "tell", partial(setattr, self, "told", True), t("second-try-tell")),
            button(".pill.quiet", "leave second try", leave, t("second-try-leave")),
        )

    def _verdict(self, scene: Scene[View], attempt: Move) -> Markup:
        advice = self.decision.advice
        if any(each.move == attempt for each in advice.candidates):
            judged = replace(self.decision, played=advice.candidate(attempt))
        else:  # Such as two toppings in one move, which the review had no cause to value.
            work = partial(judge, self.study.spec, self.node.state, attempt)
            answer = self.job.ask(str(attempt), work, lambda: self.attempt is attempt)
            if not answer.latest:
                return join(answer.status(scene.canvas))
            judged = answer.latest
        move = self._text(scene, attempt)
        if (verdict := judged.verdict) == "mistake":
            fault = why(self.study, scene, judged.advice, judged.played)
            words = [scene.t("second-try-mistake", move=move), fault, cost_in_words(judged, scene.t)]
            if not judged.played.exact:  # The win bar counts the cards that the try turned up.
                words.append(scene.t("second-try-all-deals"))
            return el("p.finding.verdict", ((each, " ") for each in words))
        return el("p.finding.verdict.accepted", glyph("tick"), scene.t(f"second-try-{verdict}", move=move))

    def _text(self, scene: Scene[View], move: Move | Line) -> str:
        return move_text(self.study, self.node, self.decision.seat, move, scene.t)
