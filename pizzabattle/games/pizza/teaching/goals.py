"""The kinds of goal that a lesson can set. Each looks at what came about, never at which moves did it."""

from __future__ import annotations

from collections.abc import Callable
from itertools import pairwise
from typing import Any

from pizzabattle.engine.notes import Goal
from pizzabattle.engine.rules import Event
from pizzabattle.games.pizza.ai.baking import grasping
from pizzabattle.i18n.text import phrase, signed
from pizzabattle.spec.syllabus import Effort, GoalKind, Verdict

_MET = Verdict(True)


def _missed(reason: str, **facts: Any) -> Verdict:
    return Verdict(False, phrase(f"pizza-missed-{reason}", **facts))


def _mine(effort: Effort, *kinds: str) -> list[Event]:
    return [event for event in effort.events if event.seat == effort.seat and event.kind in kinds]


def _theirs(effort: Effort, kind: str) -> bool:
    return any(event.seat == effort.seat ^ 1 and event.kind == kind for event in effort.events)


def _in_time(goal: Goal, effort: Effort, reason: str, **facts: Any) -> Verdict | None:
    """Moving the pizza ends a turn's actions, and so uses up one of the goal's turns."""
    return _missed(reason, **facts) if len(_mine(effort, "advanced", "baked")) >= goal.turns else None


def _closing_draws(effort: Effort) -> list[Event]:
    """The draws that ended a turn, as against those after a defence."""
    steps = pairwise([None, *_mine(effort, "repelled", "drew")])
    return [
        now for last, now in steps if now and now.kind == "drew" and not (last and last.kind == "repelled")
    ]


def _complete(goal: Goal, effort: Effort) -> Verdict | None:
    if not (missing := effort.view.missing(effort.seat)) and effort.view.me.order:
        return _MET
    if _mine(effort, "baked"):
        return _missed("incomplete", missing=missing)
    return _in_time(goal, effort, "incomplete", missing=missing)


def _bake(goal: Goal, effort: Effort) -> Verdict | None:
    if not (baked := _mine(effort, "baked")):
        return _in_time(goal, effort, "unbaked")
    points = baked[0].facts["points"]
    return (
        _MET if points >= (goal.number or 0) else _missed("points", points=signed(points), goal=goal.number)
    )


def _get(goal: Goal, effort: Effort) -> Verdict | None:
    gains = _mine(effort, "took", "drew", "kidnapped", "stole")
    if any(goal.card in (*event.facts["seen"], event.facts.get("card")) for event in gains):
        return _MET
    if len(_closing_draws(effort)) >= goal.turns:
        return _missed("card", card=effort.view.cards[goal.card].id)
    return None


def _find(goal: Goal, effort: Effort) -> Verdict | None:
    searches, wanted = _mine(effort, "took"), effort.view.cards[goal.card].id
    if any(wanted in search.facts["seen"] for search in searches):
        return _MET
    kinds = [event.kind for event in _mine(effort, "took", "advanced", "baked")]
    if kinds[-1:] == ["took"] and len(kinds) - len(searches) + 1 >= goal.turns:
        return _missed("taken", card=wanted)
    return _in_time(goal, effort, "card", card=wanted)


def _draw(goal: Goal, effort: Effort) -> Verdict | None:
    if not (draws := _closing_draws(effort)):
        return None
    count = draws[0].facts["count"]
    return _MET if count >= (goal.number or 0) else _missed("drawn", count=count, goal=goal.number)


def _repel(goal: Goal, effort: Effort) -> Verdict | None:
    if _mine(effort, "conceded"):
        return _missed("conceded")
    if not _mine(effort, "repelled"):
        return None
    kept = goal.card is None or goal.card in effort.view.me.hand
    return _MET if kept else _missed("spent", card=effort.view.cards[goal.card].id)


def _land(goal: Goal, effort: Effort) -> Verdict | None:
    if _theirs(effort, "conceded"):
        return _MET
    if _theirs(effort, "repelled") and len(_mine(effort, "advanced", "baked")) + 1 >= goal.turns:
        return _missed("repelled")
    return _in_time(goal, effort, "no-attack")


def _clean(goal: Goal, effort: Effort) -> Verdict | None:
    if _mine(effort, "baked"):
        return _missed("hostile")
    if _mine(effort, "removed") and not effort.view.me.hostile:
        return _MET
    return _in_time(goal, effort, "hostile")


def _stack(goal: Goal, effort: Effort) -> Verdict | None:
    if not (stacked := _mine(effort, "stacked")):
        return None if _mine(effort, "baked") else _in_time(goal, effort, "unbaked")
    top = stacked[0].facts["card"]
    return _MET if top == goal.card else _missed("top", card=top)


def _finish(goal: Goal, effort: Effort) -> Verdict | None:
    if effort.view.pairs[effort.seat // 2].step != "over":
        return None
    score = effort.view.me.score
    return _MET if score >= (goal.number or 0) else _missed("score", score=score, goal=goal.number)


def _hold(goal: Goal, effort: Effort) -> Verdict | None:
    if _mine(effort, "conceded"):
        return _missed("conceded")
    baked = (e.facts["points"] for e in effort.events if e.kind == "baked" and e.seat == effort.seat ^ 1)
    if (points := next(baked, None)) is None:
        return None
    most = goal.number or 0
    return _MET if points <= most else _missed("held", points=signed(points), goal=signed(most))


def _win(goal: Goal, effort: Effort) -> Verdict | None:
    if any(pair.step != "over" for pair in effort.view.pairs):
        return None
    mine = effort.view.me.score
    best = max(player.score for seat, player in enumerate(effort.view.players) if seat != effort.seat)
    return _MET if mine > best else _missed("win", score=mine, best=best)


_KINDS: dict[str, tuple[Callable[[Goal, Effort], Verdict | None], tuple[str, ...], tuple[str, ...]]] = {
    "complete": (_complete, (), ("turns",)),
    "bake": (_bake, ("number",), ("turns",)),
    "get": (_get, ("card",), ("turns",)),
    "find": (_find, ("card",), ("turns",)),
    "draw": (_draw, ("number",), ()),
    "repel": (_repel, (), ("card",)),
    "land": (_land, (), ("turns",)),
    "clean": (_clean, (), ("turns",)),
    "stack": (_stack, ("card",), ("turns",)),
    "finish": (_finish, ("number",), ()),
    "win": (_win, (), ()),
}
GOALS = {kind: GoalKind(phrase(f"pizza-goal-{kind}"), *rest) for kind, rest in _KINDS.items()}
GOALS["hold"] = GoalKind(phrase("pizza-goal-hold"), _hold, ("number",), rival=grasping)
