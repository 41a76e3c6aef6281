"""What the lessons' words claim, against the engine. `tests/teaching/test_course.py` solves every task."""

import pytest

import pizzabattle as pb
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


def test_the_table_does_not_show_where_a_walk_ends_while_that_is_the_question(drive):
    page = drive(pb.dashboard(), hash="/glastonbury/learn/walking")
    page.click("play move", "play take c3", "lesson on")
    page.wait()
    assert "Walks 3: corner" not in page.text and " bound" not in page.widget.html
    page.click("answer 2")
    assert "Walks 3: corner" in page.text and " bound" in page.widget.html
