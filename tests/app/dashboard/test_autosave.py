import json

import pytest

import pizzabattle as pb
from pizzabattle.study.links import lesson_link, study_link


def kept_after(page, *keys):
    page.click(*keys)
    for key in page.keys("tick keep", "timer"):
        page.send(key)
    return page.kept


def test_a_reload_brings_back_the_study_its_place_its_seats_and_that_it_is_unsaved(drive):
    page = drive(pb.dashboard(), kept="")
    kept = kept_after(page, "first-game", "pick 0", "play add mozzarella", "play advance", "back")
    again = drive(explorer := pb.dashboard(), kept=kept)
    assert explorer.study.moves == ["add mozzarella"] and str(explorer.study.node.next.move) == "advance"
    assert "Rival" in again.text and "All cards are shown" in again.text
    again.click("go home", "demo", "go home")
    assert again.keys("discarded")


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
    page = drive(pb.dashboard(), kept=kept, **{"left 0": f"1 {kept}"})
    assert cause in page.text and not page.keys("tick keep", "timer")
    page.click("rescue")
    assert page.download.decode() == kept


def test_a_beat_is_answered_and_resends_a_page_that_the_browser_missed(drive, monkeypatch):
    page, resent = drive(explorer := pb.dashboard()), []
    monkeypatch.setattr(explorer, "send_state", resent.append)
    page.send("beat", length=str(len(explorer.html)))
    page.send("beat", length="3")
    assert page.sent == [{"beat": True, "stores": 0}] * 2 and resent == ["html"]


def last_kept(page):
    page.wait()
    return page.kept


@pytest.mark.parametrize("link", ["", lesson_link("topping")])
@pytest.mark.parametrize("away", [[], ["go rules"]])
def test_a_reload_comes_back_to_the_step_and_the_moves_of_a_lesson(drive, link, away):
    page = drive(pb.dashboard(), kept="", hash=link)
    page.click(*[] if link else ["go learn", "lesson open topping"], "pick 0", "play search top funghi")
    bookmark = page.explorer.learn.bookmark
    page.click(*away)
    again = drive(pb.dashboard(), kept=last_kept(page), hash=page.location["navigate"])
    assert bookmark.moves == ("search top funghi",) and again.explorer.learn.bookmark == bookmark
    assert again.explorer.router.at == ("rules" if away else "learn")


def test_a_reload_finds_a_walkthrough_in_its_link(drive):
    study = pb.new_game(seed=0)
    study.comment("First.")
    study.play("advance")
    pb.annotate(study, task={"prompt": "Second?", "answers": [1]})
    page = drive(pb.dashboard(), kept="", hash=(link := study_link(study)))
    page.click(*page.keys("lesson on"))
    assert "Second?" in drive(pb.dashboard(), kept=last_kept(page), hash=link).text


def test_a_link_that_was_followed_does_not_undo_later_moves(drive):
    page = drive(pb.dashboard(), kept="", hash=(link := study_link(pb.new_game(seed=7))))
    page.click("play advance", "save", "go learn")
    assert drive(pb.dashboard(), kept=last_kept(page), hash=link).widget.study.moves[0] == "advance"


def test_a_link_does_not_hide_that_the_kept_study_was_refused(drive):
    assert drive(pb.dashboard(), kept="{", hash=lesson_link("goal")).keys("rescue")


def test_a_bookmark_past_the_end_of_its_lesson_starts_it_afresh(drive):
    kept = json.loads(kept_after(drive(pb.dashboard(), kept=""), "go learn", "lesson open goal"))
    kept["lesson"] |= {"step": 99, "solved": [99]}
    assert drive(pb.dashboard(), kept=json.dumps(kept)).explorer.learn.bookmark.step == 0


def test_progress_made_in_another_tab_is_built_on(drive):
    page = drive(pb.dashboard(), kept="")
    page.click("go learn", "lesson open goal")
    page.send("stored", **{"progress pizzabattle": '{"format":1,"done":{"topping":2}}'})
    page.explorer.learn.table.coach.finish()
    assert json.loads(page.explorer.shell.storage.texts["browser"]["progress pizzabattle"])["done"] == {
        "topping": 2,
        "goal": 0,
    }


def test_a_score_sheet_follows_another_tab_and_takes_half_an_emoji(drive):
    first, second = drive(pb.dashboard()), drive(pb.dashboard())
    first.click("go score-pad", "credit 0")
    second.click("go score-pad")
    second.send("stored", **{"score-pad": first.explorer.shell.storage.texts["browser"]["score-pad"]})
    second.click("credit 1")
    second.submit("pad names", {"name 0": "Ada\ud83c"})
    pad = json.loads(second.sent[-1]["text"])
    assert [entry["seat"] for entry in pad["entries"]] == [0, 1] and pad["names"] == ["Ada?", ""]


def test_stored_cards_that_cannot_be_read_are_mentioned(drive):
    page = drive(pb.dashboard(), **{"browser cards pizzabattle": '{"format": 1}'})
    page.click("new game", "own cards")
    assert "damaged" in page.text and not page.stored("browser")


def test_stepping_puts_the_autosave_off_but_a_new_move_does_not(drive):
    page = drive(pb.dashboard(), kept="")
    kept_after(page, "first-game", "pick 0", "play add mozzarella")

    def timers_after(*keys):
        for key in keys:
            page.click(key)
            yield from page.keys("tick keep", "timer")

    page.click("play advance")
    assert not page.keys("tick keep", "timer") and json.loads(kept_after(page))["moves"] == 2
    assert len({*timers_after("back", "back", "forward")}) == 3
    assert json.loads(last_kept(page))["moves"] == 1
