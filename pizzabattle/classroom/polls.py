"""A class's answers to one question: in words, judged and counted."""

from __future__ import annotations

from collections.abc import Hashable, Mapping
from functools import cached_property
from hashlib import sha256
from typing import NamedTuple

import msgspec

from pizzabattle.classroom.room import Answer
from pizzabattle.engine.tree import Node
from pizzabattle.i18n.text import Catalogue
from pizzabattle.study.study import Study
from pizzabattle.teaching.answers import answer_words
from pizzabattle.teaching.judging import Mark, judge_answer
from pizzabattle.teaching.presenting.place import Place
from pizzabattle.teaching.presenting.slides import line_words
from pizzabattle.teaching.step_tries import StepTries
from pizzabattle.teaching.steps import outline


class Count(NamedTuple):
    answer: Answer
    pupils: int
    right: bool


class Poll:
    """The question at a node. It never changes the study."""

    def __init__(self, study: Study, node: Node) -> None:
        self.study, self.node, self.step = study, node, outline(study).at[node]
        self.place = Place(*outline(study).numbers[node])
        self._marks: dict[Answer, Mark | None] = {}

    @cached_property
    def name(self) -> str:
        """The same whenever this question is asked, though the rest of its walkthrough may have changed."""
        study, task = self.study, self.step.task
        *way, start = self.node.ancestry()
        moves = [str(node.move or node.name) for node in way]
        asked = task and (task.prompt, task.choices, task.goal)
        facts = study.title, self.place.chapter, study.game.write(start.state), moves, self.step.seat, asked
        return sha256(msgspec.json.encode(facts)).hexdigest()

    def trial(self) -> StepTries:
        """A table to answer on. It has the teacher's cards, as the question may tell where they lie."""
        copy = self.study.copy()
        copy.go_to(self.place.node(copy))
        return StepTries(copy, outline(copy).at[copy.node])

    @cached_property
    def _judge(self) -> StepTries:
        return self.trial()

    def words(self, answer: Answer, t: Catalogue) -> str:
        if (task := self.step.task) and not task.goal:
            return answer_words(task, int(answer[0]), t)
        self._judge.replay(answer)
        study = self._judge.study
        line = [node for node in study.node.ancestry() if node.depth > self.node.depth]
        return " › ".join(line_words(study, line[::-1], self.step.seat, t))

    def mark(self, answer: Answer) -> Mark | None:
        """None while its pupil is still playing."""
        if (task := self.step.task) and not task.goal:
            return judge_answer(task, int(answer[0]))
        if answer not in self._marks:
            self._judge.replay(answer)
            self._marks[answer] = self._judge.mark
        return self._marks[answer]

    def tally(self, answers: Mapping[Answer, int]) -> list[Count]:
        """The finished answers, the most popular first.

        The same moves in another order are one answer, if they end alike.
        """
        counts = dict[Hashable, Count]()
        for answer, pupils in answers.items():
            if mark := self.mark(answer):
                count = counts.get(kind := (tuple(sorted(answer)), mark.right), Count(answer, 0, mark.right))
                counts[kind] = count._replace(pupils=count.pupils + pupils)
        return sorted(counts.values(), key=lambda count: -count.pupils)


def poll_at(study: Study, place: Place, last: Poll | None) -> Poll | None:
    """The question that is being asked or answered, if any. `last` is used again if it is that one."""
    node = place.node(study)
    if place.turning or not outline(study).at[node].asks:
        return None
    return last if last and last.node is node else Poll(study, node)
