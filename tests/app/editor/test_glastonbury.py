import re
from random import Random

import pytest

import pizzabattle as pb
from pizzabattle.study.files import from_json

KINDS = ["toadstool", "ember", "moonstone", "raindrop", "nettle", "pumpkin", "honey", "cobweb"]
FIELD = [f"{kind}{value}" for kind in KINDS for value in (1, 2, 3, 4)]


def pick(page, *cards):
    for card in cards:
        page.click(*[f"kind {card[:-1]}"] * card[-1].isdigit(), f"pick {card}")


@pytest.fixture
def empty(drive):
    page = drive(pb.explore(pb.new_game("glastonbury", seed=1)))
    page.click("go analyse", "positions", "door editor")
    return page


def game(buried=("snail4", "snail3"), deck=("acorn1", "acorn2"), recipe="sleep", moves=()):
    red = {"colour": "red", "place": 0, "cauldron": [*buried, "toad2"], "recipes": ["fog"]}
    players = [red, {"colour": "blue", "place": 10, "recipes": [recipe]}]
    field = {"c2": "bat3", "d3": "bone2", "e4": "root1", "a2": "eye1"}
    position = {"players": players, "field": field, "deck": [*deck], "turn": 0, "sent_under": 1}
    return from_json({"format": 1, "game": "glastonbury", "position": position, "moves": [*moves]})


def editing(drive, study, *clicks):
    page = drive(pb.explore(study, players=["person", "person"]))
    page.click("go analyse", *clicks, "edit")
    return page


def test_a_table_is_copied(empty):
    assert "The field has no cards yet" in empty.text and not empty.keys("analyse")
    pick(empty, *FIELD, "toad2", "bat1")
    empty.submit("size 0", {"number": "5"})
    empty.click("zone spells 0", "pick vanish", "stand 10", "stand 12")
    pick(empty, "eye3")
    empty.submit("wizard 1", {"colour": "red", "place": "12"})
    empty.click("options")
    empty.submit("set options", {"players": "3", "recipes": "yes", "ending": "empty-line"})
    empty.click("zone recipes 0", "pick fog", "pick sleep", "turn 1", "deck size less")
    empty.submit("step", {"step": "take"})
    empty.click("analyse")
    players = [
        {"colour": "blue", "cauldron": "3 bat1 toad2", "spells": "vanish", "recipes": "fog sleep"},
        {"colour": "red", "place": 12, "cauldron": "eye3"},
        {"place": 5},
    ]
    rest = {"deck_size": 44, "turn": "red", "step": "take", "rules": {"ending": "empty-line"}}
    assert empty.widget.study.state == pb.position("glastonbury", players=players, field=FIELD, **rest).state


def test_a_slip_is_named_and_undone_with_its_cell(empty):
    pick(empty, "bat3", "bat3")
    assert "2 × bat 3" in empty.text and "30 cells are empty" in empty.text and not empty.keys("analyse")
    empty.click("undo")
    assert "The card at c1" in empty.text and empty.keys("analyse")


def test_the_editor_shows_no_more_than_the_table(drive):
    games = game(), game(("snake1", "powder"), ("beetle2", "snail1"), "luck")
    one, other = (editing(drive, study) for study in games)
    for clicks in (["zone cell b1"], ["kind snail"], ["pick snail4"], ["kind acorn"], ["zone recipes 0"]):
        one.click(*clicks), other.click(*clicks)
        assert one.widget.html == other.widget.html
    other.click("uncover")
    assert {"Take away: Snake 1", "Take away: Luck"} <= {*re.findall('label="([^"]*)', other.widget.html)}


def test_with_the_memory_aid_it_shows_the_cauldrons(drive):
    page = drive(pb.explore(game(), players=["person", "person"]))
    page.click("aid True", "go analyse", "edit")
    assert "Take away: Snail 4" in page.widget.html and "Take away: Sleep" not in page.widget.html


def test_an_earlier_table_with_covered_cards_is_not_opened(drive):
    study = game(moves=["move", "take c2", "end", "move", "take d3", "end", "move", "end"])
    page = drive(pb.explore(study, players=["person", "rule-of-thumb"]))
    page.click("go analyse")
    study.go_to(0)
    page.go("editor")
    page.click("copy")
    assert "now out of sight" in page.text and "The field has no cards yet" in page.text


def test_no_stand_in_is_drawn_as_fact(drive):
    players = [{"cauldron": "3 bat1 toad2", "recipes": "fog sleep"}, {"cauldron": "2 eye3"}]
    studies = [pb.position("glastonbury", players=players, field=FIELD, seed=seed) for seed in (1, 2)]
    one, other = (drive(pb.explore(study)) for study in studies)
    one.click("aid True"), other.click("aid True")
    drawn, twin = (page.widget.html.partition('class="log"')[0] for page in (one, other))
    assert drawn == twin and "3 more cards are not known" in drawn
    assert "stand-in" not in one.widget.html
    studies[0].play("move", "take c1")
    assert len(re.findall('aria-label="[^"]*, a stand-in', one.widget.html)) == 1
    one.click("go analyse", "edit")
    assert "The card at c1" in one.text and 'aria-label="c1: Not known"' in one.widget.html


def test_what_a_supposition_made_up_is_unknown_in_the_editor(drive):
    study = game(deck=("powder", "acorn1", "acorn2"))
    study.suppose(study.sample(seed=1), "another deck")
    study.play("move", "take c2")
    page = drive(pb.Editor(study))
    assert 'aria-label="c2: Not known"' in page.widget.html
    page.click("chapter")
    assert study.state.stand_ins == {("field", 8), ("deck", 0), ("recipes 1", 0)}


def test_the_widget_puts_its_position_in_the_study(drive):
    study = pb.new_game("glastonbury", seed=7)
    page = drive(editor := pb.Editor(study, language="it"))
    page.click("zone top 1", "pick powder", "pick ?")
    assert editor.frame.cauldron[1] == [None, "powder"] and "1 ignota" in page.text
    page.click("analyse")
    assert study.state.players[1].cauldron[-1] == "powder"


@pytest.mark.parametrize("language", ["en", "it"])
def test_no_sequence_of_clicks_breaks_the_editor(drive, language):
    study = pb.new_game("glastonbury", seed=2, players=4, recipes=True)
    page, rng, playable = drive(pb.Editor(study, language=language)), Random(language), 0
    for _ in range(120):
        verb = rng.choice(sorted({key.split()[0] for key in page.keys("")} - {"analyse", "chapter", "clear"}))
        page.click(rng.choice(page.keys(verb)))
        if page.keys("set options", "change"):
            chosen = {"players": rng.choice("234"), "ending": "all-cards"}
            page.submit("set options", chosen | rng.choice([{}, {"recipes": "yes"}]))
        playable += bool(page.keys("analyse"))
    assert playable > 10
