"""A pupil's own table at one step of what the teacher shares."""

from __future__ import annotations

from random import Random
from typing import Any

from pizzabattle.ai.computers import USUAL
from pizzabattle.classroom.polls import Poll
from pizzabattle.classroom.room import Answer
from pizzabattle.engine.game import Move
from pizzabattle.teaching.judging import judge_line
from pizzabattle.teaching.lines import moves_since


class PupilTable:
    def __init__(self, poll: Poll, answering: bool) -> None:
        self.poll, self.game, self.seat, self.answering = poll, poll.game, poll.seat, answering
        self.study = poll.table()
        self.picks: dict[int, Any] = {}

    @property
    def moves(self) -> Answer:
        return moves_since(self.study, self.study.chapter.start)

    @property
    def over(self) -> bool:
        """An answer is one move; to a goal, the moves until it is settled or someone else must decide."""
        study, task = self.study, self.poll.task
        if self.seat not in study.to_move:
            return True
        if not (self.answering and study.node.parent):
            return False
        return not task or judge_line(study.spec, task, study.chapter.start, study.node) is not None

    def play(self, move: Move) -> None:
        self.picks.clear()
        self.study.play(move)
        if not self.answering:
            self.let_others_move()

    def let_others_move(self) -> None:
        study = self.study
        while study.to_move and not (self.seat in study.to_move and study.legal_moves(self.seat)):
            study.play_computer(USUAL, self.game.next_seat(study.state, Random(study.node.depth)))
