"""Glastonbury's pages. Above all, a shut cauldron stays shut."""

import re
import zlib
from base64 import b64decode

import pytest

import pizzabattle as pb
from pizzabattle.study.files import from_json, loads
from pizzabattle.study.links import read_link, study_link

FIELD = {"c2": "bat3", "c4": "eye1", "d3": "bone2", "d5": "nettle1", "a3": "root4", "e4": "honey2"}
DECK = ["acorn1", "acorn2", "acorn3", "acorn4"]


def game(*moves, buried=("snail4", "snail3"), first="bat3", recipes=("sleep",)):
    """Red takes `first` and covers it, over cards that were buried from the start."""
    red = {"cauldron": [*buried, "toad2"], "spells": ["peek", "summon"], "recipes": ["fog"]}
    players = [{"colour": "red", "place": 0, **red}, {"colour": "blue", "place": 10, "recipes": [*recipes]}]
    position = {"players": players, "field": FIELD | {"c2": first}, "deck": DECK, "turn": 0}
    opening = ["move", "take c2", "cast summon d5", "end", "move", "take d3", "end", "move"]
    study = {"format": 1, "game": "glastonbury", "seed": 1, "position": position, "moves": [*opening, *moves]}
    return from_json(study)


@pytest.fixture
def sit(drive):
    return lambda study: drive(pb.explore(study, players=["person", "rule-of-thumb"]))


def markup(page):
    return re.sub(r'(node |cited |data-follow="|tick [a-z -]*)\d+', r"\1", page.widget.html)


def settle(page):
    """Wait for the playouts."""
    page.wait(10**6)


@pytest.mark.parametrize(
    "clicks",
    [[], ["tab score"], ["go analyse"], ["go rules", "entry take-in-line"]],
    ids=lambda clicks: " ".join(clicks) or "moves",
)
def test_the_widget_is_the_same_whatever_is_buried_or_secret(sit, clicks):
    pages = sit(game()), sit(game(buried=("beetle1", "feather2"), first="snake4", recipes=("luck",)))
    for page in pages:
        page.click(*clicks)
    assert markup(pages[0]) == markup(pages[1])


def test_the_memory_aid_opens_the_cauldron_and_the_list_but_not_the_recipes(sit):
    page = sit(game())
    assert "Take c2" in page.text and "Snail" not in page.text
    page.click("aid True")
    assert "Take bat 3 (c2)" in page.text and "Snail 3 4" in page.text
    page.click("tab score")
    assert "Their recipes are secret" in page.text and "Sleep" not in page.widget.html


def test_a_peek_opens_the_cauldron_once(sit):
    page = sit(game())
    page.click("play cast peek")
    assert "Snail 3 4" in page.text and "Take bat 3" not in page.text
    page.click(page.keys("play take")[0])
    assert "Snail" not in page.text and not page.keys("play cast peek")


def test_another_seats_peek_opens_nothing(sit):
    page = sit(game("cast peek"))
    page.click("view 1", "look")
    assert "Snail" not in page.text


@pytest.fixture
def choosing(sit):
    study = game()
    study.go_to(2)
    study.delete()
    return sit(study)


@pytest.mark.slow
def test_a_what_if_speaks_of_the_sets_only_with_the_aid(choosing):
    telling = "cauldron goes from"
    choosing.click("go analyse", "tab what-if")
    settle(choosing)
    assert "%" in choosing.text and telling not in choosing.text
    choosing.click("aid True")
    assert telling in choosing.text


def test_a_what_if_plays_out_as_a_supposition(choosing):
    choosing.click("go analyse", "tab what-if", "side by side")
    assert "3 to a corner" in choosing.text
    choosing.click("line take c4")
    node = choosing.widget.study.node
    assert node.parent.is_supposition and str(node.move) == "take c4"


def test_pages_that_the_game_lacks_are_not_offered(sit):
    page = sit(game())
    page.click("go analyse", "positions")
    assert page.keys("door editor") and not {"check", "door check"} & {*page.keys()}


def test_the_calculator(sit):
    page = sit(game())
    page.click("go rules", "rulebook calculator", "calculator toad 3", "calculator toad 4")
    page.click("calculator powder 2")
    assert "Total +7" in page.text
    page.click("calculator cobweb 1", "calculator cobweb 2")
    page.submit("calculator wizard", {"colour": "green", "recipe 0": "fog", "recipe 1": "fog"})
    assert "Total +20" in page.text


def test_a_lesson_sets_the_aid_and_the_drill_does_not(sit):
    page = sit(game())
    learn = page.explorer.learn
    page.go(f"learn/{'sets'}")
    page.send("hello")
    assert "Bat 1 2 4" in page.text and not page.keys("aid")
    page.go(f"learn/{'memory'}")
    while not learn.table.attempt.step.task:
        learn.table.attempt.go_on()
    page.send("hello")
    page.wait()
    assert "only the top one shows" in page.text and "Snail 1 2" not in page.text


def test_the_pages_follow_a_change_of_game(drive):
    page = drive(pb.explore())
    for name in ("learn", "analyse", "teach", "rules", "play"):
        page.click(f"go {name}")
    page.click("go learn")
    page.click(page.keys("lesson")[0], "go home", "game glastonbury")
    for name in ("learn", "analyse", "teach", "rules", "play"):
        page.click(f"go {name}")
        assert not re.search("pizza(?!battle)|fridge|oven", page.text.replace("Pizza Battle", ""), re.I), name


def test_a_link_and_an_export_carry_the_game(tmp_path):
    study = game()
    assert read_link(study_link(study), loads).state == study.state
    pb.export(study, tmp_path / "game.html")
    page = (tmp_path / "game.html").read_text(encoding="utf-8")
    steps = zlib.decompress(b64decode(re.search('data-pages="(.*?)"', page)[1])).decode()
    assert "Red took bat 3 from c2" in steps and 'id="pb-gl-bat"' in page
