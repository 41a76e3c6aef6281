import pytest

import pizzabattle as pb
from pizzabattle.games.glastonbury.rules.field import FACING, NAMES


@pytest.mark.parametrize(
    ("place", "line"),
    [
        (0, ""),
        (1, "b1 b6"),
        (4, "e1 e6"),
        (6, "a2 f2"),
        (11, "e1 e6"),
        (15, ""),
        (16, "a5 f5"),
        (19, "a2 f2"),
    ],
)
def test_what_a_place_faces(place, line):
    assert [NAMES[cell] for cell in FACING[place][::5]] == line.split()


@pytest.mark.parametrize(
    ("place", "cauldron", "reached", "step"),
    [
        (0, [], 2, "take"),
        (0, ["toad4", "powder"], 2, "take"),
        (18, ["toad1", "toad4"], 2, "take"),
        (2, ["toad3"], 5, "spells"),
        (0, ["toad1"], 1, "spells"),
    ],
)
def test_a_walk(heath, place, cauldron, reached, step):
    state = heath("move", red={"place": place, "cauldron": cauldron}).state
    assert (state.players[0].place, state.step) == (reached, step)


@pytest.mark.parametrize(
    ("played", "move", "rule"),
    [
        ([], "take c2", "turn-order"),
        ([], "cast summon c2", "turn-order"),
        ([], "cast peek", "card-not-there"),
        (["move"], "end", "turn-order"),
        (["move"], "take d3", "take-in-line"),
        (["move"], "take c3", "card-not-there"),
        (["move", "take c2"], "cast detour", "detour-corner"),
        (["move", "take c2"], "cast summon a1", "card-not-there"),
        (["move", "take c2", "cast summon e5"], "cast summon d3", "card-not-there"),
    ],
)
def test_a_refusal_names_its_rule(heath, played, move, rule):
    assert heath(*played, red={"spells": ["summon", "detour"]}).why_not(move).rule == rule


@pytest.mark.parametrize("text", ["", "take", "take g7", "cast", "cast fireball", "move 2", "cast peek c2"])
def test_a_malformed_move(heath, text):
    with pytest.raises(pb.MalformedMove):
        heath().play(text)


def test_a_vanished_card_is_known_and_fills_only_a_later_gap(heath):
    red, blue = {"spells": ["vanish", "summon"]}, {"cauldron": ["toad2"]}
    study = heath("move", "take c2", "cast vanish", red=red, blue=blue, deck=[])
    assert study.view(1).deck == ("toad2",)
    study.play("cast summon e5")
    field = dict(zip(NAMES, study.state.field, strict=True))
    assert (field["c2"], field["e5"]) == (None, "toad2")


@pytest.mark.parametrize(
    ("ending", "field", "deck", "step"),
    [
        ("all-cards", {"c2": "bat3"}, [], "over"),
        ("all-cards", {"c2": "bat3"}, ["eye1"], "spells"),
        ("all-cards", {"c2": "bat3", "d3": "eye1"}, [], "spells"),
        ("empty-line", {"c2": "bat3", "d3": "eye1"}, [], "over"),
        ("empty-line", {"c2": "bat3"}, ["eye1", "eye2"], "spells"),
    ],
)
def test_the_endings(heath, ending, field, deck, step):
    assert heath("move", "take c2", ending=ending, field=field, deck=deck).state.step == step


def test_it_ends_when_nobody_would_ever_face_a_card(heath):
    # At a pace of 4 from place 0, a wizard faces only columns d and e, and rows 4 and 5.
    red, blue = {"cauldron": ["bat4"]}, {"place": 0, "cauldron": ["eye4"]}
    study = heath("move", "end", red=red, blue=blue, field={"b1": "toad1"}, deck=[])
    assert [event.facts["why"] for event in study.node.events if event.kind == "ended"] == ["stuck"]


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"red": {"place": 20}}, "from 0 to 19"),
        ({"red": {"colour": "blue"}}, "blue"),
        ({"red": {"cauldron": ["bat3"]}}, "bat 3"),
        ({"red": {"cauldron": ["peek"]}}, "is a spell"),
        ({"red": {"recipes": ["soup"]}}, "soup"),
        ({"field": {"a1": "bat3"}}, "“a1” cannot hold a card"),
        ({"step": "take"}, "faces no card"),
        ({"sent_under": 3}, "From 0 to 2"),
    ],
)
def test_a_faulty_position_is_refused_with_the_cause(heath, changes, cause):
    with pytest.raises(pb.InvalidSetup, match=cause):
        heath(**changes)
