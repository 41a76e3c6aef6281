"""Glastonbury's hard positions, its championship, and its many games on the lab's page."""

import pytest

import pizzabattle as pb

ANSWERS = {
    "a-debt": ("take e6", 6, "take e2", -5),
    "six-points": ("take a2", 3, "take b2", -13),
    "two-spells": ("take d6", 8, "take d2", -2),
}


@pytest.mark.parametrize("name", pb.hard_positions("glastonbury"))
def test_a_hard_position_has_the_manuals_answer(name):
    study, (right, won, tempting, lost) = pb.hard_positions("glastonbury")[name], ANSWERS[name]
    solved = pb.solve(study)
    assert (solved.line[0], solved.margin) == (right, won)
    assert str(study.ask("rule-of-thumb", study.node, 0)) == tempting
    study.play(tempting)
    assert pb.solve(study).margin == lost


def test_each_of_three_starts_one_game_of_a_championship(drive):
    cup, starters = pb.new_championship("glastonbury", seed=1, players=3, rules={"ending": "empty-line"}), []
    page = drive(pb.explore(cup))
    for played in (1, 2, 3):
        starters += cup.to_move
        cup.play_out()
        page.click("standings", *["next game"] * (played < 3))
    table = pb.standings(cup)
    assert starters == [0, 1, 2] and table.totals == tuple(map(sum, zip(*table.games, strict=True)))
    assert "The highest total of three games wins" in page.text


def test_the_lab_compares_the_two_endings(drive):
    page = drive(pb.explore(pb.new_game("glastonbury", seed=1)))
    page.go("lab")
    page.click("half games")
    page.submit("simulate", {"games": "50", "seed": "0"})
    page.wait(most=10_000)
    assert "Length in turns lower in 2" in page.text
