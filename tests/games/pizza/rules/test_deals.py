from collections import Counter
from random import Random

import pytest

import pizzabattle as pb
from pizzabattle.engine.game import look_alike
from pizzabattle.engine.secrets import ALL_CARDS, ONLOOKER
from pizzabattle.games.pizza.rules.defects import defects
from pizzabattle.games.pizza.spec import PIZZABATTLE

GAME = PIZZABATTLE.game


@pytest.mark.parametrize("players", [2, 4])
def test_a_deal_keeps_the_view(players):
    study, rng = pb.new_game(seed=players, players=players), Random(0)
    study.play_out("beginner")
    for node in study.node.ancestry():
        for viewer in (*range(players), ONLOOKER, ALL_CARDS):
            view = GAME.view(node.state, viewer)
            dealt = GAME.deal(view, rng)
            assert GAME.view(dealt, viewer) == view
            assert look_alike(GAME, dealt, node.state)
            assert not list(defects(dealt))


def test_every_unseen_card_and_order_is_as_likely_in_each_unseen_place(position):
    view, rng = position(pair={"orders": ["diavola", "siciliana", "prosciutto"]}).view(), Random(0)
    deals = [GAME.deal(view, rng) for _ in range(3500)]
    for cards in ([d.players[1].hand[0] for d in deals], [d.fridge[-1] for d in deals]):
        assert Counter(cards) == pytest.approx(dict.fromkeys(view.unseen, 500), abs=75)
    orders = Counter(d.pairs[0].orders[1] for d in deals)
    assert orders == pytest.approx({"siciliana": 1750, "prosciutto": 1750}, abs=110)


def test_the_movers_stand_ins_are_assumed_and_the_others_are_dealt(position):
    study = position(me={"stand_ins": [1]}, rival={"stand_ins": [0, 2]}, pair={"stand_ins": ["siciliana"]})
    assert [str(each) for each in GAME.assumptions(study.view())] == [
        "Assumes olive for the unknown card in the mover’s own hand.",
        "Assumes Siciliana for the unknown order still to come.",
    ]
    shown = GAME.reveal(study.state, 0)
    assert (shown.players[0].hand, shown.players[1].hand) == (study.view().me.hand, ("?", "olive", "?"))
    assert GAME.view(GAME.deal(shown, Random(0)), ALL_CARDS) == shown
    assert GAME.assumptions(position().view()) == ()
