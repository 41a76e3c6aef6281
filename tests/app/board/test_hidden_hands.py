"""The ways round the curtain, and round the computer's hand."""

import re

import pytest

import pizzabattle as pb

REDS_HAND = ["cotto", "olive", "salamino"]


def hand(page):
    return re.findall(r'data-card="(\w+)"', page.widget.html)


@pytest.fixture
def passed(drive, position):
    """Green has attacked, and the curtain waits for Red."""
    page = drive(pb.explore(position(), players=["person", "person"]))
    page.click("lift 0", "pick 2", "play attack funghi")
    return page


@pytest.mark.parametrize("key", ["back", "turn-back", "autoplay", "take back", "go analyse"])
def test_nothing_behind_the_curtain_shows_the_last_hand(passed, key):
    passed.click(key)
    assert hand(passed) == []


def test_a_view_chosen_behind_the_curtain_is_announced(passed):
    passed.click("view 0")
    assert passed.keys("stop peeking")


def test_a_hand_shown_for_analysis_does_not_wait_for_the_next_player(passed):
    passed.click("go analyse", "sit 1")
    assert hand(passed) == REDS_HAND
    passed.click("go play", "lift 1", "play concede")
    assert passed.keys("lift 0")
    passed.click("go analyse")
    assert hand(passed) == []


def test_the_computers_hand_is_announced_and_hidden_again(drive, position):
    page = drive(pb.explore(position("attack funghi"), players=["person", "rule-of-thumb"]))
    page.click("go analyse", "sit 1")
    assert hand(page) == REDS_HAND and page.keys("stop peeking")
    page.click("go play", "back", "pick 0", "play add acciughe", "go analyse")
    assert hand(page) == ["olive", "funghi", "pomodoro"] and not page.keys("stop peeking")


def test_the_editor_shows_no_more_than_the_analysis_board_did(drive, position):
    page = drive(pb.explore(position(), players=["person", "rule-of-thumb"], all_cards=True))
    page.click("go analyse", "stop peeking", "edit")
    assert page.keys("uncover")


def test_comparing_branches_asks_before_it_shows_a_hand(drive):
    study = pb.new_game(seed=7)
    study.play("add mozzarella")
    study.back()
    study.play("advance", "draw 0")
    page = drive(pb.explore(study, players=["person", "person"]))
    page.click("go analyse", "compare")
    assert "two-branches" not in page.widget.html
    page.click(*page.keys("compare as"))
    assert "two-branches" in page.widget.html and page.keys("stop peeking")
