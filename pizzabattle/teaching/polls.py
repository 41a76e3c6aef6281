"""A class's answers to one question: in words, judged and counted."""

from __future__ import annotations

from collections.abc import Hashable, Iterable
from contextlib import suppress
from typing import NamedTuple

from pizzabattle.core.errors import GameError
from pizzabattle.core.study import Study
from pizzabattle.core.text import Catalogue
from pizzabattle.core.tree import Chapter, Node
from pizzabattle.teaching.judging import judge_line
from pizzabattle.teaching.notes import Task, learner_at, read_note
from pizzabattle.teaching.room import Answer, Showing
from pizzabattle.teaching.slides import move_words


class Count(NamedTuple):
    answer: Answer
    pupils: int
    right: bool


def poll_name(showing: Showing, study: Study) -> str:
    """By the moves that lead to it, since a new branch renumbers the steps."""
    way = (str(node.move or node.name) for node in showing.place.node(study).ancestry())
    return "\n".join([showing.id, str(showing.place.chapter), *way])


def moves_since(study: Study, start: Node, seat: int | None = None) -> Answer:
    """The choices from `start` to what is on the table: everyone's, or one seat's."""
    line = [node for node in study.node.ancestry() if node.depth > start.depth and node.move is not None]
    return tuple(str(study.game.choice(node.move)) for node in line[::-1] if seat in (None, node.seat))


def play_while_legal(study: Study, moves: Iterable[str]) -> None:
    """A line from a table whose unseen cards lay otherwise may break off on this one."""
    with suppress(GameError):
        study.play(*moves)


class Poll:
    """The question at a node: a task, or a plain "what would you do?". It never changes the study."""

    def __init__(self, study: Study, node: Node) -> None:
        self.study, self.game, self.node = study, study.game, node
        self.task: Task | None = read_note(self.game, node).task
        self.by_moves = not self.task or bool(self.task.goal)
        seat, deciding = learner_at(self.game, node), self.game.to_move(node.state)
        self.seat = seat if self.task or seat in deciding or not deciding else deciding[0]

    def _played(self, answer: Answer) -> Study:
        aside = Study(self.game, [Chapter(self.node.state)], self.study.seed)
        aside.node.extra = {"seat": self.seat}
        play_while_legal(aside, answer)
        return aside

    def words(self, answer: Answer, t: Catalogue) -> str:
        if not self.by_moves:
            assert self.task
            choices = self.task.choices
            return t.own(choices[int(answer[0]) - 1]) if choices else answer[0].replace("-", "−")
        aside = self._played(answer)
        line = aside.chapter.start.main_line()[1:]
        said = [move_words(aside, node, self.seat, t) for node in line if node.seat == self.seat]
        return " › ".join(said + ["…"] * (len(line) < len(answer)))

    def _judged(self, answer: Answer) -> tuple[Hashable, bool]:
        """What the answer comes to, and whether it is right. The same moves in another order are one."""
        if self.task and not self.by_moves:
            return answer, int(answer[0]) in self.task.answers
        if not self.task:
            return answer, any(answer == (str(self.game.choice(n.move)),) for n in self.node.main_line()[1:2])
        aside = self._played(answer)
        mark = judge_line(self.game, self.task, aside.chapter.start, aside.node)
        # An answer stops where the other side must reply, which may be short of the goal.
        best = tuple(str(self.game.choice(n.move)) for n in self.node.main_line()[1 : len(answer) + 1])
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
