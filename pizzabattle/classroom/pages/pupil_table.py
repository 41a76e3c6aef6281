"""A pupil's own table for trying moves, away from the class."""

from __future__ import annotations

from random import Random

from pizzabattle.ai.computers import USUAL
from pizzabattle.classroom.room import Answer
from pizzabattle.engine.game import Move
from pizzabattle.study.study import Study
from pizzabattle.teaching.lines import moves_since
from pizzabattle.teaching.steps import Step


class PupilTable:
    """A fresh deal of the seat's view, where no move turns up a card of the teacher's."""

    def __init__(self, shared: Study, step: Step) -> None:
        game, self.seat = shared.game, step.seat
        self.study = Study.at(shared.spec, game.deal(game.view(step.node.state, self.seat), Random(0)))
        self.play()

    @property
    def moves(self) -> Answer:
        return moves_since(self.study, self.study.chapter.start)

    def play(self, *moves: Move) -> None:
        study = self.study
        study.play(*moves)
        while study.to_move and not (self.seat in study.to_move and study.legal_moves(self.seat)):
            study.play_computer(USUAL, study.game.next_seat(study.state, Random(study.node.depth)))
