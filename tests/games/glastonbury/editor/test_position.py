from collections import Counter
from random import Random

import pytest

import pizzabattle as pb
from pizzabattle.engine.secrets import ALL_CARDS
from pizzabattle.games.glastonbury.editor import completion, edits
from pizzabattle.games.glastonbury.editor.edits import Zone
from pizzabattle.games.glastonbury.editor.sketch import sketch_of
from pizzabattle.games.glastonbury.rules.cards import SPELLS
from pizzabattle.games.glastonbury.rules.stand_ins import made_up
from pizzabattle.study.files import dumps, loads

KINDS = ["toadstool", "ember", "moonstone", "raindrop", "nettle", "pumpkin", "honey", "cobweb"]
FIELD = [f"{kind}{value}" for kind in KINDS for value in (1, 2, 3, 4)]
RED = {"place": 1, "cauldron": "3 bat1 toad2", "spells": "vanish summon", "recipes": "fog sleep"}
BLUE = {"place": 12, "cauldron": [4, "Eye3"]}


def table(**keywords):
    return pb.position("glastonbury", **{"players": [RED, BLUE], "field": FIELD, **keywords})


def test_what_is_named_is_fact_and_the_rest_is_marked_in_the_file():
    study = table(cast="peek", under="bone4", turn="Blue")
    red, blue = (state := study.state).players
    assert (red.cauldron[3:], blue.cauldron[4:], blue.place) == (("bat1", "toad2"), ("eye3",), 12)
    assert (state.field[1], state.deck[-1], state.sent_under, state.turn) == ("toadstool1", "bone4", 1, 1)
    held = [id for wizard in state.players for id in wizard.cauldron + wizard.spells]
    assert Counter([*held, *FIELD, *state.deck, "peek"]) == Counter(state.cards.deck())
    marks = {"buried 0": [0, 1, 2], "buried 1": [0, 1, 2, 3], "deck": [*range(38)], "recipes 1": [0, 1]}
    assert study.game.write(state)["position"]["stand_ins"] == marks
    assert loads(dumps(study)).state == state != table(cast="peek", under="bone4", turn=1, seed=1).state


def test_not_even_all_cards_shows_a_stand_in():
    study = table()
    report = study.game.report(study.state, ALL_CARDS)
    assert report["players"][0]["cauldron"] == [None, None, None, "bat1", "toad2"]
    assert [player["recipes"] for player in report["players"]] == [["fog", "sleep"], [None, None]]
    assert set(report["deck"]) == {None}


@pytest.mark.parametrize("keywords", [{"deck_size": 37}, {"cast": 3}])
def test_a_short_deck_lacks_spells(keywords):
    state = table(**keywords).state
    assert len(state.deck) == 37 and len(state.left_out) == 3 and {*state.left_out} <= {*SPELLS}


def test_the_marks_follow_the_cards():
    study = table(players=[RED, {"cauldron": "? ? ?"}])
    blue, deck = study.state.players[1].cauldron, study.state.deck
    study.play("move", "take d1", "cast vanish", "cast summon d1")
    state = study.state
    assert made_up(state, "cauldron 0", "spells 0") == [deck[0]] and made_up(state, "field") == [deck[1]]
    assert made_up(state, "deck") == [*deck[2:], blue[2]]
    assert (made_up(state, "cauldron 1"), made_up(state, "buried 1")) == ([blue[1]], [blue[0]])


@pytest.mark.parametrize("players", [2, 4])
def test_through_a_whole_game_just_the_cards_that_nobody_named_are_marked(players):
    study, rng = table(players=[RED, BLUE, {}, {"cauldron": 2}][:players]), Random(players)
    named = {*FIELD, "bat1", "toad2", "eye3"}
    while study.to_move:
        study.play(rng.choice(study.legal_moves()))
        state = study.state
        piles = [pile for pile in state.piles() if not pile.startswith("recipes")]
        in_play = {id for pile in piles for id in state.piles()[pile] if id} - {*SPELLS}
        assert {*made_up(state, *piles)} - {*SPELLS} == in_play - named
    assert study.game.read(**study.game.write(state)) == state


