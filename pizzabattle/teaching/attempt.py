"""One learner going through one lesson, on a copy of its study."""

from __future__ import annotations

from msgspec import Struct

from pizzabattle.ai.computers import USUAL
from pizzabattle.engine.game import Move, look_alike
from pizzabattle.engine.notes import Task
from pizzabattle.engine.tree import Node
from pizzabattle.i18n.text import UserText
from pizzabattle.study.study import Study
from pizzabattle.teaching.judging import Mark, judge_answer
from pizzabattle.teaching.lesson import Lesson
from pizzabattle.teaching.lines import moves_since, play_while_legal
from pizzabattle.teaching.notes import read_note, setting_at
from pizzabattle.teaching.step_tries import StepTries
from pizzabattle.teaching.steps import Step


class Bookmark(Struct, frozen=True):
    """A learner's place."""

    lesson: str
    step: int
    solved: frozenset[int]
    helped: frozenset[int]
    moves: tuple[str, ...]
    answer: int | None = None
    """To a question that has one try."""


class Attempt:
    """The learner calls `play` or `answer`. While `moving`, each `tick` plays a move that is not theirs."""

    def __init__(self, lesson: Lesson, table: Study | None = None, marked: bool = False) -> None:
        """The copy is put on `table`, if there is one, so that its other widgets follow.

        In work that will be `marked`, there is no help with a task before the first try at it.
        """
        study = lesson.study.copy()
        if table:
            table.open(study.document)
        self.lesson = Lesson(lesson.id, table or study)
        self.study, self.steps = self.lesson.study, self.lesson.steps
        self.spec, self.game = self.study.spec, self.study.game
        self.solved: set[int] = set()
        self.helped: set[int] = set()
        """The steps at which the learner failed a try or took a hint."""
        self.first_tries: dict[int, tuple[str, ...]] = {}
        """For each task's step, the first moves or answer that were judged."""
        self.finished, self.marked, self.puzzle = False, marked, lesson.about.puzzle
        self.tries = 0
        """Grows whenever the table is set afresh."""
        self.went_back: Node | None = None
        """Where the lesson has returned to, in order to take another line."""
        self._script: list[Node] = []
        """The moves still to be shown, the last first."""
        self._turn_to(0)

    @property
    def step(self) -> Step:
        return self.steps[self.index]

    @property
    def seat(self) -> int:
        return self.step.seat

    @property
    def score(self) -> tuple[int, int]:
        """How many tasks were right at the first try, and how many there are."""
        return len(self.solved - self.helped), self.lesson.tasks

    @property
    def bookmark(self) -> Bookmark:
        """A try that has been marked starts again, unless it was the only one."""
        settled = self.mark or self.shown or self.arriving
        moves = () if settled else moves_since(self.study, self.step.node)
        answer = self.given if self._one_try and not self.shown else None
        solved, helped = frozenset(self.solved), frozenset(self.helped)
        return Bookmark(self.lesson.id, self.index, solved, helped, moves, answer)

    def resume(self, bookmark: Bookmark) -> None:
        """A lesson that has lost the step starts afresh."""
        if 0 <= bookmark.step < len(self.steps):
            tasks = {index for index, step in enumerate(self.steps) if step.task}
            self.solved, self.helped = tasks & bookmark.solved, tasks & bookmark.helped
            self._turn_to(bookmark.step)
            play_while_legal(self.study, bookmark.moves)
            if bookmark.answer is not None and self._one_try and self.step.task:
                self.answer(bookmark.answer)

    # From step to step

    @property
    def may_go_on(self) -> bool:
        if self.step.pause:
            return not self.moving and not self._trying
        if self.puzzle:
            return self.mark is not None or (self.index in self.first_tries and not self.moving)
        return not self.moving and (self.step.task is None or self.index in self.solved)

    def go_on(self) -> None:
        """Go to the next step, by way of the moves that lead to it."""
        if self.index + 1 == len(self.steps):
            self.finished = True
            return
        met = self.step.solution if self.step.task else ()
        left = met[-1] if met else self.step.node
        here = self.study.node if met and self.mark else left
        self._turn_to(self.index + 1)
        way, behind = list(self.step.node.ancestry()), set(left.ancestry())
        if fork := next((node for node in way if node in behind), None):
            self.study.go_to(fork)
            self.since, self._script = fork, way[: way.index(fork)]
            self.went_back = None if fork is left else fork
            self.changed_line = fork is left and not look_alike(self.game, here.state, left.state)

    def go_back(self) -> None:
        self._turn_to(max(self.index - 1, 0))

    def _turn_to(self, index: int) -> None:
        self.index, self.hints = index, 0
        self._trial = StepTries(self.study, self.step)
        self.retry()

    def retry(self) -> None:
        self.tries += 1
        self.mark: Mark | None = None
        self.given: int | None = None
        """The last answer to a question."""
        self.shown = self.changed_line = False
        self.went_back = None
        self.since = self.step.node
        """The moves after this node are news to the learner."""
        self._script = []
        self.study.go_to(self.step.node)

    def start_over(self) -> None:
        """A puzzle's try that is given up halfway was still the first."""
        if self.puzzle:
            self.helped.add(self.index)
        self.retry()

    # The task

    @property
    def arriving(self) -> bool:
        """The moves that lead to this step are still being shown."""
        return bool(self._script) and not (self.shown or self.mark)

    @property
    def settled(self) -> bool:
        """Nothing more is asked here. A puzzle's question has one try, since its answer is then shown."""
        return self.mark is not None and (self.mark.right or self._one_try)

    @property
    def _one_try(self) -> bool:
        return bool(self.puzzle) and not self.step.by_moves

    @property
    def may_be_helped(self) -> bool:
        return not self.marked or self.index in self.first_tries

    @property
    def committed(self) -> bool:
        """A first try that will be marked is under way, and cannot be taken back."""
        begun = self.study.node is not self.step.node and not self.arriving
        return begun and bool(self.step.task) and not self.may_be_helped

    @property
    def deciding(self) -> bool:
        """The table waits for the learner's move."""
        return self._trying and not self.moving

    @property
    def _trying(self) -> bool:
        return self.step.by_moves and self.mark is None and bool(self.game.to_move(self.step.node.state))

    @property
    def _task(self) -> Task:
        assert self.step.task
        return self.step.task

    def answer(self, answer: int) -> None:
        self.given = answer
        self._record(judge_answer(self._task, answer))
        if self._one_try:
            self._script = self.step.node.main_line()[:0:-1]

    def play(self, move: Move) -> None:
        self.since, self.changed_line = self.study.node, False
        self.study.play(move)
        self._judge()
        if (self.marked or self.puzzle) and self.moving and self.index not in self.first_tries:
            self._count_ahead()

    def _count_ahead(self) -> None:
        """A try that the replies will decide counts now, since the learner may not stay to watch them."""
        here = self.study.node
        with self.study.changing():
            self._trial.play()
            if mark := self._trial.mark:
                self._count(mark)
            self.study.go_to(here)

    def hint(self) -> None:
        """Give one more hint. The one after the teacher's last is the solution."""
        self.hints += 1
        self.helped.add(self.index)
        if self._one_try and self.hints > len(self._task.hints):
            self.answer(self._task.answers[0])
            self.shown = True

    def show_solution(self) -> None:
        self.retry()
        self.helped.add(self.index)
        self.shown, self._script = True, list(reversed(self.step.solution))
        if not self._script:  # A pause with no move after it.
            self.mark = Mark(True)

    def suggestion(self) -> Move:
        """The teacher's move while the learner is on the teacher's line, and otherwise the computer's."""
        node = self.study.node
        if node in (self.step.node, *self.step.solution[:-1]) and (move := node.children[0].move):
            return self.game.choice(move)
        return self.study.ask(USUAL, node, self.seat)

    def _judge(self) -> None:
        if self._trying and (mark := self._trial.mark):
            self._record(mark)

    def _record(self, mark: Mark) -> None:
        self.mark = mark
        self._count(mark)

    def _count(self, mark: Mark) -> None:
        if self.step.task:
            given = moves_since(self.study, self.step.node) if self.step.by_moves else (str(self.given),)
            self.first_tries.setdefault(self.index, given)
        if self.step.task and self.index not in self.solved:
            (self.solved if mark.right else self.helped).add(self.index)

    # The moves that play themselves

    @property
    def moving(self) -> bool:
        return bool(self._script) or (self._trying and not self._trial.learners_turn)

    def tick(self) -> None:
        arriving = self.arriving
        if self._script:
            self.study.go_to(self._script.pop())
        else:
            self._trial.reply()
        if not arriving:
            self._judge()

    # What to show

    @property
    def lit(self) -> frozenset[str]:
        if self.arriving or (self.mark and self.step.by_moves):
            return frozenset()
        return frozenset(read_note(self.spec, self.study.node).lit)

    @property
    def untaught(self) -> frozenset[str]:
        covered = self.step.task.covered if self.step.task and not self.settled else ()
        return setting_at(self.spec, self.study.node).untaught.union(covered)

    @property
    def tip(self) -> UserText | None:
        """Words for the decision at hand: the teacher's comment on this very move, or a tip for its kind."""
        node, offer = self.study.node, self.spec.syllabus
        if not (self.deciding and offer and self.step.task):
            return None
        if node is not self.step.node and node.comment:
            return node.comment
        return self._task.tips.get(offer.moment(self.game.view(node.state, self.seat), self.seat))
