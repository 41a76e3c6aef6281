import re

import pytest

import pizzabattle as pb
from pizzabattle.app.drafts import place_key

FORMS = {
    "new game": (["new game"], {"seed": "90417"}),
    "branch": (["first-game", "branch"], {"name": "", "comment": "half a thought"}),
    "task": (["go teach", "teach table", "task"], {"kind": "number", "prompt": "half a thought"}),
    "rulebook search": (["go rules"], {"query": "half a thought"}),
    "lab size": (["go lab", "half games"], {"games": "90417", "seed": "0"}),
}


def shows(page, values):
    return max(values.values(), key=len) in page.widget.html


@pytest.mark.parametrize("form", FORMS)
def test_unsent_text_outlasts_escape_another_page_and_a_reload(drive, form):
    (*way, last), values = FORMS[form]
    page = drive(pb.dashboard(), kept="")
    page.click(*way, last)
    page.type(form, values)
    here = page.location["navigate"]
    page.click(*page.keys("close")[-1:], "go learn")
    assert not shows(page, values)
    page.wait()
    stored = page.stored("tab")
    page.visit(here)
    reloaded = drive(pb.dashboard(), hash=here, tab="own", **stored)
    for each in (page, reloaded):
        each.click(last)
        assert shows(each, values)


def test_a_draft_belongs_to_its_move_and_goes_once_it_is_sent(drive):
    study = pb.new_game(seed=7)
    study.play("add mozzarella")
    page, typed = drive(pb.explore(study)), {"name": "", "comment": "half a thought"}
    page.click("branch")
    page.type("branch", typed)
    page.click("close", "back", "branch")
    assert not shows(page, typed)
    page.click("close", "forward", "branch")
    page.submit("name", typed)
    study.comment("another")
    page.click("branch")
    assert not shows(page, typed)


def test_a_refused_form_keeps_its_text(drive):
    page = drive(pb.explore(pb.new_game()))
    page.click("new game")
    page.submit("deal", {"seed": "not a number"})
    assert 'value="not a number"' in page.widget.html and "notice fault" in page.widget.html


def test_damaged_drafts_are_passed_over(drive):
    page = drive(pb.dashboard(), kept="", **{"tab drafts": '{"new game pizzabattle": 3'})
    page.click("new game")
    assert page.keys("deal", kind="submit")


def test_a_draft_does_not_hide_what_was_saved_since(drive):
    page = drive(pb.explore(study := pb.new_game(seed=7)))
    page.click("branch")
    page.type("branch", {"name": "half a name", "comment": ""})
    study.comment("saved since")
    assert "saved since</textarea>" in page.widget.html and 'value="half a name"' in page.widget.html


@pytest.mark.parametrize(
    ("options", "key"),
    [({"pizzas": 2}, "0-da83724"), ({"game": "glastonbury", "recipes": True}, "0-ac75edd6")],
)
def test_a_place_keeps_the_key_under_which_browsers_have_stored_drafts(options, key):
    study = pb.new_game(seed=7, **options)
    study.play_out()
    assert place_key(study) == key


def test_a_name_that_reads_like_a_tick_can_be_rubbed_out(drive):
    page = drive(pb.explore(study := pb.new_game(seed=7)))
    for text in ("yes", ""):
        page.click("branch")
        page.type("branch", {"name": text, "comment": text})
        page.submit("name", {"name": text, "comment": text})
        assert (study.chapter.start.name, study.node.comment) == (text or None, text or None)


def test_text_that_reads_like_a_tick_outlasts_the_hiding_of_its_field(drive):
    page = drive(pb.dashboard(), kept="")
    page.click("go teach", "teach table", "task")
    page.type("task", {"kind": "choice", "choices": "yes"})
    page.type("task", {"kind": "number", "answers": ""})
    page.type("task", {"kind": "choice"})
    assert ">yes</textarea>" in page.widget.html


def test_the_pizzas_that_were_ticked_outlast_a_look_at_the_other_choices(drive):
    page = drive(pb.explore(pb.new_game(seed=7)))
    page.click("new game")
    page.type("new game", {"pizzas": "chosen"})
    page.type("new game", {"pizzas": "2", "pizza napoli": "yes", "pizza diavola": "yes"})
    page.type("new game", {"pizzas": "3"})
    page.type("new game", {"pizzas": "chosen"})
    assert re.findall(r'name="pizza (\w+)" value="yes" checked', page.widget.html) == ["napoli", "diavola"]


def test_a_box_that_is_unticked_as_its_form_closes_stays_unticked(drive):
    page = drive(pb.explore(pb.new_game(seed=7)))
    page.click("players")
    assert 'name="alone" value="yes" checked' in page.widget.html
    page.click("close")
    page.send("draft players", alone="")
    page.click("players")
    assert 'name="alone" value="yes"/>' in page.widget.html


def test_typing_that_arrives_after_its_form_has_closed_leaves_the_hidden_fields_alone(drive):
    page = drive(pb.explore(pb.new_game(seed=7)))
    page.click("new game")
    page.type("new game", {"pizzas": "chosen"})
    page.type("new game", {"pizzas": "3", "pizza napoli": "yes"})
    page.click("close")
    page.send("draft new game pizzabattle", pizzas="chosen")
    page.click("new game")
    assert 'name="pizza napoli" value="yes" checked' in page.widget.html
