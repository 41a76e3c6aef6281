"""Answering a step on the table. The other side replies in the same way in a lesson and in a vote."""

from __future__ import annotations

from collections.abc import Iterable
from random import Random

from pizzabattle.ai.computers import USUAL
from pizzabattle.engine.game import Move, Player
from pizzabattle.study.study import Study
from pizzabattle.teaching.judging import Mark
from pizzabattle.teaching.lines import moves_since, play_while_legal
from pizzabattle.teaching.steps import Step


class StepTries:
    """Tries at one of a study's steps. They add branches to the study, which should be a copy."""

    def __init__(self, study: Study, step: Step) -> None:
        self.study, self.game, self.step, self.seat = study, study.game, step, step.seat

    @property
    def mark(self) -> Mark | None:
        return self.step.judge(self.study.spec, self.study.node)

    @property
    def moves(self) -> tuple[str, ...]:
        return moves_since(self.study, self.step.node)

    @property
    def learners_turn(self) -> bool:
        node, seat = self.study.node, self.seat
        if node in (self.step.node, *self.step.solution)[:-1] and node.children[0].seat != seat:
            return False
        has_moves = seat in self.study.to_move and self.game.legal_moves(node.state, seat)
        # A goal that opens on a forced move would solve itself, so the learner makes that one.
        return bool(has_moves) and (node is self.step.node or not self.game.forced(node.state, seat))

    def reply(self) -> None:
        """Play one move that is not the learner's to choose: the file's if it has one."""
        study, node = self.study, self.study.node
        if scripted := [child for child in node.children if child.seat not in (None, self.seat)]:
            return study.go_to(scripted[0])
        seat = self.game.next_seat(node.state, Random(node.depth))
        if self.seat in study.to_move and self.game.forced(node.state, self.seat):
            seat = self.seat
        return study.play(self.game.forced(node.state, seat) or study.ask(self._rival, node, seat))

    @property
    def _rival(self) -> Player | str:
        offer, goal = self.study.spec.syllabus, self.step.task and self.step.task.goal
        kind = offer and goal and offer.goals.get(goal.kind)
        return (kind and kind.rival) or USUAL

    def play(self, *moves: Move) -> None:
        """Play, and hear every reply."""
        self.study.play(*moves)
        while self.study.to_move and not self.learners_turn and self.mark is None:
            self.reply()

    def replay(self, moves: Iterable[str]) -> None:
        self.study.go_to(self.step.node)
        play_while_legal(self.study, moves)
