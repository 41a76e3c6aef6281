"""Beat this."""

import json
import re
from html import unescape

import pytest

import pizzabattle as pb
from pizzabattle.study.challenge import challenge_of
from pizzabattle.study.files import dumps, from_json, loads
from pizzabattle.study.links import read_link

SECOND = ("rule-of-thumb", "person")


def link(page):
    page.wait()
    return unescape(re.search(r'value="[^"#]*#(v1/[^"]*)"', page.widget.html)[1])


@pytest.fixture
def follow(drive):
    def follow(link):
        page = drive(pb.dashboard(), hash=link, kept="")
        assert "Can you do better?" in page.text
        page.click("accept challenge")
        return page

    return follow


@pytest.mark.parametrize("game", ["pizzabattle", pytest.param("glastonbury", marks=pytest.mark.slow)])
def test_the_same_moves_meet_the_same_computer_across_a_reload(deal, play, follow, reload, game):
    sender = play(deal(game=game, seats=("beginner", "person")))
    sender.click("challenge")
    friend = follow(sent := link(sender))
    assert read_link(sent, loads).moves == [] and friend.explorer.board.viewer == 1
    friend = play(reload(play(friend, 1)))
    assert friend.explorer.study.moves == sender.explorer.study.moves
    friend.wait()
    assert "You both got the same result." in friend.text and "With help No No" in friend.text
    assert re.search(r"Accuracy (\d+%) \1", friend.text)
    assert [each.counts for each in friend.explorer.scorer.history.finished] == [True]


def test_a_position_keeps_its_past_and_gives_none_of_its_future_away(deal, play, follow):
    sender = play(deal(seats=SECOND), 1)
    study = sender.explorer.study
    here, moves = study.node, study.moves
    theirs = play(sender).explorer.study.scores
    study.seat_names = [None, "<i>Ada</i>"]
    study.go_to(here)
    sender.click("share table", "challenge")
    sender.wait()
    sender.click("challenge from position")
    friend = follow(link(sender))
    assert [str(node.move) for node in friend.explorer.study.node.line()[1:]] == moves
    friend.click("hint")
    friend.wait()
    ours = play(friend, like="expert").explorer.study.scores
    gain = (ours[1] - ours[0]) - (theirs[1] - theirs[0])
    assert f"You did {gain} points better." in friend.text and "With help Yes No" in friend.text
    assert "&lt;i&gt;Ada" in friend.widget.html and "<i>Ada" not in friend.widget.html
    assert not friend.explorer.scorer.history.finished[0].whole
    friend.click("challenge")
    reply = challenge_of(read_link(link(friend), loads))
    assert (reply.move, reply.scores, reply.helped, reply.name) == (len(moves), ours, True, None)


def test_a_second_go_at_a_deal_is_a_result_with_help(deal, play):
    again = play(deal(**play(deal()).stored("browser")), like="rule-of-thumb")
    again.click("challenge")
    assert challenge_of(read_link(link(again), loads)).helped is True


@pytest.mark.parametrize(
    "value",
    [
        "ours",
        {"seats": ["person", "person"], "scores": [1, 2]},
        {"seats": ["person", "grandmaster"], "scores": [1, 2]},
        {"seats": list(SECOND), "scores": [1]},
        {"seats": list(SECOND), "scores": [1, 2], "accuracy": 7},
        {"seats": list(SECOND), "scores": [1, 2], "name": "x" * 500},
    ],
)
def test_another_use_of_the_key_is_kept_and_challenges_nobody(written, value):
    study = from_json(written(challenge=value))
    assert challenge_of(study) is None and json.loads(dumps(study))["challenge"] == value


def test_a_challenge_that_is_opened_as_a_file_on_the_analyse_page_is_played_without_help(deal, play, drive):
    sender = play(deal())
    sender.click("challenge")
    friend = drive(pb.dashboard(), hash="/analyse", kept="")
    friend.upload(dumps(read_link(link(sender), loads)).encode())
    friend.click("accept challenge")
    assert [each.counts for each in play(friend).explorer.scorer.history.finished] == [True]
