"""Changing the players, stepping back and comparing give no hand away. Two tables can share a study."""

import gc
import re

import pytest

import pizzabattle as pb
from pizzabattle.ai.tasks import Slices, Threads
from pizzabattle.engine.secrets import ONLOOKER


def hand(page):
    return re.findall(r'data-card="(\w+)"', page.widget.html)


def reseat(page, *players, **more):
    page.click("players")
    page.submit("seat", {f"seat {seat}": player for seat, player in enumerate(players)} | more)


@pytest.fixture
def two_people(drive):
    def two_people(**options):
        page = drive(pb.dashboard(), kept="")
        study = pb.new_game(seed=42, **options)
        study.seat(["person", "person"])
        page.explorer.files.replace(study)
        page.widget._refresh()
        page.wait()
        page.click("lift 0")
        return page

    return two_people


@pytest.mark.parametrize("options", [{}, {"game": "glastonbury", "recipes": True}])
def test_one_who_hands_their_seat_to_the_computer_meets_a_curtain(two_people, options):
    page = two_people(**options)
    reseat(page, "rule-of-thumb", "person")
    assert not hand(page)
    page.wait()
    assert page.keys("lift") == ["lift 1"] and not hand(page)


def test_a_move_that_was_taken_back_stays_its_players_when_the_computer_takes_over(two_people):
    page = two_people()
    page.click("pick 0")
    page.click(page.keys("play search")[0], "take back", "play advance")
    page.wait()
    page.click("lift 1")
    reseat(page, "rule-of-thumb", "person")
    assert not re.search("Search the (top|bottom) with", page.text)


def test_a_search_that_was_taken_back_is_not_listed_after_a_reload(two_people, drive):
    page = two_people()
    page.click("pick 0")
    page.click(page.keys("play search")[0], "take back")
    again = drive(pb.dashboard(), kept=page.kept)
    assert len(again.keys("node")) == 1 and not again.keys("forward")
    again.click("lift 0")
    assert len(again.keys("node")) == 2


def test_stepping_back_to_a_rivals_move_offers_the_way_forward(two_people):
    page = two_people()
    for seat in (1, 0):
        page.click("play advance")
        page.wait()
        page.click(f"lift {seat}")
    own = hand(page)
    page.click("back", "back")
    assert re.search(r'<button[^>]*class="pill main"[^>]*data-act="see next"', page.widget.html)
    page.click("sit 1")
    assert page.keys("look") and hand(page) == own


def test_playing_every_seat_asks_before_it_opens_the_cauldrons(drive):
    study = pb.new_game("glastonbury", seed=1, recipes=True)
    page = drive(pb.explore(study, players=["person", "rule-of-thumb"]))
    reseat(page, "person", "person", alone="yes")
    assert page.keys("look") and study.seating.players


def test_two_lines_of_ones_own_turn_are_compared_for_oneself_with_made_up_cards_marked(drive, monkeypatch):
    monkeypatch.setattr(Threads, "start", Slices().start)
    study = pb.position(hand="olive tomato", order="napoli", station=3, rival_order="diavola", orders="?")
    study.play("advance", "draw 2")
    study.go_to(0)
    study.play("add pomodoro", "advance", "draw 1")
    page = drive(pb.explore(study))
    page.click("go analyse", "compare")
    page.wait()
    assert "for Green" in page.text and "for Red" not in page.text
    assert len(re.findall(r'class="if-chip made-up"', page.widget.html)) == 3


def test_two_tables_on_one_study_each_keep_to_a_seat(drive):
    study = pb.new_game(seed=7)
    tables = [study.for_seat(seat) for seat in (0, 1)]
    green, red = (drive(pb.Table(table)) for table in tables)
    assert [hand(green), hand(red)] == [list(study.view(seat).me.hand) for seat in (0, 1)]
    assert not red.keys(("play", "sit", "view"))
    green.click("play advance")
    green.wait()
    assert tables[1].moves == ["advance", "draw 0"] and red.keys("play advance") and not green.keys("play")
    tables[0].back(2)
    assert len(tables[1].moves) == 2 and hand(green) == list(study.view(0).me.hand)


def test_a_seats_table_does_not_need_a_name_to_be_kept_for_its_study():
    study = pb.new_game(seed=7)
    study.play("advance")
    table = study.for_seat(1)
    del study
    gc.collect()
    table.delete()
    assert table.copy().moves == table.moves == []
    table.open(pb.new_game("glastonbury", seed=1).document)
    assert table.chapter in table.chapters


@pytest.mark.parametrize(("game", "seats"), [("pizzabattle", 4), ("glastonbury", 3)])
def test_a_seat_that_a_smaller_chapter_lacks_looks_on(drive, game, seats):
    study = pb.new_game(game, players=seats, seed=1)
    last = study.for_seat(seats - 1)
    page = drive(pb.explore(last))
    study.add_chapter(start=pb.new_game(game, seed=2))
    last.go_to(study.chapter)
    assert page.explorer.board.viewer == last.viewer() == ONLOOKER
    assert not page.explorer.board.acting


def test_whoever_held_the_screen_in_a_larger_chapter_looks_on(drive):
    study = pb.new_game(players=4, seed=1)
    study.seat(["beginner"] * 3 + ["person"])
    study.add_chapter(start=pb.new_game(seed=2))
    study.play_out()
    assert drive(pb.explore(study)).explorer.board.viewer == ONLOOKER


def test_a_seats_table_gives_the_editor_no_cards_to_uncover(drive):
    table = pb.new_game(seed=7).for_seat(0)
    explorer, editor = drive(pb.explore(table)), drive(pb.Editor(table))
    explorer.click("go analyse", "edit")
    editor.click("copy")
    for page in (explorer, editor):
        assert "keeps to one seat" in page.text and not page.keys("uncover")
