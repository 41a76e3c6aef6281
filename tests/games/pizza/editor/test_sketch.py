from collections import Counter
from random import Random

import pytest
from msgspec.structs import replace

import pizzabattle as pb
from pizzabattle.engine.secrets import ALL_CARDS, ONLOOKER, REAL
from pizzabattle.games.pizza.editor import edits
from pizzabattle.games.pizza.editor.completion import complete
from pizzabattle.games.pizza.editor.edits import Zone
from pizzabattle.games.pizza.editor.sketch import sketch_of
from pizzabattle.games.pizza.rules.state import STEPS
from pizzabattle.games.pizza.rules.views import view


def with_sorted_hands(state):
    hands = [sorted(zip(p.hand, p.hand_seen, strict=True)) for p in state.players]
    return hands, replace(state, players=tuple(replace(p, hand=(), hand_seen=()) for p in state.players))


def random_player(view, legal, rng):
    return rng.choice(legal)


@pytest.mark.parametrize("players", [2, 4])
def test_every_position_of_a_game_comes_back_from_its_sketch(players):
    study = pb.new_game(seed=3, players=players, cards="fierce", pizzas=4)
    study.play_out(random_player)
    states = [node.state for node in study.node.ancestry()]
    assert {pair.step for state in states for pair in state.pairs} == set(STEPS)
    for at, state in enumerate(states):
        viewer = [*range(players), ONLOOKER, ALL_CARDS][at % (players + 2)]
        sketch = sketch_of(state, viewer)
        for each in (sketch, sketch.uncovered()):
            assert with_sorted_hands(complete(each, Random(0))) == with_sorted_hands(state)
        named = Counter(slot.card for slot in sketch.slots() + sketch.middle)
        seen = view(state, viewer)
        assert named == Counter([*seen.fridge, *(card for player in seen.players for card in player.hand)])


def test_a_card_may_be_placed_although_all_its_copies_are_hidden_elsewhere():
    state = pb.new_game(seed=7).state
    assert "funghi" not in (*state.players[0].hand, state.fridge[0])
    sketch = sketch_of(state, 0)
    for _ in range(4):
        sketch = edits.put(sketch, Zone("bottom"), "funghi", 1)
    after = complete(sketch, Random(0))
    assert view(after, 0).fridge[-5:] == ("?", *["funghi"] * 4)
    assert Counter(after.fridge + after.players[0].hand + after.players[1].hand) == Counter(
        state.cards.deck()
    )


def test_named_cards_are_known_to_the_player_and_the_rest_are_stand_ins(tmp_path):
    study = pb.position(
        hand=["Olive", "ham"],
        order="napoli",
        rival_hand="anchovy ? ?",
        orders=["diavola", "?"],
        fridge_top="mushroom, ?, fries",
        fridge_bottom="chilli salami",
    )
    study.save(tmp_path / "p.json")
    assert pb.load(tmp_path / "p.json").state == study.state
    mine, theirs, everything = study.view(0), study.view(1), study.view("all")
    assert mine.fridge == ("funghi", "?", "patatine", *["?"] * 50, "salamino", "peperoncino")
    assert theirs.fridge == ("funghi", *["?"] * 54)
    assert everything.fridge == mine.fridge
    assert mine.rival.hand == everything.players[1].hand == ("acciughe", "?", "?")
    assert everything.pairs[0].orders == ("diavola", "?")
    assert set(mine.pairs[0].stand_ins) == {mine.rival.order, study.state.pairs[0].orders[1]}
    assert mine.me.station == 3


def test_public_cards_are_known_to_the_rival():
    study = pb.position(hand="olive", fridge_top="ham fries", public="fridge_top, hand")
    assert (study.view(1).fridge[:2], study.view(1).rival.hand) == (("cotto", "patatine"), ("olive",))


def test_an_unknown_top_card_is_not_shown():
    study = pb.position()
    assert {*study.view(0).fridge, *study.view("all").fridge} == {"?"}
    assert not any(by & REAL for by in study.state.players[0].hand_seen)
    assert pb.position(seed=1).state != study.state == pb.position().state


@pytest.mark.parametrize("seed", range(8))
def test_a_stand_in_order_fits_its_toppings_and_the_attacker(seed):
    state = pb.position(
        toppings="ham", attacker="frankfurter", rival_toppings="anchovy olive", seed=seed
    ).state
    assert [player.order for player in state.players] == ["prosciutto", "siciliana"]


def test_a_position_may_start_at_a_defence_or_in_a_search():
    study = pb.position(hand="olive", order="napoli", attacker="ham")
    assert [str(move) for move in study.legal_moves()] == ["defend olive", "concede"]
    study = pb.position(hand=[], search_with="mushroom", search_end="bottom", fridge_bottom="ham olive")
    study.play("take 2")
    assert study.view().me.hand == ("olive",)


def test_stand_in_orders_all_differ():
    state = pb.position(orders=10).state
    orders = [*state.pairs[0].orders, *(player.order for player in state.players)]
    assert sorted(orders) == sorted(state.pairs[0].stand_ins) == sorted(state.cards.pizzas)


def test_a_pinned_card_or_the_top_order_is_exchanged_in_its_place():
    sketch = sketch_of(pb.position(fridge_top="ham ? olive", orders="napoli diavola").state, 0)
    for zone, id in ((Zone("top"), "funghi"), (Zone("deck"), "siciliana")):
        sketch = edits.put(edits.take(sketch, zone, 0), zone, id, 1)
    state = complete(sketch, Random(0))
    assert view(state, 0).fridge[:4] == ("funghi", "?", "olive", "?")
    assert state.pairs[0].orders == ("siciliana", "diavola")


def test_four_players():
    study = pb.position(other_pair={"turn": "rival", "rival_score": 9, "orders": 2}, fridge_size=10)
    assert (study.to_move, study.scores, len(study.state.fridge)) == ((0, 3), (0, 0, 0, 9), 10)


@pytest.mark.parametrize(
    ("keywords", "words"),
    [
        ({"hnad": "olive"}, "Did you mean “hand”"),
        ({"hand": "olvie"}, "Did you mean “olive”"),
        ({"hand": 2.5}, "hand should be"),
        ({"orders": "napli"}, "Did you mean “Napoli”"),
        ({"hand": 6}, "Green holds 6 cards"),
        ({"hand": "ham ham", "fridge_top": "ham ham"}, "4 × ham"),
        ({"order": "napoli", "toppings": "olive"}, "which Napoli does not list"),
        ({"toppings": "ham anchovy"}, "No pizza that is left lists all of Green’s toppings.$"),
        ({"toppings": "?"}, "face up"),
        ({"station": 0}, "from 1 to 5"),
        ({"station": 6}, "from 1 to 5"),
        ({"orders": 11}, "more unknown orders"),
        ({"fridge_size": 60}, "needs 70 cards, and the card set has 60"),
        ({"fridge_size": 1, "fridge_top": "ham olive"}, "more cards pinned"),
        ({"turn": "them"}, "me, rival"),
        ({"step": "defence"}, "needs an attacking card"),
        ({"attacker": "ham", "step": "draw"}, "in the step “defence”"),
        ({"attacker": "anchovy", "order": "napoli"}, "cannot be attacked with anchovy"),
        ({"other_pair": {"fridge_size": 3}}, "no option called “fridge_size”"),
        ({"public": ["fridge"]}, "fridge_top"),
    ],
)
def test_a_defect_is_named(keywords, words):
    with pytest.raises(pb.InvalidSetup, match=words):
        pb.position(**keywords)
