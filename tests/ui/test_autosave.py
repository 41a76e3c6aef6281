import json

import pytest

import pizzabattle as pb


def kept_after(page, *keys):
    page.click(*keys)
    page.send(*page.keys("tick keep", "timer"))
    return [message["keep"] for message in page.sent if "keep" in message][-1]


def test_a_reload_brings_back_the_study_its_place_its_seats_and_that_it_is_unsaved(drive):
    page = drive(pb.dashboard(), kept="")
    kept = kept_after(page, "first-game", "pick 0", "play add mozzarella", "play advance", "back")
    again = drive(explorer := pb.dashboard(), kept=kept)
    assert explorer.study.moves == ["add mozzarella"] and str(explorer.study.node.next.move) == "advance"
    assert "Rival" in again.text and "All cards are shown" in again.text
    again.click("go home", "demo")
    assert "Save this game first?" in again.text


def test_the_study_goes_as_a_message_and_never_in_the_page(drive):
    page = drive(pb.dashboard(), kept="")
    assert "fridge" in json.loads(json.loads(kept_after(page, "go play"))["study"])["position"]
    assert "position" not in page.widget.html


def test_a_notebook_keeps_nothing_and_is_not_replaced_by_what_a_dashboard_kept(drive, position):
    kept = kept_after(drive(pb.dashboard(), kept=""), "first-game")
    page = drive(pb.explore(study := position("add acciughe")), kept=kept)
    page.click("back", "forward")
    assert study.moves == ["add acciughe"] and not page.keys("tick keep", "timer")


@pytest.mark.parametrize(
    ("kept", "cause"),
    [
        ('{"format": 1, "stu', "damaged"),
        ("[" * 100_000, "damaged"),
        ('{"format": 1, "study": 3}', "damaged"),
        ('{"format": 2}', "newer version"),
        ('{"format": 1, "study": "{}"}', "not a study"),
    ],
    ids=range(5),
)
def test_what_cannot_be_read_is_refused_and_can_be_downloaded(drive, kept, cause):
    page = drive(pb.dashboard(), kept=kept, **{"recent 0": kept})
    assert cause in page.text and not page.keys("tick keep", "timer")
    page.click("rescue")
    assert page.download.decode() == kept


def test_a_beat_is_answered_and_resends_a_page_that_the_browser_missed(drive, monkeypatch):
    page, resent = drive(explorer := pb.dashboard()), []
    monkeypatch.setattr(explorer, "send_state", resent.append)
    page.send("beat", length=str(len(explorer.html)))
    page.send("beat", length="3")
    assert page.sent == [{"beat": True}] * 2 and resent == ["html"]
