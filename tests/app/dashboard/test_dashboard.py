"""Addresses, and what the browser's history is told."""

import pytest

import pizzabattle as pb
from pizzabattle.study.files import dumps
from pizzabattle.study.links import study_link


@pytest.fixture
def arrive(drive):
    return lambda hash="", kept="", **more: drive(pb.dashboard(), hash=hash, kept=kept, **more)


def kept(page):
    page.wait()
    return page.kept


@pytest.mark.parametrize(
    ("keys", "address", "title"),
    [
        ([], "/", "PizzaBattle"),
        (["go play"], "/play", "Play · PizzaBattle"),
        (["door practise"], "/practise", "Practise · PizzaBattle"),
        (["go score-pad"], "/score-pad", "Score a real game · PizzaBattle"),
        (["go learn", "lesson open goal"], "/learn/goal", " · Learn · PizzaBattle"),
        (["go rules", "entry take-seen"], "/rules/take-seen", " · Rules · PizzaBattle"),
        (["go rules", "rulebook aid"], "/rules/aid", "Set-up and aid · Rules · PizzaBattle"),
        (["go teach", "teach table"], "/teach/write", " · Teach · PizzaBattle"),
        (["go analyse", "door table", "tab review"], "/analyse/review", "Review · Analyse · PizzaBattle"),
        (["game glastonbury", "go rules"], "/glastonbury/rules", "Rules · Glastonbury"),
    ],
)
def test_a_place_has_an_address_that_opens_it_in_a_new_tab(arrive, keys, address, title):
    page = arrive()
    page.click(*keys)
    assert page.location["navigate"] == address and page.location["title"].endswith(title)
    fresh = arrive(address)
    assert fresh.location == page.location | {"replace": True}


def test_a_click_adds_to_the_history_and_back_does_not(arrive):
    page = arrive()
    page.click("go learn")
    assert not page.location["replace"]
    page.visit("/")
    assert page.location["replace"] and page.keys("door learn")


def test_forward_returns_to_the_same_step_of_a_lesson(arrive):
    page = arrive("/learn/topping")
    page.click("pick 0", "play search top funghi")
    page.visit("/learn")
    assert page.keys("lesson open goal")
    page.visit("/learn/topping")
    assert page.explorer.learn.bookmark.moves == ("search top funghi",)


def test_back_closes_a_dialog_and_then_the_presenter(arrive):
    page = arrive("/teach")
    page.click("present course goal", "present share")
    page.visit("/teach")
    assert not page.keys("close") and page.keys("present next") and page.location["covered"]
    page.visit("/teach")
    assert page.keys("teach new") and not page.location["covered"]


@pytest.mark.parametrize(
    "hash", ["/nowhere", "/rules/no-such-rule", "/learn/nothing", "/play/more", "/class"]
)
def test_an_address_that_leads_nowhere_says_so(arrive, hash):
    page = arrive(hash)
    assert 'class="notice fault"' in page.widget.html and page.location["navigate"] == "/"


def test_going_back_to_another_games_page_keeps_the_game_on_the_table(arrive):
    page = arrive("/glastonbury")
    page.click("demo")
    page.visit("/")
    assert page.widget.study.game.id == "glastonbury" and page.location["navigate"] == "/glastonbury"


def test_a_link_keeps_its_walkthrough_while_one_moves_about(arrive):
    study = pb.new_game(seed=0)
    pb.annotate(study, task={"prompt": "How many?", "answers": [1]})
    page = arrive(link := study_link(study))
    assert page.location["navigate"] == link
    page.click("go rules")
    reloaded = arrive("/rules", kept(page))
    reloaded.click("go learn")
    assert "How many?" in reloaded.text and reloaded.location["navigate"] == link
    page.visit(link)
    assert "How many?" in page.text


def test_a_link_to_a_position_is_the_tables_address_until_another_game_is_dealt(arrive):
    page = arrive(link := study_link(pb.new_game(seed=7)))
    page.click("play advance", "go rules")
    page.visit(link)
    assert page.widget.study.moves == ["advance"] and page.location["navigate"] == link
    page.click("go home", "first-game")
    assert page.location["navigate"] == "/play"


def test_a_notebooks_widget_leaves_the_address_alone(drive):
    page = drive(pb.explore(), hash="/rules")
    assert page.keys("door learn")
    page.click("go learn", "new game")
    page.visit("/rules")
    assert page.keys("close") and not page.sent and "<a " not in page.widget.html


@pytest.mark.parametrize("hash", ["/", "/rules/take-seen", study_link(pb.new_game(seed=7))])
def test_no_entry_of_the_history_takes_an_opened_file_off_the_table(arrive, hash):
    page, opened = arrive(hash), pb.new_game("glastonbury", seed=42, players=3)
    page.upload(dumps(opened).encode())
    page.visit(hash)
    assert page.widget.study.state == opened.state and "notice fault" not in page.widget.html
    assert (
        hash != "/rules/take-seen" or page.location["navigate"] == "/glastonbury/rules/pizzabattle.take-seen"
    )


def test_a_walkthrough_keeps_its_link_beside_a_positions(arrive):
    study = pb.new_game(seed=0)
    pb.annotate(study, task={"prompt": "How many?", "answers": [1]})
    page = arrive(walkthrough := study_link(study))
    page.send("address", hash=(position := study_link(pb.new_game(seed=7))))
    page.click("play advance", "go learn")
    reloaded = arrive(page.location["navigate"], kept(page))
    assert "How many?" in reloaded.text and reloaded.location["navigate"] == walkthrough
    reloaded.click("go play")
    assert reloaded.location["navigate"] == position and reloaded.widget.study.moves == ["advance"]