def test_vary_draws_afresh_only_what_nobody_has_seen():
    study = table(deck_size=37)
    study.play("move", "take d1", "end")
    game, view = study.game, study.view(1)
    others = [game.vary(view, Random(seed)) for seed in range(20)]

    def cards(view):
        return Counter([*view.unseen, *view.left_out, *(id for w in view.players for id in w.cauldron)])

    for other in others:
        assert (other.field, other.deck, cards(other)) == (view.field, view.deck, cards(view))
        assert other.players[0].cauldron[3:] == view.players[0].cauldron[3:]
        assert other.players[0].recipes == ("?", "?") and {*other.left_out} <= {*SPELLS}
        assert game.view(game.read(**game.write(game.deal(other, Random(0)))), 1) == other
    for part in (lambda v: v.players[0].cauldron, lambda v: v.players[1].recipes, lambda v: v.left_out):
        assert len({*map(part, others)}) > 5
    dealt = pb.new_game("glastonbury", seed=1, recipes=True).view(0)
    assert game.vary(dealt, Random(0)) is dealt and game.assumptions(dealt) == ()


def test_advice_says_what_it_assumes():
    study = table(field=["?", *FIELD[1:]])
    assert [str(each) for each in study.game.assumptions(study.view(0))] == [
        f"Assumes {study.state.cards[study.state.field[1]].fact} for the unknown card in sight.",
        "Stand-ins take the place of 7 unknown cards in the cauldrons.",
    ]


@pytest.mark.parametrize(
    ("keywords", "cause"),
    [
        ({"feild": 32}, "Did you mean “field”"),
        ({"players": 5}, "2 to 4 players"),
        ({"players": [{"color": "red"}, {}]}, "Did you mean “colour”"),
        ({"players": [{"colour": "pink"}, {}]}, "no colour called “pink”"),
        ({"players": [{"place": 20}, {}]}, "from 0 to 19"),
        ({"players": [{"cauldron": "toda2"}, {}]}, "Did you mean “toad2”"),
        ({"players": [{"cauldron": "peek"}, {}]}, "is a spell"),
        ({"players": [{"cauldron": "ember1"}, {}]}, "2 × ember 1"),
        ({"players": [{"cauldron": 43}, {}]}, r"unknown cauldron cards \(43\) than the set has left \(42\)"),
        ({"players": [{"cauldron": "500 500"}, {}]}, "at most 500"),
        ({"players": [{"recipes": "fog"}, {"recipes": "fog"}]}, "twice"),
        ({"field": "bat3 ?"}, "32 cells, and 2 were given"),
        ({"field": {"a1": "bat3"}}, "cannot hold a card"),
        ({"field": {}}, "no cards yet"),
        ({"field": {"b1": "bat3"}, "deck_size": 0, "rules": {"ending": "empty-line"}}, "has ended"),
        ({"deck_size": 41}, "needs 85 cards"),
        ({"deck_size": 0, "under": "bone1"}, "sent under"),
        ({"cast": "vanish vanish"}, "3 × vanish"),
        ({"cast": "bone1"}, "Only a spell"),
        ({"turn": "green"}, "no seat"),
        ({"turn": 2}, "no seat"),
        ({"players": 2, "step": "take"}, "faces no card"),
    ],
)
def test_each_defect_is_named(keywords, cause):
    with pytest.raises(pb.InvalidSetup, match=cause):
        table(**keywords)


@pytest.mark.parametrize("marks", [{"deck": [2]}, {"field": [0]}, {"buried 0": [0]}, {"pocket": [0]}])
def test_a_file_cannot_mark_a_card_that_is_not_there(heath, marks):
    with pytest.raises(pb.InvalidSetup, match="where no card lies"):
        heath(red={"cauldron": ["toad1"]}, stand_ins=marks)


def test_any_position_of_a_game_comes_through_the_editor_unchanged():
    study, rng = pb.new_game("glastonbury", seed=4, players=3, recipes=True), Random(4)
    while study.to_move:
        study.play(rng.choice(study.legal_moves()))
    for node in [*study.node.ancestry()][::7]:
        for shut in (True, False):
            sketch = sketch_of(node.state, 0, 0, shut)
            assert completion.complete(sketch, Random(0)) == node.state


def test_a_covered_card_that_is_used_elsewhere_gives_way_to_a_stand_in(heath):
    state = heath(red={"cauldron": ["toad1", "toad2", "toad3"]}).state
    sketch = edits.put(sketch_of(state, 0, 0, shut=True), Zone("cell", 1), "toad1")
    after = completion.complete(sketch, Random(0))
    assert after.players[0].cauldron[1:] == ("toad2", "toad3") and after.stand_ins == {("buried 0", 0)}
    assert after.deck == state.deck


@pytest.mark.slow
def test_what_if_answers_for_a_copied_table():
    study = table(step="take")
    frame = pb.what_if(study)
    assert {*frame.index} >= {f"take b{row}" for row in range(1, 7)}
    assert "7 unknown cards" in frame.attrs["assumed"][0]
