"""A lesson: a study, checked, and the places on its main lines where a learner stops."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from pizzabattle.engine.errors import GameError, InvalidSetup, readable, unknown
from pizzabattle.engine.notes import Note, Task
from pizzabattle.engine.tree import Chapter, Node
from pizzabattle.i18n.text import UserText, phrase
from pizzabattle.spec.game_spec import AnySpec
from pizzabattle.study.study import Study
from pizzabattle.teaching.judging import solution
from pizzabattle.teaching.notes import read_note


class Step(NamedTuple):
    """A place with a comment, a highlight or a task, or else the end of a chapter."""

    node: Node
    note: Note
    solution: tuple[Node, ...] = ()
    """For a goal, the teacher's moves."""

    @property
    def task(self) -> Task | None:
        return self.note.task


class Lesson:
    """Any study is a lesson: with notes and no tasks it is a walkthrough. Raises `InvalidSetup`."""

    def __init__(self, id: str, study: Study) -> None:
        self.id, self.study = id, study
        self.about = readable(study.document.about)
        if strangers := [rule for rule in self.about.teaches if rule not in study.game.rules]:
            raise InvalidSetup(*(unknown("rule", rule, study.game.rules) for rule in strangers))
        self.steps = [
            step
            for number, chapter in enumerate(study.chapters, 1)
            for step in _steps(study.spec, chapter, number)
        ]

    def __repr__(self) -> str:
        return f"<Lesson {self.id}: {len(self.steps)} steps>"

    @property
    def tasks(self) -> int:
        return sum(step.task is not None for step in self.steps)

    @property
    def title(self) -> UserText:
        return self.study.title or self.study.chapters[0].title or self.id.replace("-", " ")


def _steps(spec: AnySpec, chapter: Chapter, number: int) -> Iterator[Step]:
    notes = {}
    for node in chapter.start.walk():
        try:
            notes[node] = read_note(spec, node)
        except GameError as error:
            place = phrase("lesson-in-note", chapter=number, move=node.depth)
            raise InvalidSetup(place, *error.causes) from None
    line, solved_at = chapter.start.main_line(), -1
    for node in line:
        note = notes[node]
        if node.depth < solved_at:
            # Comments within a solution guide whoever follows it, but a task there could never be set.
            if note.task:
                raise InvalidSetup(phrase("lesson-task-in-solution", chapter=number, move=node.depth))
        elif note.task and note.task.goal:
            if not (moves := solution(spec, note.task, node)):
                raise InvalidSetup(phrase("lesson-unsolved", chapter=number, move=node.depth))
            solved_at = moves[-1].depth
            yield Step(node, note, tuple(moves))
        elif (
            node.comment or note.lit or note.task or (node in (line[0], line[-1]) and node.depth > solved_at)
        ):
            yield Step(node, note)
