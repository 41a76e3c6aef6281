"""A lesson: a study whose every step can be taken by a learner alone."""

from __future__ import annotations

import re
from functools import cached_property
from zlib import crc32

import msgspec

from pizzabattle.engine.errors import InvalidSetup, readable, unknown
from pizzabattle.engine.secrets import ONLOOKER
from pizzabattle.i18n.text import UserText, in_every_language, phrase
from pizzabattle.study.study import Study
from pizzabattle.teaching.steps import outline

_NAMELESS = re.compile("|draft|link-[0-9]+")
"""The ids that we make up, for a teacher's try and for a link. Any other is a file's name."""


class Lesson:
    """Any study is a lesson: with notes and no tasks it is a walkthrough. Raises `InvalidSetup`."""

    def __init__(self, id: str, study: Study, *, handing_out: bool = False) -> None:
        """A side line's goal with no solution is skipped, unless its author is `handing_out`."""
        self.id, self.study = id, study
        self.about = readable(study.document.about)
        if strangers := [rule for rule in self.about.teaches if rule not in study.game.rules]:
            raise InvalidSetup(*(unknown("rule", rule, study.game.rules) for rule in strangers))
        main = {node for chapter in study.chapters for node in chapter.start.main_line()}
        self.steps = []
        for step in outline(study).steps:
            if step.solution or not (step.task and step.task.goal):
                self.steps.append(step)
            elif handing_out or step.node in main:
                chapter = outline(study).numbers[step.node][0] + 1
                raise InvalidSetup(phrase("lesson-unsolved", chapter=chapter, move=step.node.depth))
        if self.about.puzzle:  # What follows its task is the solution, which is played out.
            self.steps = self.steps[:1]

    def __repr__(self) -> str:
        return f"<Lesson {self.id}: {len(self.steps)} steps>"

    @cached_property
    def signature(self) -> str:
        """Its id and a digest of where it starts, which tell it from another course's lesson of that name."""
        start = self.study.game.report(self.study.chapters[0].start.state, ONLOOKER)
        return f"{self.id} {crc32(msgspec.json.encode(start)):x}"

    @property
    def tasks(self) -> int:
        return sum(step.task is not None for step in self.steps)

    @property
    def title(self) -> UserText:
        if title := self.study.title or self.study.chapters[0].title:
            return title
        nameless = _NAMELESS.fullmatch(self.id)
        return in_every_language(phrase("teach-untitled")) if nameless else self.id.replace("-", " ")
