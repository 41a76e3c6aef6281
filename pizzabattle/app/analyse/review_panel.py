"""The Review tab: the chart of a game, and its costliest decisions."""

from __future__ import annotations

from collections import Counter
from functools import partial

from markupsafe import Markup

from pizzabattle.analysis.judging import Decision
from pizzabattle.analysis.reasons import reason
from pizzabattle.analysis.review import Review, review, reviewed_line
from pizzabattle.app.analyse.advising import move_text
from pizzabattle.app.analyse.chart import chart
from pizzabattle.app.analyse.second_try import SecondTry, cost_in_words
from pizzabattle.app.board.analysis_board import AnalysisBoard
from pizzabattle.app.board.scene import scene_of
from pizzabattle.app.job import Job
from pizzabattle.app.practise.record import Record, own_puzzle
from pizzabattle.app.shell import Shell
from pizzabattle.engine.errors import GameError
from pizzabattle.engine.game import View
from pizzabattle.engine.tree import Node
from pizzabattle.i18n.text import capital, phrase
from pizzabattle.render.canvas import Canvas
from pizzabattle.render.markup import el, glyph, join, mark
from pizzabattle.render.scene import Scene
from pizzabattle.study.study import Study
from pizzabattle.teaching.puzzles.mistakes import can_be_marked, from_mistake

LISTED, PRACTISED = 3, 5
EVERYONE = -1


class ReviewPanel:
    name = "review"

    def __init__(self, board: AnalysisBoard, shell: Shell) -> None:
        self.board, self.shell, self.study = board, shell, board.study
        self.job: Job[Review] = Job(self.name, shell.runner)
        self.second_try: SecondTry | None = None
        self.whose: int | None = None
        self.whole_list = False
        self._back_to: Node | None = None

    def update(self) -> None:
        if self.second_try and self.second_try.node not in self.study.chapter.start.walk():
            self.second_try = None
        if self.second_try:
            self.second_try.update()

    def draw(self, scene: Scene[View]) -> Markup:
        if self.second_try:
            return el(".advice", self.second_try.draw(scene, self._leave))
        return el(".advice", self._review(scene, wide=False), tabindex=0)

    def _review(self, scene: Scene[View], wide: bool) -> Markup:
        t, canvas, study = scene.t, scene.canvas, self.study
        try:
            line = reviewed_line(study)
        except GameError as error:
            return el("p.soft", error.tell(t))
        chapter, work = study.chapter, partial(review, study.spec, line)
        answer = self.job.ask(line[-1], work, lambda: study.chapter is chapter)
        done = answer.latest
        status = answer.status(canvas, done.done / done.total if done else 0, bool(done and done.compiling))
        if not done or not done.chances:
            return join(status)
        whose = next(seat for seat in (self.whose, scene.cast.you, EVERYONE) if seat is not None)
        whose = whose if whose in self.board.seats else EVERYONE
        mistakes = done.costliest(asked := None if whose == EVERYONE else whose)
        worst = mistakes if self.whole_list else mistakes[:LISTED]
        seats = {EVERYONE: t("review-everyone")} | {s: capital(scene.name(s)) for s in self.board.seats}
        larger = partial(self.shell.show, phrase("review-title"), self._dialog, ".widest")
        verdicts = Counter(each.verdict for each in done.made_by(asked))
        counts = {verdict: verdicts[verdict] for verdict in ("mistake", "sound", "unclear")}
        finding = done.done == done.total and el("p.finding", t("review-finding", **counts))
        unknown = sum(asked in (None, line[number].seat) for number in done.unknown)
        rest, show_rest = len(mistakes) - len(worst), partial(setattr, self, "whole_list", True)
        askable = [each for each in mistakes if can_be_marked(each)][:PRACTISED]
        practise = partial(self._practise, line, askable)
        return join(
            finding,
            bool(unknown) and el("p.soft", t("review-unknown", count=unknown)),
            chart(scene, done, line, study.node, self._go, [each.number for each in worst[:LISTED]]),
            not wide and canvas.button(".link", "larger", larger, t("review-larger")),
            status,
            el("h4.cap", t("review-costliest")),
            canvas.switch("whose", t("review-costliest"), seats, whose, partial(setattr, self, "whose")),
            el(
                "ol.candidates",
                (self._row(scene, n, each, line[each.number - 1]) for n, each in enumerate(worst, 1)),
            ),
            bool(rest) and canvas.button(".link", "more mistakes", show_rest, t("review-more", count=rest)),
            finding
            and bool(askable)
            and "practise" in self.shell.host.pages
            and canvas.button(".pill.main", "practise mistakes", practise, t("mistake-practise")),
            el("p.basis", t("review-basis")),
        )

    def _row(self, scene: Scene[View], rank: int, decision: Decision, node: Node) -> Markup:
        t, button, number = scene.t, scene.canvas.button, decision.number
        text = move_text(self.study, node, decision.seat, decision.played.move, t)
        who = el("span.soft", mark(decision.seat), " ", scene.say("review-who", decision.seat, number=number))
        better = move_text(self.study, node, decision.seat, decision.best.move, t)
        fault = capital(t.say(reason(self.study.spec.strategy, decision.advice, decision.played)))
        why = el("p", fault, " ", el("b", t("review-better", move=better)))
        cost = cost_in_words(decision, t)
        again = button(
            ".pill", f"try {number}", partial(self._try, node, decision), glyph("undo"), t("second-try-open")
        )
        name = button(".link", f"see {number}", partial(self._go, node), text)
        return el("li", el("p", el("b", f"{rank}."), name), why, el("p.soft", cost), el("p.ends", who, again))

    def _practise(self, line: list[Node], mistakes: list[Decision]) -> None:
        def puzzle(decision: Decision) -> Study:
            node = line[decision.number - 1]
            name = partial(move_text, self.study, node, decision.seat)
            return from_mistake(self.study.spec, node.state, decision, name)

        puzzles = [own_puzzle(puzzle(each)) for each in mistakes]
        Record(self.shell.storage, self.study.spec).add_own(puzzles)
        self.shell.go(f"practise/{puzzles[0].id}")

    def _dialog(self, canvas: Canvas) -> Markup:
        return self._review(scene_of(canvas, self.board, self.shell), wide=True)

    def _go(self, node: Node) -> None:
        self.shell.close()
        self.board.autoplay.step_to(node)

    def _try(self, node: Node, decision: Decision) -> None:
        self.shell.close()
        self._back_to = next(iter(node.onward()), None)
        self.second_try = SecondTry(self.board, node, decision)

    def _leave(self) -> None:
        assert self.second_try
        node, self.second_try = self.second_try.node, None
        self.board.autoplay.step_to(next((child for child in node.children if child is self._back_to), node))
