"""Work is neither lost nor put in the wrong place."""

import json

import pytest

import pizzabattle as pb
from pizzabattle.cardsets.box import to_workbook
from pizzabattle.games.pizza.cards.box import BOX
from pizzabattle.registry import find_game
from pizzabattle.teaching.course import lesson_files


def attacks(page):
    rows = json.loads(page.local["browser cards pizzabattle"])["tables"]["ingredients"]
    return {row["ingredient"]: row["attack"] for row in rows}


@pytest.fixture
def card_tabs(tab):
    pages = tab(), tab()
    for page in pages:
        page.click("new game", "own cards")
    return pages


def test_a_value_stays_with_its_ingredient_when_another_tab_deletes_a_row(card_tabs):
    typing, other = card_tabs
    name = BOX.draft(None)["ingredients"][3]["ingredient"]
    other.click("delete ingredients 1")
    typing.send("cell ingredients 3 attack", any="9")
    assert [ingredient for ingredient, attack in attacks(typing).items() if attack == "9"] == [name]


def test_a_late_value_does_not_overwrite_a_file_that_another_tab_opened(card_tabs):
    typing, other = card_tabs
    other.upload(to_workbook(BOX, BOX.draft("fierce")), "open cards", "mine.xlsx")
    typing.send("cell ingredients 0 attack", any="9")
    assert attacks(typing) == {row["ingredient"]: row["attack"] for row in BOX.draft("fierce")["ingredients"]}


@pytest.mark.parametrize("lesson", [1, -1])
def test_a_lesson_that_was_closed_goes_on(tab, lesson):
    page = tab()
    page.click("go learn")
    first, other = page.keys("lesson open")[lesson], page.keys("lesson open")[2]
    page.click(first)
    attempt = page.explorer.learn.table.attempt
    attempt._turn_to(1)
    page.widget._refresh()
    page.click("go learn", other, "go learn")
    page.reload().click(first)
    assert page.explorer.learn.table.attempt.index == 1


def test_teach_offers_the_draft_that_a_closed_tab_left(tab):
    writer = tab()
    writer.click("go teach")
    writer.click("teach new")
    writer.click("play advance")
    tab().deal().click("play advance")
    page = tab()
    page.click("go teach")
    assert page.keys("recent") == ["recent 0"]
    page.click("recent 0")
    assert page.study.seed == writer.study.seed and page.explorer.teach.writer


@pytest.fixture
def publish(tmp_path, monkeypatch):
    """Serves one of the shipped lessons from a new folder, as `oven`."""

    def publish(folder, number=0):
        (tmp_path / folder).mkdir()
        lesson = lesson_files(find_game("pizzabattle").syllabus.folder)[number]
        (tmp_path / folder / "01-oven.json").write_bytes(lesson.read_bytes())
        monkeypatch.setenv("PIZZABATTLE_COURSE", str(tmp_path / folder))

    return publish


def done(page):
    page.visit("/learn")
    return "1 of 1" in page.text


def test_progress_goes_by_the_lesson_and_not_by_its_folder(tab, publish):
    publish("monday")
    page = tab()
    page.click("go learn", "lesson open oven")
    page.explorer.learn.table.coach.finish()
    page.click("go learn")
    publish("monday (copy)")
    assert done(tab())
    publish("another course", 3)
    assert not done(tab())


def test_progress_that_was_stored_by_folder_still_counts(tab, publish):
    publish("monday")
    assert done(tab(**{"browser progress own monday": '{"format": 1, "done": {"oven": 2}}'}))


def test_a_published_course_leaves_the_other_game_its_own_lessons(tab, publish):
    publish("monday")
    page = tab()
    page.click("game glastonbury", "go learn")
    assert len(page.keys("lesson open")) == 6 and not page.keys("lesson open oven")


def test_an_earlier_game_of_the_score_pad_is_corrected_in_place(tab):
    def game(*points):
        return [{"seat": seat, "words": {"en": "Napoli"}, "points": n} for seat, n in enumerate(points)]

    pad = {"format": 1, "names": ["Ada", "Bea"], "entries": game(1), "games": [game(7, 3), game(4, 5)]}
    page = tab(**{"browser score-pad": json.dumps(pad)})
    page.click("go score-pad", "pad correct 0", "strike 1", "pad corrected")
    now = json.loads(page.local["browser score-pad"])
    assert (now["games"], now["entries"]) == ([game(7), game(4, 5)], game(1))


def test_the_lab_marks_figures_whose_setting_has_changed(tab):
    page = tab()
    page.click("go lab", "half games")
    page.submit("simulate", {"games": "4", "seed": "0"})
    assert "You have changed a setting" not in page.text
    page.type("lab setting 0", {"draw": "full"})
    assert "You have changed a setting" in page.text
    page.type("lab setting 0", {"draw": "optional"})
    assert "You have changed a setting" not in page.text


def test_the_lab_runs_with_as_many_pizzas_as_its_form_shows(drive):
    cards = pb.new_game().state.cards.to_json()
    page = drive(pb.explore(pb.new_game(cards=cards | {"pizzas": cards["pizzas"][:4]}, pizzas=4)))
    page.go("lab")
    page.click("half games")
    page.type("lab setting 0", {"cards": "study"})
    page.submit("simulate", {"games": "4", "seed": "0"})
    assert "Setting 1: " in page.text and "not 6" not in page.text
