"""From ids to names and back, and the guard against mixing them up."""

import json
import pickle

import numpy as np
import pandas as pd
import pytest

import pizzabattle as pb
from pizzabattle.games.pizza.rules.legality import selections
from pizzabattle.study.files import dumps, loads

OWN = {
    "ingredients": [
        {"ingredient": "funghi", "attack": 1, "search": 2, "copies": 9},
        {"ingredient": "Prosciutto crudo", "attack": 2, "search": 3, "copies": 9},
        {
            "ingredient": "top",
            "attack": 2,
            "search": 3,
            "copies": 9,
            "name": {"en": "Rocket", "it": "Rucola"},
        },
    ],
    "pizzas": [
        {"pizza": "funghi", "ingredients": ["funghi", "top"], "name": "Forest"},
        {"pizza": "Alla Nonna", "ingredients": ["Prosciutto crudo", "top"]},
    ],
}


@pytest.mark.parametrize("language", ["en", "it"])
@pytest.mark.parametrize(
    "options", [{}, {"players": 4}, {"cards": OWN, "pizzas": 2}, {"game": "glastonbury"}]
)
def test_every_card_and_move_goes_there_and_back(options, language):
    study = pb.new_game(seed=3, **options)
    cards, again = study.state.cards, study.copy()
    study.play_out()
    for ids in [*cards.card_names(), *study.moves], pd.Series([*map(str, cards.order_names())], name="order"):
        names = pb.names(ids, study, language=language)
        assert list(pb.ids(names, study)) == list(ids)
        assert "cards" in options or list(pb.names(ids, language=language)) == list(names)
    again.play(
        *(
            move.split("steal")[0] + "steal" if "steal" in move else move
            for move in pb.names(study.moves, study, language=language)
        )
    )
    assert again.state == study.state


@pytest.mark.parametrize(
    ("id", "english", "italian"),
    [
        ("wurstel", "frankfurter", "würstel"),
        ("diavola", "Diavola", "Diavola"),
        ("toad2", "toad 2", "rospo 2"),
        ("peek", "peek", "sbirciata"),
        ("night-sight", "Night sight", "Vista notturna"),
        ("cast summon d5", "cast summon d5", "cast summon d5"),
        ("B: remove cotto with wurstel", "B: remove ham with frankfurter", "B: remove cotto with würstel"),
        ("add pomodoro, bake", "add tomato, bake", "add pomodoro, bake"),
    ],
)
def test_the_names(id, english, italian):
    assert (pb.names(id), pb.names(id, language="it")) == (english, italian)
    assert pb.ids([english, italian.upper()]) == [id, id]


def test_an_owners_cards_go_by_their_own_names():
    study = pb.new_game(seed=1, cards=OWN, pizzas=2)
    assert pb.names(["prosciutto-crudo", "search top top"], study) == [
        "Prosciutto crudo",
        "search top Rocket",
    ]
    assert pb.ids("rucola", study.view()) == "top"
    assert pb.names("funghi", study) == "mushroom"
    assert pb.names(pd.Series(["funghi"], name="pizza"), study).item() == "Forest"
    with pytest.raises(pb.GameError, match="no card called “tomato”"):
        pb.ids("tomato", study)


def test_a_name_of_two_cards_is_refused():
    rows = [row | {"name": "Green"} for row in OWN["ingredients"]]
    study = pb.new_game(seed=1, cards=OWN | {"ingredients": rows}, pizzas=2)
    with pytest.raises(pb.GameError, match="could mean any of funghi, prosciutto-crudo and top"):
        pb.ids("green", study)


@pytest.mark.parametrize("dtype", [object, "str", "string", "category"])
def test_a_column_keeps_its_shape_and_its_gaps(dtype):
    column = pd.Series(["cotto", None, "?"], [3, 5, 8], dtype, "card")
    named = pb.names(column)
    assert (named.name, [*named.index], named[3], named[8]) == ("card", [3, 5, 8], "ham", "?")
    assert pd.isna(named[5]) and column[3] == "cotto"


def test_other_shapes():
    study = pb.new_game(seed=7)
    assert [pb.names(None), pb.names(pd.NA) is pd.NA, pb.ids({"ham"})] == [None, True, {"cotto"}]
    assert pb.names(study.legal_moves()[2]) == "search top anchovy"
    assert pb.names(np.array(["cotto"])) == pb.names(pd.Series(["cotto"]).unique()) == ["ham"]
    assert pb.names(pd.Series([["cotto", None]]))[0] == ["ham", None]
    assert "attack salami" in pb.names(pb.odds(study).index)


@pytest.mark.parametrize(
    "junk", [3, b"x", {"a": 1}, pd.DataFrame({"a": [1]}), pd.Series([1]), "add pineapple", object()]
)
def test_what_is_no_card_is_refused(junk):
    for call in pb.names, pb.ids, lambda junk: pb.names("cotto", junk):
        with pytest.raises(pb.GameError):
            call(junk)


SLIPS = {
    "acciughe": lambda view, legal: any("anchovy" in move.cards for move in legal),
    "cotto": lambda view, legal: [card for card in view.me.hand if card != "Ham"],
    "salamino": lambda view, legal: any(move.cards == ("salami",) for move in legal),
    "zucchine": lambda view, legal: "courgette" in view.missing(view.seat),
    "pomodoro": lambda view, legal: view.cards["pomodoro"].ingredient == "tomato",
    "contadina": lambda view, legal: view.me.order == "Contadina",
}


@pytest.mark.parametrize("id", SLIPS)
def test_a_name_in_place_of_an_id_is_never_silent(id):
    study, slip = pb.new_game(seed=7), SLIPS[id]
    for call in (
        lambda: slip(study.view(), study.legal_moves()),
        lambda: study.play_computer(lambda view, legal, rng: slip(view, legal)),
    ):
        with pytest.raises(pb.GameError, match=f"Write “{id}”"):
            call()


def test_so_it_is_in_glastonbury():
    view = pb.new_game("glastonbury", seed=3).view()
    with pytest.raises(pb.GameError, match="Write “raindrop4”"):
        assert "raindrop 4" in view.field


@pytest.mark.parametrize("game", ["pizzabattle", "glastonbury"])
def test_a_guarded_id_is_otherwise_the_plain_one(game):
    study = pb.new_game(game, seed=7, players=4)
    view, plain = study.view(), study.game.view(study.state, 0)
    assert view == plain == pickle.loads(pickle.dumps(view)) and hash(view) == hash(plain)
    assert repr(view.players) == repr(plain.players) and json.dumps(view.unseen) == json.dumps(plain.unseen)
    assert study.legal_moves(0) == study.game.legal_moves(study.state, 0)


@pytest.mark.parametrize("game", ["pizzabattle", "glastonbury"])
def test_a_player_that_falls_back_on_ours_plays_its_game_and_leaves_no_guard_in_it(game):
    selections.cache_clear()
    ours, theirs = pb.new_game(game, seed=2), pb.new_game(game, seed=2)
    theirs.play_out(lambda view, legal, rng: pb.computer(game=game)(view, legal, rng))
    ours.play_out()
    assert theirs.moves == ours.moves
    theirs.add_chapter()
    assert loads(dumps(theirs)).state == ours.state


def test_a_simulation_guards_a_users_player_too():
    def slip(view, legal, rng):
        return "tomato" in view.unseen

    with pytest.raises(pb.GameError, match="Write “pomodoro”"):
        pb.simulate(2, players=[slip, "beginner"], workers=1, progress=False)
