"""What the lessons' words claim, against the engine. `tests/teaching/test_course.py` solves every task."""

import pytest

from pizzabattle.games.glastonbury.rules.scoring import points
from pizzabattle.registry import find_game
from pizzabattle.teaching.course import load_course

COURSE = load_course(find_game("glastonbury"))


@pytest.mark.parametrize("id", ["sets", "colour"])
def test_the_answer_to_a_scoring_question_is_the_engines(id):
    step = COURSE[id].steps[0]
    assert step.task.answers == (points(step.node.state.cards, step.node.state.players[0]),)


def test_the_short_ending_is_as_told():
    study = COURSE["last-cards"].study
    state, _ = study.game.play(start := study.chapters[1].start.state, study.game.parse(start, "take b3"))
    assert (state.step, study.game.scores(state)) == ("over", (7, 6))
