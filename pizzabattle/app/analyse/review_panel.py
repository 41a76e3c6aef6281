"""The Review tab: why a game ended as it did, where it turned, and one seat's mistakes."""

from __future__ import annotations

from functools import partial
from string import ascii_uppercase

from markupsafe import Markup

from pizzabattle.analysis.accounts import TurningPoint, account, turning_points
from pizzabattle.analysis.judging import Decision
from pizzabattle.analysis.review import Review, review, reviewed_line
from pizzabattle.app.analyse.advising import move_text, why
from pizzabattle.app.analyse.chart import chart
from pizzabattle.app.analyse.ledger import ledger, outcome
from pizzabattle.app.analyse.second_try import SecondTry, cost_in_words
from pizzabattle.app.board.analysis_board import AnalysisBoard
from pizzabattle.app.board.scene import scene_of
from pizzabattle.app.job import Job
from pizzabattle.app.practise.record import Record, own_puzzle
from pizzabattle.app.shell import Drawing, Shell
from pizzabattle.engine.errors import GameError
from pizzabattle.engine.game import View
from pizzabattle.engine.tree import Node
from pizzabattle.i18n.text import capital, phrase
from pizzabattle.render.canvas import Canvas
from pizzabattle.render.markup import el, glyph, join
from pizzabattle.render.scene import Scene
from pizzabattle.study.study import Study
from pizzabattle.teaching.puzzles.mistakes import can_be_marked, from_mistake

LISTED, PRACTISED = 3, 5


class ReviewPanel:
    name = "review"

    def __init__(
        self,
        board: AnalysisBoard,
        shell: Shell,
        job: Job[Review] | None = None,
        onward: Drawing = lambda canvas: None,
    ) -> None:
        self.board, self.shell, self.study = board, shell, board.study
        self.job: Job[Review] = job or Job(self.name, shell.runner)
        self.second_try: SecondTry | None = None
        self.whose: int | None = None
        self.whole_list = False
        self.onward = onward
        """What else the page offers to do with a finished game."""
        self._answered: set[int] = set()
        """The serials of the positions that have been tried again, whose answers may now be shown."""
        self._back_to: Node | None = None

    def update(self) -> None:
        if self.second_try and self.second_try.node not in self.study.node.path():
            self._end_try()
        if self.second_try:
            self.second_try.update()

    def draw(self, scene: Scene[View]) -> Markup:
        if self.second_try:
            return el(".advice", self.second_try.draw(scene, self._leave))
        return el(
            ".advice",
            self._review(scene, wide=False),
            tabindex=0,
            data_follow=self.name,
            data_keep=".finding",
        )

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
        whose = next(seat for seat in (self.whose, scene.cast.you, 0) if seat in self.board.seats) or 0
        if done.done < done.total:
            return join(chart(scene, done, line, study.node, self._go, whose, ()), status)
        accounts, turns = [account(done, seat) for seat in self.board.seats], turning_points(done, whose)

        def player(seat: int) -> Markup:
            accuracy = accounts[seat].accuracy
            figure = "–" if accuracy is None else f"{accuracy:.0%}"
            return join(el("span", capital(scene.name(seat))), " ", el("b", figure))

        players = {seat: player(seat) for seat in self.board.seats}
        choice = canvas.switch("whose", t("review-accuracy"), players, whose, partial(setattr, self, "whose"))
        larger = partial(self.shell.show, phrase("review-title"), self._dialog, ".widest")
        unknown = [*done.unknown.values()].count(whose)
        return join(
            el("p.finding", outcome(scene, accounts[whose], whose)),
            ledger(scene, accounts[whose], whose),
            el(".accuracies", el("span.cap", t("review-accuracy")), choice),
            bool(unknown) and el("p.soft", t("review-unknown", count=unknown)),
            chart(scene, done, line, study.node, self._go, whose, turns),
            self._mistakes(scene, done.costliest(whose), line),
            self._turns(scene, turns, line),
            el("details", el("summary", t("review-how")), el("p.basis", t("review-method"))),
            el(
                ".review-links",
                not wide and canvas.button(".link", "larger", larger, t("review-larger")),
                self.onward(canvas),
            ),
            status,
        )

    def _turns(self, scene: Scene[View], turns: list[TurningPoint], line: list[Node]) -> Markup:
        def row(letter: str, turn: TurningPoint) -> Markup:
            t, node = scene.t, line[turn.number]
            assert node.seat is not None
            where = scene.say("review-who", node.seat, number=turn.number)
            link = scene.canvas.button(".link", f"turning point {letter}", partial(self._go, node), where)
            swing = t("review-turn", before=f"{turn.before:.0%}", after=f"{turn.after:.0%}", cause=turn.cause)
            return el("li", el("p", el("b", letter), link), el("p", swing))

        title = el("summary", scene.t("review-turns", count=len(turns)))
        return join(
            bool(turns) and el("details", title, el("ol.candidates", map(row, ascii_uppercase, turns)))
        )

    def _mistakes(self, scene: Scene[View], mistakes: list[Decision], line: list[Node]) -> Markup:
        t, button = scene.t, scene.canvas.button
        worst = mistakes if self.whole_list else mistakes[:LISTED]
        rows = (self._row(scene, n, each, line[each.number - 1]) for n, each in enumerate(worst, 1))
        rest, show_rest = len(mistakes) - len(worst), partial(setattr, self, "whole_list", True)
        askable = [each for each in mistakes if can_be_marked(each)][:PRACTISED]
        practise = partial(self._practise, line, askable)
        folded = el(
            "details.mistakes",
            el("summary", t("review-mistakes", count=len(mistakes))),
            el("ol.candidates", rows),
            bool(rest) and button(".link", "more mistakes", show_rest, t("review-more", count=rest)),
            bool(askable)
            and "practise" in self.shell.host.pages
            and button(".pill.main", "practise mistakes", practise, t("mistake-practise")),
            # Whoever comes back from a second try wants the list that they left.
            open=self._back_to in line,
        )
        return join(bool(mistakes) and folded)

    def _row(self, scene: Scene[View], rank: int, decision: Decision, node: Node) -> Markup:
        t, button, number = scene.t, scene.canvas.button, decision.number
        text = move_text(self.study, node, decision.seat, decision.played.move, t)
        name = button(".link", f"see {number}", partial(self._go, node), text)
        when = el("span.soft", t("review-move", number=number))
        again = button(
            ".pill", f"try {number}", partial(self._try, node, decision), glyph("undo"), t("second-try-open")
        )
        words = [el("p.soft", cost_in_words(decision, t))]
        if node.serial in self._answered:
            fault = why(self.study, scene, decision.advice, decision.played)
            better = move_text(self.study, node, decision.seat, decision.best.move, t)
            words = [el("p", fault), *words, el("p", el("b", t("review-better", move=better)))]
        return el("li", el("p", el("b", f"{rank}."), name), words, el("p.ends", when, again))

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

    def _end_try(self) -> Node:
        """Gives the position that was tried."""
        ended, self.second_try = self.second_try, None
        assert ended
        if ended.tried or ended.told:
            self._answered.add(ended.node.serial)
        return ended.node

    def _leave(self) -> None:
        node = self._end_try()
        self.board.autoplay.step_to(next((child for child in node.children if child is self._back_to), node))
