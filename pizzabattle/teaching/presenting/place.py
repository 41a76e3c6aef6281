"""Where a presentation stands, and the way on from there."""

from __future__ import annotations

from typing import NamedTuple

from pizzabattle.engine.tree import Node
from pizzabattle.study.study import Study
from pizzabattle.teaching.steps import outline


class Place(NamedTuple):
    """Plain values, which mean the same to anyone who has the same study."""

    chapter: int = 0
    step: int = 0
    """Counts along `Node.walk` from the start of the chapter."""
    answered: bool = False
    """Whether the answer to this step's question has been revealed."""
    hands: bool = False
    """Whether every card is shown."""
    turning: bool = False
    """The table is about to turn to another seat. It says so, and shows nobody's cards."""

    def node(self, study: Study) -> Node:
        return outline(study).nodes[self.chapter][self.step]

    def at(self, study: Study, node: Node) -> Place:
        """How a node is first shown."""
        return Place(*outline(study).numbers[node], hands=self.hands, turning=_turns(study, node))

    def stages(self, study: Study) -> list[Place]:
        """All that this place's node shows, a press at a time."""
        node, plain = self.node(study), self._replace(answered=False, turning=False)
        turning = [plain._replace(turning=True)] if _turns(study, node) else []
        return [*turning, plain, *([plain._replace(answered=True)] if outline(study).at[node].asks else [])]

    def holds_back(self, study: Study) -> bool:
        return not (self.answered or self.turning) and outline(study).at[self.node(study)].asks

    def forward(self, study: Study) -> Place | None:
        stages = self.stages(study)
        if self in stages[:-1]:
            return stages[stages.index(self) + 1]
        node = _after(study, self.node(study))
        return self.at(study, node) if node else None

    def back(self, study: Study) -> Place | None:
        stages, here = self.stages(study), self.node(study)
        if self in stages[1:]:
            return stages[stages.index(self) - 1]
        node = here.parent or outline(study).before.get(here)
        return self.at(study, node).stages(study)[-1] if node else None


def _turns(study: Study, node: Node) -> bool:
    steps = outline(study)
    seats = {steps.at[each].seat for each in (node, node.parent, steps.before.get(node)) if each}
    return len(seats) > 1 and study.game.has_secrets(node.state)


def _after(study: Study, node: Node) -> Node | None:
    """A branch with no steps runs to its end, and then leads on as the line that it left does."""
    after = outline(study).after
    if node not in after and node.children:
        return node.children[0]
    if node not in after:
        node = next(each for each in node.ancestry() if each in after).main_line()[-1]
    return after[node]
