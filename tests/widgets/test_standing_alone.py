"""A widget keeps what was clicked in it, and needs no other beside it."""

import re

import pytest

import pizzabattle as pb
from pizzabattle.study.files import dumps, loads
from tests.widgets.test_parts import KINDS, picture

STEPPING = KINDS[:9]


def played(move=0):
    study = pb.new_game(seed=7, pizzas=2)
    study.play_out("rule-of-thumb")
    study.go_to(move)
    return study


def annotated(text, move=1):
    study = played(move)
    study.node.comment = text
    return study


def finish_a_step(page):
    for _ in range(5):
        if not page.keys("lesson on"):
            page.click(*(page.keys("lesson hint") or page.keys("lesson show")))
            page.wait()
    page.click("lesson on")


@pytest.fixture
def one_cell(monkeypatch):
    monkeypatch.setattr("pizzabattle.widgets.framed.cell_name", lambda study, kind: kind)


def test_running_the_cell_again_offers_the_clicks_and_brings_nothing_back_unasked(drive):
    page = drive(pb.MoveList(study := played()))
    assert not page.keys("bring back")
    drive(pb.Table(study)).click("play advance")
    page.click("branch")
    page.submit(page.keys(kind="submit")[0], {"name": "Idle", "comment": "Why not?"})
    again = drive(pb.Table(fresh := played()))
    assert dumps(fresh) == dumps(played()) and "Bring back 3 moves and notes" in again.text
    again.click("bring back")
    assert dumps(fresh) == dumps(study) and not again.keys("bring back")


def test_new_clicks_do_not_write_over_an_offer_that_was_passed_by(drive):
    drive(pb.Table(played())).click("play advance")
    drive(pb.Table(played())).click("not now", "pick 0", "play search top mozzarella")
    drive(pb.Table(study := played())).click("bring back", "bring back")
    assert {"advance", "search top mozzarella"} <= {str(node.move) for node in study.chapter.start.children}


def test_code_and_a_game_that_plays_itself_leave_nothing_to_offer(drive):
    page = drive(pb.Table(study := pb.new_game(seed=7, pizzas=2), players=["beginner", "beginner"]))
    study.play("advance")
    page.wait()
    assert not study.to_move and not drive(pb.Table(pb.new_game(seed=7, pizzas=2))).keys("bring back")


def test_a_published_page_comes_back_by_itself_and_starts_again(drive, monkeypatch, data_folder):
    monkeypatch.setenv("VOILA_KERNEL_ID", "1")
    page = drive(pb.Table(study := played()), tab="own")
    page.click("play advance")
    again = drive(pb.Heading(fresh := played(), "Mine"), tab="own", **page.stored("tab"))
    assert fresh.moves == study.moves == ["advance"] and not data_folder.exists()
    start = fresh.chapter.start
    again.click("start again")
    assert dumps(fresh) == dumps(played()) and fresh.node is start
    again.click("bring back")
    assert fresh.moves == ["advance"]


def test_a_published_page_keeps_a_move_before_any_widget_shows_it(drive, monkeypatch):
    monkeypatch.setenv("VOILA_KERNEL_ID", "1")
    study = played()
    stepper, table = (drive(kind(study), tab="own") for kind in (pb.Stepper, pb.Table))
    kept_when_shown = []
    for page in (stepper, table):
        page.widget.observe(lambda _: kept_when_shown.append(stepper.stored() | table.stored()), "html")
    table.click("play advance")
    assert len(kept_when_shown) == 2 and all(kept_when_shown)
    assert kept_when_shown == [stepper.stored() | table.stored()] * 2


def test_a_published_page_stores_again_what_never_arrived(drive, monkeypatch):
    monkeypatch.setenv("VOILA_KERNEL_ID", "1")
    page = drive(pb.Table(played()), tab="own")
    page.click("play advance")
    lost = page.stored("tab")
    page.sent.clear()
    page.send("stored in all", tab="own")
    assert lost and page.stored("tab") == lost


