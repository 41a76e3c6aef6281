"""A class's answers to one question: in words, judged and counted."""

from __future__ import annotations

from collections.abc import Hashable, Iterable
from functools import cached_property
from random import Random
from typing import NamedTuple

from pizzabattle.classroom.room import Answer, Showing
from pizzabattle.engine.game import State
from pizzabattle.engine.notes import Note, Task
from pizzabattle.engine.tree import Node
from pizzabattle.i18n.text import Catalogue
from pizzabattle.study.study import Study
from pizzabattle.teaching.judging import judge_line
from pizzabattle.teaching.lines import play_while_legal
from pizzabattle.teaching.notes import learner_at, read_note
from pizzabattle.teaching.place import answer_to_pause
from pizzabattle.teaching.slides import move_words


class Count(NamedTuple):
    answer: Answer
    pupils: int
    right: bool


def poll_name(showing: Showing, study: Study) -> str:
    """By the moves that lead to it, since a new branch renumbers the steps."""
    way = (str(node.move or node.name) for node in showing.place.node(study).ancestry())
    return "\n".join([showing.id, str(showing.place.chapter), *way])


class Poll:
    """The question at a node: a task, or a plain "what would you do?". It never changes the study."""

    def __init__(self, study: Study, node: Node, live: bool = True) -> None:
        self.study, self.spec, self.game, self.node, self.live = study, study.spec, study.game, node, live
        self.task: Task | None = read_note(self.spec, node).task
        self.by_moves = not self.task or bool(self.task.goal)
        seat, deciding = learner_at(self.spec, node), self.game.to_move(node.state)
        self.seat = seat if self.task or seat in deciding or not deciding else deciding[0]

    @cached_property
    def _start(self) -> State:
        """A live class plays on a fresh deal of the seat's view, where no move turns up a teacher's card."""
        state = self.node.state
        return self.game.deal(self.game.view(state, self.seat), Random(0)) if self.live else state

    def table(self) -> Study:
        """What the question is answered on. It is the same for everyone."""
        aside = Study.at(self.spec, self._start)
        aside.put_note(aside.node, Note(seat=self.seat))
        return aside

    def _played(self, answer: Answer) -> Study:
        aside = self.table()
        play_while_legal(aside, answer)
        return aside

    def words(self, answer: Answer, t: Catalogue) -> str:
        if not self.by_moves:
            assert self.task
            choices = self.task.choices
            return t.own(choices[int(answer[0]) - 1]) if choices else answer[0].replace("-", "−")
        aside = self._played(answer)
        line = aside.chapter.start.main_line()[1:]
        own = [node for node in line if node.seat == self.seat]
        said = [move_words(aside, node, self.seat, t, by_chance=False) for node in own]
        return " › ".join(said + ["…"] * (len(line) < len(answer)))

    def _judged(self, answer: Answer) -> tuple[Hashable, bool]:
        """What the answer comes to, and whether it is right. The same moves in another order are one."""
        if self.task and not self.by_moves:
            return answer, int(answer[0]) in self.task.answers
        if not self.task:
            return answer, any(
                answer == (str(self.game.choice(n.move)),) for n in answer_to_pause(self.node) if n.move
            )
        aside = self._played(answer)
        mark = judge_line(self.spec, self.task, aside.chapter.start, aside.node)
        # An answer stops where the other side must reply, which may be short of the goal.
        best = tuple(
            str(self.game.choice(n.move)) for n in self.node.main_line()[1 : len(answer) + 1] if n.move
        )
        right = mark.right if mark else answer == best and self.seat not in aside.to_move
        return (tuple(sorted(answer)), right), right

    def tally(self, answers: Iterable[Answer]) -> list[Count]:
        """The most popular first."""
        given, counts = list(answers), dict[Hashable, Count]()
        for answer in dict.fromkeys(given):
            kind, right = self._judged(answer)
            count = counts.get(kind, Count(answer, 0, right))
            counts[kind] = count._replace(pupils=count.pupils + given.count(answer))
        return sorted(counts.values(), key=lambda count: -count.pupils)
