"""Where a presentation stands, and the way on from there."""

from __future__ import annotations

from itertools import islice
from typing import NamedTuple

from pizzabattle.engine.errors import readable
from pizzabattle.engine.tree import Node
from pizzabattle.study.study import Study


def pauses_at(node: Node) -> bool:
    """Whether the audience is asked something here: a task, or a plain "what would you do?"."""
    note = readable(node.note)
    return bool(note.task or note.pause)


def answer_to_pause(node: Node) -> list[Node]:
    """The teacher's next move, if there is one."""
    return [child for child in node.children[:1] if not readable(child.note).voted]


class Place(NamedTuple):
    """Four plain values, which mean the same to anyone who has the same study."""

    chapter: int = 0
    step: int = 0
    """Counts along `Node.walk` from the start of the chapter."""
    answered: bool = False
    """Whether the answer to this step's pause has been revealed."""
    hands: bool = False
    """Whether every card is shown."""

    def node(self, study: Study) -> Node:
        return next(islice(study.chapters[self.chapter].start.walk(), self.step, None))

    def at(self, study: Study, node: Node) -> Place:
        chapter = _chapter_number(study, node)
        return Place(chapter, list(study.chapters[chapter].start.walk()).index(node), hands=self.hands)

    def holds_back(self, study: Study) -> bool:
        return not self.answered and pauses_at(self.node(study))

    def forward(self, study: Study) -> Place | None:
        if self.holds_back(study):
            return self._replace(answered=True)
        node = _after(study, self.node(study))
        return self.at(study, node) if node else None

    def back(self, study: Study) -> Place | None:
        if self.answered:
            return self._replace(answered=False)
        node = _before(study, self.node(study))
        return self.at(study, node)._replace(answered=pauses_at(node)) if node else None


def _after(study: Study, node: Node) -> Node | None:
    """The next move of the line, or after its end the next chapter."""
    if node.children:
        return node.children[0]
    later = study.chapters[_chapter_number(study, node) + 1 :]
    return later[0].start if later else None


def _before(study: Study, node: Node) -> Node | None:
    if node.parent:
        return node.parent
    earlier = study.chapters[: _chapter_number(study, node)]
    return earlier[-1].start.main_line()[-1] if earlier else None


def _chapter_number(study: Study, node: Node) -> int:
    *_, start = node.ancestry()
    return [chapter.start for chapter in study.chapters].index(start)
