import gc
import json
import re

import pytest

import pizzabattle as pb
from pizzabattle.study.study import Study
from website.inside.adapter import Adapter

both_games = pytest.mark.parametrize("hash", ["/kiosk", "/glastonbury/kiosk"])


def ring(page, timer):
    (key,) = page.keys(f"tick {timer}", kind="timer")
    page.send(key)


def play_through(page):
    while not page.keys("stand done"):
        assert not re.search(r'<(input|select|textarea|a) |data-act="go ', page.widget.html)
        if page.keys("tick lesson", kind="timer"):
            ring(page, "lesson")
        else:
            page.click(*page.keys("lesson show") or ["lesson on"])


@both_games
def test_a_narrated_game_is_won_and_starts_again(drive, hash):
    page = drive(pb.dashboard(), kept="", hash=hash)
    first, told = page.text, []
    while not told or page.text != first:
        ring(page, "loop")
        told.append(page.text)
        assert set(page.keys()) == {"touch", "start en", "start it"}
    assert "most points wins" in first and "You win, 1" in told[-2] and len(told) > 20
    assert page.location["navigate"] == hash


def test_a_minute_without_a_touch_forgets_the_visitor_and_their_language(drive):
    page = drive(pb.dashboard(), kept="", hash="/kiosk")
    loop = page.text
    page.click("start it")
    fresh = page.text
    assert "Tocca il pomodoro" in fresh and 'data-ms="60000"' in page.widget.html
    for key in ("pick 0", "play add pomodoro", "touch"):
        (earlier,) = page.keys("tick gone", kind="timer")
        page.click(key)
        page.send(earlier)
        assert page.keys("lesson map")
    ring(page, "gone")
    assert page.text == loop
    page.click("start it")
    assert page.text == fresh


@both_games
@pytest.mark.parametrize("arrival", ["hello", "address"])
def test_it_stores_nothing_and_the_owners_work_is_there_afterwards(drive, hash, arrival):
    page = drive(pb.dashboard(), kept="")
    page.click("first-game", "play advance")
    if arrival == "hello":
        page = drive(pb.dashboard(), tab="own", hash=hash, **page.stored())
    else:
        page.sent.clear()
        page.send("address", hash=hash)
    assert "All cards are shown" not in page.text
    ring(page, "loop")
    page.click("start it")
    play_through(page)
    page.click("stand done")
    assert all("navigate" in effect for effect in page.sent)
    page.send("address", hash="/play")
    assert page.widget.study.moves == ["advance"] and "All cards are shown" in page.text


def test_back_and_the_explorers_controls_lead_nowhere(drive):
    page = drive(pb.dashboard(), kept="")
    page.send("address", hash="/kiosk")
    page.visit("/teach")
    page.send("go teach")
    assert page.keys("touch") and page.location["navigate"] == "/kiosk"


def test_visitors_leave_no_games_in_memory(drive):
    def studies():
        page.click("touch", "lesson show")
        ring(page, "gone")
        gc.collect()
        return sum(type(each) is Study for each in gc.get_objects())

    page = drive(pb.dashboard(), kept="", hash="/kiosk")
    first, *_, last = (studies() for _ in range(4))
    assert last <= first


def test_the_site_has_it():
    page, _ = json.loads(Adapter().receive('{"key": "hello", "values": {"hash": "/kiosk"}}'))
    assert "Touch to play" in page