def test_a_note_of_the_notebooks_that_was_rewritten_comes_back(drive):
    page = drive(pb.MoveList(annotated("First words.")))
    page.click("branch")
    page.submit(page.keys(kind="submit")[0], {"name": "", "comment": "Better words."})
    drive(pb.MoveList(study := annotated("First words."))).click("bring back")
    assert study.node.comment == "Better words."


def test_a_note_that_the_code_has_changed_since_stays(drive):
    drive(pb.Table(annotated("First words.", 0))).click("play advance")
    drive(pb.Table(study := annotated("Better words.", 0))).click("bring back")
    assert (study.chapter.start.comment, study.moves) == ("Better words.", ["advance"])


def test_bringing_back_another_deal_offers_the_work_that_it_replaces(drive, one_cell):
    drive(pb.Table(pb.new_game(seed=1))).click("play advance")
    page = drive(pb.Table(study := pb.new_game(seed=2)))
    page.click("play advance", "bring back")
    assert study.seed == 1
    page.click("bring back")
    assert (study.seed, study.moves) == (2, ["advance"])


def test_the_editor_offers_the_position_that_was_being_built(drive):
    drive(pb.Editor(played())).click("zone order 0")
    page = drive(first := pb.Editor(played()))
    assert not page.keys("bring back")
    untouched = first.frame
    page.click("clear", "pick napoli", "pick olive")
    again = drive(second := pb.Editor(played()))
    assert second.frame.equals(untouched) and "Bring back the position" in again.text
    again.click("bring back")
    assert second.frame.equals(first.frame) and not second.frame.equals(untouched)
    assert not again.keys("bring back")
    again.click("undo")
    assert second.frame.hand[0] == []


def test_a_position_that_is_brought_back_offers_the_one_that_it_replaces(drive):
    drive(pb.Editor(played())).click("clear", "pick napoli")
    drive(pb.Editor(played())).click("clear", "pick margherita", "bring back")
    page, orders = drive(editor := pb.Editor(played())), []
    for _ in range(2):
        page.click("bring back")
        orders.append(editor.frame.order[0])
    assert orders == ["napoli", "margherita"]


def test_the_explorer_offers_its_editors_position_and_turns_to_it(drive):
    drive(pb.explore(played())).click("go analyse", "edit", "clear", "pick napoli")
    drive(pb.explore(study := played())).click("bring back", "chapter")
    assert study.view(0).me.order == "napoli"


def test_bringing_back_one_games_position_leaves_the_other_games(drive, one_cell):
    page = drive(pb.explore(study := played()))
    page.click("go analyse", "edit", "clear", "pick napoli")
    study.open(pb.new_game("glastonbury", seed=1).document)
    page.click("go analyse", "edit", "deck size less")
    for game in "pizzabattle", "glastonbury":
        again = drive(pb.explore(pb.new_game(game, seed=1)))
        assert "Bring back the position" in again.text
        again.click("bring back")


def test_the_explorer_offers_each_lesson_that_was_begun_in_any_game(drive, one_cell):
    page = drive(pb.explore())
    for lesson in "worktop", "walking":
        page.go(f"learn/{lesson}")
        finish_a_step(page)
    page.go("learn/defence")
    page = drive(explorer := pb.explore())
    for _ in range(2):
        page.click("bring back")
        assert "Step 2 of" in explorer.html
    assert not page.keys("bring back")


def test_a_kept_time_that_is_no_date_does_not_break_the_widget(drive, data_folder):
    drive(pb.Editor(played())).click("clear", "pick napoli", "chapter")
    files = [*data_folder.glob("clicks/*")]
    for file in files:
        file.write_text(re.sub(r'"time":[\d.]+', '"time":1e18', file.read_text("utf-8")), "utf-8")
    assert len(files) == 2 and drive(pb.Editor(played())).keys("clear")


