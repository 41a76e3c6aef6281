import re

import pytest

import pizzabattle as pb
from pizzabattle.i18n.text import LANGUAGES, catalogue
from pizzabattle.registry import games
from pizzabattle.teaching.reference.aid import aid
from pizzabattle.teaching.reference.rulebook import rulebook


def box(staples=(), copies=6):
    return {
        "ingredients": [
            {"ingredient": kind, "attack": 7, "search": 4, "copies": copies, "staple": kind in staples}
            for kind in ("rucola", "<b>grana", "speck", "brie")
        ],
        "pizzas": [
            {"pizza": "alpina", "ingredients": ["speck", "brie"]},
            {"pizza": "verde", "ingredients": ["rucola", "<b>grana", "brie"]},
        ],
    }


def opened(drive, study=None, **browser):
    page = drive(pb.explore(study) if study else pb.dashboard(), **browser)
    page.click("go home", "go aid")
    return page


def test_the_guide_is_one_tap_from_the_first_screen_and_follows_the_players(drive):
    page = drive(pb.dashboard())
    page.click("go aid")
    assert "setting up for 2" in page.text and "Player 3" not in page.text
    assert "deal 5 each, face down" in page.text and "Turn the rest face up" in page.text
    page.click("aid players 4")
    assert "Each pair shuffles 6 pizza cards" in page.text and "Player 4" in page.text


def test_it_follows_an_owners_cards(drive):
    page = opened(drive, pb.new_game(cards=box(["brie"]), players=4))
    assert "Shuffle the 24 ingredient cards" in page.text and "Turn the other 4 face up" in page.text
    assert "Alpina lists 2, so it starts at 2" in page.text and "7 Attack value" in page.text
    assert "4 Search value" in page.text and "except brie" in page.text and "Alpina +8" in page.text
    assert not re.search("tomato|mozzarella|Napoli|our recipe|stand in", page.text)
    assert "<b>grana" not in page.widget.html
    assert "except" not in opened(drive, pb.new_game(cards=box())).text


def test_cards_typed_in_are_used_before_a_game_is_dealt_with_them(drive):
    page = drive(pb.dashboard())
    own = page.explorer.own_cards
    own.keep(own.box.draft(box()), {}, new_step=True)
    page.click("go aid")
    assert "Alpina lists 2" in page.text
    page.type("aid ", {"cards": "classic"})
    assert "Napoli +10" in page.text and "Napoli +1 " in page.text


def test_the_rulings_can_be_chosen_without_touching_the_game(drive):
    study = pb.new_game(seed=1, rules={"draw": "full"})
    page = opened(drive, study)
    assert "you must draw three cards" in page.text
    page.type("aid ", {"draw": "optional", "abundance": "per-kind", "removal": "nonsense", "players": "9"})
    assert "draw up to three" in page.text and "each ingredient with spare copies" in page.text
    assert "setting up for 2" in page.text and study.state.rules.draw == "full"


def test_a_box_too_small_for_four_says_so(drive):
    page = opened(drive, pb.new_game(cards=box(copies=3)))
    page.click("aid players 4")
    assert 'class="comment" role="alert"' in page.widget.html and "Print" not in page.text
    page.click("aid players 2")
    assert "Print" in page.text


@pytest.mark.parametrize("game", games())
def test_the_explanation_takes_two_minutes_and_each_language_marks_the_same_rulings(game):
    book = rulebook(games()[game])
    for players in book.contents.guide.players:
        state = pb.new_game(game, players=players).state
        pages = [aid(book, state, catalogue(language)) for language in LANGUAGES]
        assert len({page.count("†") for page in pages}) == 1
        for page in pages:
            speech = re.search('class="aid-speech">(.*?)</div>', page)[1]
            assert 200 < len(re.sub("<.*?>", " ", speech).split()) <= 290  # At 145 words a minute
