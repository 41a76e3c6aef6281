"""Whether a try at a task is right. Nothing here shows anything, so it can run away from the pupil."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from itertools import chain
from typing import NamedTuple

from pizzabattle.engine.errors import GameError
from pizzabattle.engine.notes import MOVE, Task
from pizzabattle.engine.secrets import events_seen_by
from pizzabattle.engine.tree import Node
from pizzabattle.i18n.text import Phrase, UserText, phrase
from pizzabattle.spec.game_spec import AnySpec
from pizzabattle.spec.syllabus import Effort, Verdict
from pizzabattle.teaching.notes import setting_at


class Mark(NamedTuple):
    """A judged try: the game's reason if it failed, and the teacher's words for it."""

    right: bool
    reason: Phrase | None = None
    words: UserText | None = None


def judge_answer(task: Task, answer: int) -> Mark:
    if answer in task.answers:
        return Mark(True, words=task.explanation)
    return Mark(False, words=next((reply.text for reply in task.replies if reply.answer == answer), None))


def judge_line(spec: AnySpec, task: Task, start: Node, end: Node) -> Mark | None:
    """Judge the moves from `start`, where the goal was set, to `end`. None while it is still open."""
    assert task.goal
    line = end.path()[start.depth + 1 :]
    seat = setting_at(spec, start).seat
    if (verdict := _verdict(spec, task, seat, line)) is None:
        return None
    if verdict.right:
        return Mark(True, words=task.explanation)
    moves = [f"{node.move} " for node in line if node.seat == seat]
    replies = (r.text for r in task.replies if r.move and any(m.startswith(f"{r.move} ") for m in moves))
    if task.goal.kind == MOVE:
        replies = (r.text for r in task.replies if r.move == _as_examined(spec, task, line[0]))
    # A comment on a side line is the teacher's reply to it.
    main = set(start.main_line())
    comments = (node.comment for node in reversed(line) if node.comment and node not in main)
    return Mark(False, verdict.reason, next(comments, None) or next(replies, None))


def solution(spec: AnySpec, task: Task, start: Node) -> list[Node]:
    """The main line from a goal up to the move that meets it. Empty if it never does."""
    assert task.goal
    line, seat = start.main_line()[1:], setting_at(spec, start).seat
    for length in range(1, len(line) + 1):
        if verdict := _verdict(spec, task, seat, line[:length]):
            return line[:length] if verdict.right else []
    return []


def _as_examined(spec: AnySpec, task: Task, node: Node) -> str:
    """A move that the task does not name counts as one that has the same result, or cards, or first card."""
    assert task.goal and node.move and node.parent
    game, before = spec.game, node.parent.state
    move, named = str(game.choice(node.move)), [*task.goal.moves, *(r.move or "" for r in task.replies)]

    def ends_alike(other: str) -> bool:
        with suppress(GameError):
            return game.play(before, game.parse(before, other))[0] == node.state
        return False

    reordered = (each for each in named if sorted(each.split()) == sorted(move.split()))
    begun = (each for each in named if move.startswith(f"{each} "))
    return move if move in named else next(chain(filter(ends_alike, named), reordered, begun), move)


def _verdict(spec: AnySpec, task: Task, seat: int, line: Sequence[Node]) -> Verdict | None:
    offer, goal = spec.syllabus, task.goal
    if line and goal and goal.kind == MOVE:
        return Verdict(_as_examined(spec, task, line[0]) in goal.moves)
    if not (line and offer and goal):
        return None
    events = events_seen_by(seat, (event for node in line for event in node.events))
    verdict = offer.goals[goal.kind].judge(goal, Effort(seat, events, spec.game.view(line[-1].state, seat)))
    if verdict is None and not spec.game.to_move(line[-1].state):
        return Verdict(False, phrase("lesson-game-ended"))
    return verdict
