"""Asking what an unseen place holds."""

import pizzabattle as pb

FRIDGE = ["pomodoro", "funghi", "wurstel", "pomodoro", "zucchine", "peperoni", "pomodoro", "cotto"]


def test_the_rivals_hand_gives_a_sentence_a_chart_and_the_move(position, drive):
    study = position("advance", "draw 0", pair={"turn": 1}, fridge=FRIDGE)
    page, tomato = drive(pb.explore(study)), pb.beliefs(study).loc["hand 1", "pomodoro"]
    page.click("unseen hand 1")
    assert f"Tomato: {tomato.inferred:.0%}, where counting gives 53%. {tomato.why}" in page.text
    assert "infers nothing" not in page.text
    page.click("all chances")
    assert "infers nothing" in page.text
    page.submit("place", {"place": "fridge"})
    assert "No move has given this card away" in page.text
    page.submit("place", {"place": "no such place"})
    page.click("see move 1")
    assert study.node.depth == 1 and not page.keys("close")


def test_places_that_are_alike_share_one_control(position, drive):
    assert set(drive(pb.Fridge(pb.new_game(seed=1))).keys("unseen")) == {"unseen fridge"}
    study = position("search top salamino", pair={"turn": 1}, fridge=FRIDGE)
    page = drive(pb.Fridge(study, seat=0, language="it"))
    assert set(page.keys("unseen")) == {"unseen fridge", "unseen fridge 2"}
    page.click("unseen fridge 2")
    assert 'selected="true">Carta 2 dalla cima del frigo' in page.widget.html
    page.widget.seat = "all"
    assert "Qui non ci sono carte non viste" in page.text and not page.keys("unseen")


def test_a_learner_is_not_offered_it(drive):
    lesson, practise = drive(pb.Lesson("attack")), drive(pb.Practise())
    practise.click("practise mixed")
    for page in (lesson, practise):
        assert "tile unseen" in page.widget.html and not page.keys("unseen") and not page.keys("win bar")
