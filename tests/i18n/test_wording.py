"""Sentences and tables that were true, and yet hard to follow."""

import re
from random import Random

import pytest

import pizzabattle as pb
from pizzabattle.ai.advice import Estimate
from pizzabattle.games.glastonbury.puzzles.last_cards import last_cards
from pizzabattle.games.pizza.puzzles.holding import _found
from pizzabattle.games.pizza.render.what_if import Sheet
from pizzabattle.games.pizza.rules.moves import Move
from pizzabattle.i18n.text import LANGUAGES, LOCALES, catalogue
from pizzabattle.registry import GAMES
from pizzabattle.render.canvas import Canvas
from pizzabattle.render.scene import Scene
from pizzabattle.render.what_if import Asked, spread
from pizzabattle.study.files import from_json
from pizzabattle.teaching.puzzles.shelf import shipped

PIZZA = LOCALES.parents[1] / "games" / "pizza"
PUZZLES = {id: each for spec in GAMES for id, each in shipped(spec).items()}


def steps(*themes):
    return [each.lesson().steps[0] for each in PUZZLES.values() if each.about.theme in themes]


def found_in(pattern, *globs):
    files = [file for glob in globs for file in PIZZA.glob(glob)]
    assert files
    return [found for file in files for found in re.findall(pattern, file.read_text(encoding="utf-8"))]


def test_no_verb_must_agree_with_a_cards_name():
    verb = r"(?: then)? (?:is|was|has|goes|lies|sinks|costs)\b"
    assert not found_in(r"(?<!with )\{ \$(?:card|cards|enemies) \}" + verb, "locales/en/*.ftl")
    assert not found_in("fries" + verb, "**/*.json")


def test_it_is_the_pizza_that_lacks_a_topping_and_not_the_order():
    assert not found_in("order lacks|manca all’ordinazione", "**/*.json", "**/*.ftl")


@pytest.mark.parametrize("language", LANGUAGES)
def test_an_estimate_is_not_about_less_than(language):
    facts = {"basis": "estimate", "attack": True, "with": "<1%", "without": ">99%"}
    assert not re.search("(about|circa) [<>]", catalogue(language)("pizza-if-lead-sure", **facts))


def test_an_interval_never_reads_as_none():
    assert [spread(Estimate.around(2, error)) for error in (0, 0.01, 0.44)] == [
        *("+2.0", "+2.0 ± 0.1", "+2.0 ± 0.4")
    ]


def test_a_sentence_stands_for_a_table_that_would_be_all_certain(written):
    data = written(
        me={"hand": ["olive", "funghi"]},
        rival={"hand": ["salamino", "patatine", "cotto"], "seen_by": ["all"] * 3},
        fridge=["acciughe", "wurstel", "zucchine", "acciughe"],
    )
    data["position"]["fridge_seen_by"] = ["all"] * 4
    study = from_json(data)
    scene = Scene.of(Canvas(catalogue()), study.game, study.node, 0)
    sheet = Sheet(study.view(0))
    sheet.more = True
    assert "A search cannot miss" in sheet.brief(scene, Asked(None, print)).striptags()


def test_the_last_cards_name_each_spell_to_cast_and_end_no_statement_in_a_colon():
    told = 0
    for step in steps("last-cards"):
        casts = [n.move.verb for n in step.solution if n.seat == step.seat and str(n.move).startswith("cast")]
        assert re.findall(r"cast (\w+)", step.task.explanation["en"]) == casts
        assert not any(text.endswith(":") for text in step.node.comment.values())
        told += "vanish" in casts
    assert told >= 5


def test_a_card_within_the_rivals_reach_comes_with_its_price():
    for step in steps("stack", "defence"):
        words = step.task.explanation["en"]
        reach = sum(
            step.node.state.cards[card].search for card in step.node.state.players[step.seat ^ 1].hand
        )
        if any(int(place) <= reach for place in re.findall(r"at place (\d+)", words)):
            assert int(re.search(r"score only (\S+)\.", words)[1].replace("−", "-")) <= step.task.goal.number
        else:
            assert f"searches only {reach} deep" in words


def test_newly_mined_puzzles_say_the_same():
    state = PUZZLES["stack-1-120"].lesson().steps[0].node.state
    stack = _found(state, "stack", [Move("stack", state.players[0].toppings)])
    assert "spend pepper and sausage, give up sausage as a topping" in stack.note.task.explanation["en"]
    last = last_cards(PUZZLES["last-cards-1-353"].lesson().steps[0].node.state, Random(0))
    assert "cast vanish.\nThat takes feather 4 out" in last.note.task.explanation["en"]


def test_glastonburys_first_screen_offers_no_check_of_legality(drive):
    page = drive(pb.dashboard(), hash="/glastonbury")
    assert "What was best" in page.text and "legal" not in page.text
