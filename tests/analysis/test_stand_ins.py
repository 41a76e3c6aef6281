"""Advice on a position with stand-ins does not take one draw of them for fact."""

from random import Random

import pytest

import pizzabattle as pb

TABLE = {
    "hand": "olive ham anchovy",
    "order": "napoli",
    "station": 2,
    "rival_station": 2,
    "toppings": "tomato mozzarella",
}


def test_other_stand_ins_fit_the_table():
    study = pb.position(**TABLE, rival_toppings="salami", orders="? boscaiola ?", fridge_size=20)
    view, cards = study.view(), study.state.cards
    views = [study.game.vary(view, Random(seed)) for seed in range(60)]
    assert {each.rival.order for each in views} == {
        id for id, p in cards.pizzas.items() if "salamino" in p.ingredients
    }
    assert len({each.unseen for each in views}) == 60
    for each in views:
        state = study.game.deal(each, Random(0))
        orders = [*state.pairs[0].orders, *(player.order for player in state.players)]
        assert len(set(orders)) == 5 and "boscaiola" in orders and each.me == view.me


def test_a_real_game_has_nothing_to_vary():
    study = pb.new_game(seed=1)
    view = study.view()
    assert study.game.vary(view, Random(0)) is view


@pytest.mark.slow
def test_the_chances_do_not_depend_on_which_stand_ins_were_drawn():
    studies = [pb.position(**TABLE, orders="? ?", seed=seed) for seed in (1, 4)]
    assert studies[0].view().rival.order != studies[1].view().rival.order
    one, other = (pb.what_if(study, ["add anchovy"]) for study in studies)
    assert one.win.item() == other.win.item() and not one.attrs["assumed"]
