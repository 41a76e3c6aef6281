"""The kinds of goal that a lesson can set. Each looks at what came about, never at which moves did it."""

from __future__ import annotations

from typing import Any

from pizzabattle.engine.notes import Goal
from pizzabattle.games.glastonbury.ai.endgame import perfect
from pizzabattle.games.glastonbury.rules.scoring import points
from pizzabattle.i18n.text import phrase, signed
from pizzabattle.spec.syllabus import Effort, GoalKind, Verdict


def _verdict(met: bool, kind: str, **facts: Any) -> Verdict:
    return Verdict(True) if met else Verdict(False, phrase(f"glastonbury-missed-{kind}", **facts))


def _due(goal: Goal, effort: Effort) -> bool:
    ended = sum(event.kind == "passed" and event.seat == effort.seat for event in effort.events)
    return ended >= goal.turns or effort.view.step == "over"


def _standing(effort: Effort) -> tuple[int, int]:
    """The learner's score, and the best of the others as far as the learner knows."""
    scores = [points(effort.view.cards, wizard) for wizard in effort.view.players]
    return scores.pop(effort.seat), max(scores)


def _take(goal: Goal, effort: Effort) -> Verdict | None:
    taken = (e.facts["id"] for e in effort.events if e.kind == "took" and e.seat == effort.seat)
    met = goal.card in taken
    return (
        _verdict(met, "take", card=effort.view.cards[goal.card].fact) if met or _due(goal, effort) else None
    )


def _face(goal: Goal, effort: Effort) -> Verdict | None:
    offer = effort.view.on_offer(effort.view.next_place(effort.seat))
    return _verdict(bool(offer), "face") if _due(goal, effort) else None


def _at_least(goal: Goal, effort: Effort) -> Verdict | None:
    if not _due(goal, effort):
        return None
    mine, best = _standing(effort)
    reached, wanted = mine - best if goal.kind == "lead" else mine, goal.number or 0
    return _verdict(reached >= wanted, goal.kind, score=signed(reached), goal=signed(wanted))


def _win(goal: Goal, effort: Effort) -> Verdict | None:
    if effort.view.step != "over":
        return None
    mine, best = _standing(effort)
    return _verdict(mine > best, "win", score=signed(mine), best=signed(best))


def _force(goal: Goal, effort: Effort) -> Verdict | None:
    if effort.view.step != "over":
        return None
    mine, best = _standing(effort)
    wanted = goal.number or 0
    return _verdict(mine - best >= wanted, "lead", score=signed(mine - best), goal=signed(wanted))


GOALS = {
    "take": GoalKind(phrase("glastonbury-goal-take"), _take, ("card",), ("turns",)),
    "face": GoalKind(phrase("glastonbury-goal-face"), _face, (), ("turns",)),
    "score": GoalKind(phrase("glastonbury-goal-score"), _at_least, ("number",), ("turns",)),
    "lead": GoalKind(phrase("glastonbury-goal-lead"), _at_least, ("number",), ("turns",)),
    "win": GoalKind(phrase("glastonbury-goal-win"), _win),
    "force": GoalKind(phrase("glastonbury-goal-force"), _force, ("number",), rival=perfect),
}
