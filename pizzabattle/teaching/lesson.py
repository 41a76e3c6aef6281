"""A lesson: a study whose every step can be taken by a learner alone."""

from __future__ import annotations

from pizzabattle.engine.errors import InvalidSetup, readable, unknown
from pizzabattle.i18n.text import UserText, phrase
from pizzabattle.study.study import Study
from pizzabattle.teaching.steps import outline


class Lesson:
    """Any study is a lesson: with notes and no tasks it is a walkthrough. Raises `InvalidSetup`."""

    def __init__(self, id: str, study: Study) -> None:
        self.id, self.study = id, study
        self.about = readable(study.document.about)
        if strangers := [rule for rule in self.about.teaches if rule not in study.game.rules]:
            raise InvalidSetup(*(unknown("rule", rule, study.game.rules) for rule in strangers))
        self.steps = outline(study).steps
        for step in self.steps:
            if step.task and step.task.goal and not step.solution:
                chapter = outline(study).numbers[step.node][0] + 1
                raise InvalidSetup(phrase("lesson-unsolved", chapter=chapter, move=step.node.depth))

    def __repr__(self) -> str:
        return f"<Lesson {self.id}: {len(self.steps)} steps>"

    @property
    def tasks(self) -> int:
        return sum(step.task is not None for step in self.steps)

    @property
    def title(self) -> UserText:
        return self.study.title or self.study.chapters[0].title or self.id.replace("-", " ")
