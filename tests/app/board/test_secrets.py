"""What reaches the browser depends only on what the player has seen."""

import re
from itertools import product
from random import Random
from xml.etree import ElementTree

import pytest

import pizzabattle as pb
from pizzabattle.games.pizza.rules.state import READINGS
from pizzabattle.study.files import from_json, to_json

RULINGS = [dict(zip(READINGS, readings, strict=True)) for readings in product(*READINGS.values())]


def synced(widget):
    """Every trait that is sent, but for the widget's own ids and the serial numbers of nodes."""
    state = {name: value for name, value in widget.get_state().items() if name not in ("layout", "_token")}
    return state | {"html": re.sub(r'(node |tick |data-follow=")\d+', "", state["html"])}


def twin_of(study):
    """The same deal, but for one of the rival's cards, the middle of the fridge and the last orders."""
    data = to_json(study)
    hand, fridge = data["position"]["players"][1]["hand"], data["position"]["fridge"]
    at = next(at for at in range(15, len(fridge)) if fridge[at] != hand[-1])
    hand[-1], fridge[at] = fridge[at], hand[-1]
    fridge[12:24] = fridge[12:24][::-1]
    for pair in data["position"]["pairs"]:
        pair["orders"][-2:] = pair["orders"][-2:][::-1]
    return from_json(data)


@pytest.mark.parametrize("players", [2, 4])
@pytest.mark.slow
def test_games_that_differ_only_in_unseen_cards_send_the_same_page(drive, players):
    compared = 0
    for seed, rules in enumerate(RULINGS):
        study, rng = pb.new_game(seed=seed, players=players, rules=rules), Random(seed)
        twin, seats = twin_of(study), ["person"] + ["rule-of-thumb"] * (players - 1)
        pages = [pb.explore(each, players=seats) for each in (study, twin)]
        while study.view(0) == twin.view(0) and study.node.depth < 12:
            assert study.state != twin.state
            assert synced(pages[0]) == synced(pages[1])
            compared += 1
            if not (shared := [move for move in study.legal_moves() if move in twin.legal_moves()]):
                break
            move = rng.choice(shared)
            study.play(move)
            twin.play(move)
    assert compared > 200


@pytest.mark.parametrize("players", [2, 4])
def test_every_position_of_a_game_draws_as_a_well_formed_picture(players):
    study, rng = pb.new_game(seed=5, players=players, pizzas=4, cards="fierce"), Random(5)
    steps = set()
    while study.to_move:
        study.play(rng.choice(study.legal_moves()))
        if (step := study.state.pairs[0].step) not in steps or study.node.depth % 10 == 0:
            uses = ElementTree.fromstring(study._repr_svg_()).findall(".//{*}use")
            assert {use.tag for use in uses} == {"{http://www.w3.org/2000/svg}use"}
        steps.add(step)
    assert len(steps) >= 7


def test_a_name_that_xml_cannot_hold_does_not_break_the_picture():
    rows = [{"ingredient": id, "name": "Be\x07ll", "attack": 1, "search": 2, "copies": 9} for id in "abc"]
    pizzas = [{"pizza": f"p{n}", "ingredients": ["a", "b"]} for n in range(3)]
    study = pb.new_game(seed=1, cards={"ingredients": rows, "pizzas": pizzas})
    assert "Bell" in "".join(ElementTree.fromstring(study._repr_svg_()).itertext())


def test_names_that_hold_markup_stay_text(drive):
    evil = '<img src=x onerror="x()">'
    rows = [{"ingredient": name, "attack": 1, "search": 2, "copies": 9} for name in (evil, "b", "c")]
    pizzas = [{"pizza": f"{evil} {n}", "ingredients": [evil, "b"]} for n in range(3)]
    study = pb.new_game(seed=1, cards={"ingredients": rows, "pizzas": pizzas})
    page = drive(pb.explore(study, all_cards=True))
    while study.to_move:
        study.play_computer()
        assert "<img" not in page.widget.html.lower() and "&lt;img" in page.widget.html
