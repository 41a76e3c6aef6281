"""Which exercises may share a sheet of paper, where a pupil sees them all at once."""

from __future__ import annotations

from pizzabattle.engine.game import State
from pizzabattle.study.study import Study
from pizzabattle.teaching.steps import Step, outline


def sheets(study: Study) -> list[list[Step]]:
    """The questions in order. Two on one deal share a sheet only if their pictures show the same."""
    steps, deals = outline(study), _deals(study)
    found: list[list[Step]] = []
    pictures: dict[int, object] = {}
    for step in (step for step in steps.steps if step.asks):
        deal = deals[steps.numbers[step.node][0]]
        covered = step.setting.untaught.union(step.task.covered if step.task else ())
        picture = step.node.state, step.seat, covered, step.setting.aids
        if not found or pictures.setdefault(deal, picture) != picture:
            found.append([])
            pictures = {deal: picture}
        found[-1].append(step)
    return found


def _deals(study: Study) -> list[int]:
    """For each chapter, the first with the same deal. One may start from a position in another."""
    nodes, deals = outline(study).nodes, list(range(len(study.chapters)))
    starts: dict[State, int] = {}
    for number, chapter in enumerate(study.chapters):
        starts.setdefault(chapter.start.state, number)
    for number, chapter_nodes in enumerate(nodes):
        for other in {starts[node.state] for node in chapter_nodes if node.state in starts}:
            old, new = max(deals[number], deals[other]), min(deals[number], deals[other])
            if old != new:
                deals = [new if deal == old else deal for deal in deals]
    return deals
