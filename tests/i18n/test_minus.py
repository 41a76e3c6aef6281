"""A negative number is never shown with a hyphen."""

import re
from html import unescape

import pytest

import pizzabattle as pb
from pizzabattle.i18n.text import catalogue
from pizzabattle.render.markup import el


def test_sentences_have_a_true_minus_and_still_choose_their_plural():
    t = catalogue("en")
    assert [t("points", count=n) for n in (-1, -3, -1200)] == ["−1 point", "−3 points", "−1,200 points"]
    assert t.word([-1, -2, -3]) == "−1, −2 and −3"


def test_a_hyphen_in_a_name_stays():
    assert catalogue("en").word(["R2-1", -2]) == "R2-1 and −2"
    assert catalogue("en").word(["-1", "b"]) == "-1 and b"


def test_markup_has_it_in_text_and_not_in_attributes():
    assert el("b", -2, " ", -0.5, tabindex=-1) == '<b tabindex="-1">−2 −0.5</b>'


@pytest.mark.parametrize("language", ["en", "it"])
@pytest.mark.parametrize("game", ["pizzabattle", "glastonbury"])
@pytest.mark.slow
def test_no_step_of_a_game_that_loses_points_shows_a_hyphen(drive, game, language):
    study = pb.new_game(game, seed=1)
    while study.to_move:
        study.play(study.legal_moves()[-1])
    page, seen = drive(pb.explore(study, language=language, all_cards=True)), ""
    while page.keys("back"):
        for tab in "score", "moves":
            page.click(f"tab {tab}")
            labels = re.findall('(?:title|aria-label)="([^"]*)"', page.widget.html)
            seen += unescape(" ".join([re.sub("<[^>]*>", " ", page.widget.html), *labels]))
        page.click("back")
    assert re.search(r"−\d", seen)
    assert not re.findall(r".{20}(?<!\w)-\d.{20}", seen)