def test_a_lesson_offers_its_place_and_another_lesson_does_not(drive, one_cell):
    finish_a_step(drive(pb.Lesson("worktop")))
    assert not drive(pb.Lesson("defence")).keys("bring back")
    page = drive(lesson := pb.Lesson("worktop"))
    assert "Step 1 of" in lesson.html and "Carry on with the lesson" in page.text
    page.click("bring back")
    assert "Step 2 of" in lesson.html and not page.keys("bring back")


def test_a_lesson_of_one_step_offers_the_moves_made_in_it(drive):
    page = drive(first := pb.Lesson("game"))
    page.wait()
    assert not drive(pb.Lesson("game")).keys("bring back")
    page.click("play advance")
    drive(second := pb.Lesson("game")).click("bring back")
    assert second.study.moves == first.study.moves != []


def test_a_heading_opens_a_saved_game_and_names_a_bad_file(drive):
    page = drive(pb.Heading(study := played(), {"en": "Mine", "it": "Mio"}))
    page.upload(b"{", name="bad.json")
    assert "bad.json" in page.text and study.seed == 7
    page.upload(dumps(pb.new_game("glastonbury", seed=3)).encode())
    assert study.game.id == "glastonbury" and not page.keys("bring back")
    page.click("language it", "start again")
    assert "Mio" in page.text and dumps(study) == dumps(played())


@pytest.mark.parametrize("kind", STEPPING)
def test_each_steps_undoes_goes_back_to_the_game_and_saves(drive, kind):
    page = drive(getattr(pb, kind)(study := played()))
    last = len(study.node.line())
    page.click("key ArrowRight", "key ArrowRight", "key ArrowLeft")
    assert study.node.depth == 1 and not page.keys("undo move")
    page.click("key Home")
    study.play("advance", "draw 0", "advance")
    page.click("undo move")
    assert study.moves == ["advance", "draw 0"]
    page.click("to game", "save")
    assert study.node.depth == 0 and len(study.node.line()) == last
    assert dumps(loads(page.download)) == dumps(study)


def test_a_second_try_after_an_undo_leaves_the_game_the_main_line(drive):
    page, game = drive(pb.Table(study := played())), [str(node.move) for node in played().node.line()]
    page.click("play advance", "undo move", "pick 0", "play search top mozzarella")
    assert [str(node.move) for node in study.chapter.start.main_line()] == game


def test_an_attack_that_is_tried_keeps_the_view_and_can_be_taken_back(drive):
    study = pb.hard_positions()["top-or-throw"]
    page = drive(pb.Table(study, players=["person", "rule-of-thumb"]))
    page.click("pick 4", "play attack peperoncino")
    assert page.widget.html.count("mini back") == 4
    page.wait()
    page.click("undo move")
    assert study.moves == []


@pytest.mark.slow
@pytest.mark.parametrize("game", ["pizzabattle", "glastonbury"])
@pytest.mark.parametrize("kind", [*STEPPING, "Editor"])
def test_a_frame_never_raises(game, kind):
    study = pb.new_game(game, seed=7)
    widget, sizes = getattr(pb, kind)(study), []
    for step in (lambda: None, study.play_computer, lambda: study.play_out("beginner")):
        step()
        sizes.append(len(widget.frame))
    assert any(sizes) or (game, kind) == ("glastonbury", "FridgeTimeline")


def test_the_what_if_frame_has_the_odds_of_its_panel():
    frame = pb.WhatIf(study := pb.hard_positions()["top-or-throw"]).frame
    assert frame.loc[pb.odds(study).index, pb.odds(study).columns].equals(pb.odds(study))


def test_a_height_below_the_least_draws_a_table_smaller():
    table = pb.Table(played(), height=272)
    assert "zoom:0.50" in table.html and 'height="272"' in picture(table._repr_html_())
    table.height = 700
    assert "--tall:700px;zoom:1.00" in table.html


def test_a_picture_has_the_pen_of_its_art():
    assert ".pb-food{" in picture(pb.Table(played())._repr_html_())
