"""A class's votes and results belong to the room, and outlast the presenter and the server."""

import os
from contextlib import contextmanager
from io import BytesIO
from time import time

import pytest
import typer
from openpyxl import load_workbook

import pizzabattle as pb
from pizzabattle.classroom import kept_rooms
from pizzabattle.classroom.games.shared import Seat
from pizzabattle.classroom.games.tables import Tables
from pizzabattle.classroom.kept_rooms import past_rooms, served_room
from pizzabattle.cli.classroom import open_room
from pizzabattle.study.files import dumps
from pizzabattle.study.links import study_link

VOTES = [
    ["Quiz", "", "Which?", "b", "2", "yes", "in a vote"],
    ["Quiz", "", "Which?", "a", "1", "no", "in a vote"],
]


def quiz():
    study = pb.new_game(seed=7)
    study.title = "Quiz"
    pb.annotate(study, task={"prompt": "Which?", "choices": ["a", "b"], "answers": [2]})
    return study


@pytest.fixture
def serving(enter, monkeypatch):
    """Opens a room as the server does, and gives its teacher's page."""

    @contextmanager
    def serving(port=8866):
        with served_room("127.0.0.1", port, 40) as room:
            monkeypatch.setenv("PIZZABATTLE_ROOM", str(room.folder))
            yield enter("teacher", room.key)

    return serving


def vote(teacher, enter):
    teacher.click("go teach")
    teacher.upload(dumps(quiz()).encode())
    teacher.click("present", "present live")
    for name, choice in (("a", 1), ("b", 1), ("c", 0)):
        (pupil := enter(name)).click(pupil.keys("vote")[choice])
    teacher.widget._refresh()


def rows(teacher, key="class workbook"):
    teacher.click(teacher.keys(key)[0])
    sheet = load_workbook(BytesIO(teacher.download)).active
    return [["" if cell is None else str(cell) for cell in row] for row in sheet.values if "Quiz" in row[0]]


def test_votes_stay_when_the_sharing_stops_and_the_presenter_is_left(serving, enter):
    with serving() as teacher:
        vote(teacher, enter)
        teacher.click("present live", "present live")
        assert "Answers: 3 of" in teacher.text
        teacher.click("present leave")
        teacher.widget.study.comment("A note that was added meanwhile.")
        teacher.click("present", "present live")
        assert "Answers: 3 of" in teacher.text and "Your answer: a" in enter("c").text
        teacher.click("present leave", "go class")
        assert "3, not revealed yet" in teacher.text and 'class="right"' not in teacher.widget.html


def test_the_votes_at_the_reveal_are_the_result(serving, enter):
    with serving() as teacher:
        vote(teacher, enter)
        stale = enter("c")
        teacher.click("present next", "present back")
        stale.click(stale.keys("vote")[1])
        assert "was not counted" in stale.text
        fresh = enter("c")
        assert "This vote closed" in fresh.text and "Your answer: a" in fresh.text and not fresh.keys("vote")
        teacher.click("present leave", "go class")
        assert rows(teacher) == VOTES


def test_a_reveal_before_anyone_has_voted_closes_nothing(enter):
    teacher = enter("teacher", "the key")
    teacher.click("go teach")
    teacher.upload(dumps(quiz()).encode())
    teacher.click("present", "present live", "present next", "present back")
    (pupil := enter("pupil")).click(pupil.keys("vote")[0])
    assert "Your answer: a" in pupil.text


def test_a_restart_reopens_the_room_with_its_votes_and_a_links_mistakes(serving, enter):
    with serving() as teacher:
        enter("a", hash=study_link(quiz())).click("answer 1", "answer 2", "lesson on")
        vote(teacher, enter)
        code = teacher.widget._app.screen.room.door.code
    with serving(port=8867) as teacher:
        assert "Answers: 3 of" in teacher.text
        teacher.click("present leave", "go class")
        assert f":8867/ {code}" in teacher.text
        assert rows(teacher) == [["Quiz (by link)", "1", "Which?", "a", "1", "no", "in a lesson"], *VOTES]


def test_a_mistake_keeps_its_words_after_the_lesson_is_rewritten(enter, tmp_path, monkeypatch):
    (study := quiz()).save(tmp_path / "own.json")
    monkeypatch.setenv("PIZZABATTLE_COURSE", str(tmp_path / "own.json"))
    enter("a").click("go learn", "lesson open own", "answer 1")
    pb.annotate(study, task=None)
    study.save(tmp_path / "own.json")
    assert rows(enter("teacher", "the key")) == [["Quiz", "0", "Which?", "a", "1", "no", "in a lesson"]]


def test_two_servers_never_share_a_room(serving, enter):
    with serving() as teacher:
        vote(teacher, enter)
        with serving(port=8867) as other:
            assert not rows(other)
            other.click("class past")
            assert "No past room" in other.text


def test_another_days_room_is_listed_downloaded_deleted_and_restored(serving, enter, monkeypatch):
    with serving() as teacher:
        vote(teacher, enter)
    monkeypatch.setattr(kept_rooms, "time", lambda: time() + 24 * 3600)
    with serving() as teacher:
        assert not rows(teacher)
        teacher.click("class past")
        assert "3 pupils answered" in teacher.text and rows(teacher, "past download") == VOTES
        teacher.click(*teacher.keys("past delete"))
        assert not teacher.keys("past download")
    with serving() as teacher:
        teacher.click("class past")
        teacher.click(*teacher.keys("past restore"))
        assert rows(teacher, "past download") == VOTES
        teacher.click(*teacher.keys("past delete"))
    monkeypatch.setattr(kept_rooms, "time", lambda: time() + 31 * 24 * 3600)
    with serving():
        assert not past_rooms()


@pytest.mark.parametrize(("days", "kept"), [(6, True), (8, False)])
def test_an_unfinished_game_at_home_waits_for_a_week(enter, monkeypatch, days, kept):
    with served_room("127.0.0.1", 8866, 40) as room:
        tables = Tables(room)
        tables.open(pb.new_game(seed=1), [Seat(computer=True), Seat("a")])
        left = tables.current("a")
    monkeypatch.setattr(kept_rooms, "time", lambda: time() + days * 24 * 3600)
    with served_room("127.0.0.1", 8866, 40) as room:
        assert left.moves and Tables(room).current("a") == (left if kept else None)


def test_a_new_class_votes_afresh_and_the_last_ones_results_are_kept(serving, enter):
    with serving() as teacher:
        vote(teacher, enter)
        teacher.click("present next", "present leave", "go class", "class new", "end class")
        assert rows(teacher, "past download") == VOTES
        teacher.click("close")
        assert not rows(teacher) and not teacher.keys("class new")
    with serving() as teacher:
        vote(teacher, enter)
        assert "Answers: 3 of" in teacher.text and "This vote closed" not in teacher.text


def test_a_damaged_room_is_left_alone_and_stops_nothing(serving, data_folder):
    (folder := data_folder / "rooms" / "old").mkdir(parents=True)
    (folder / "room.sqlite").write_bytes(b"not a room" * 100)
    with serving() as teacher:
        teacher.click("class past")
        assert "No past room" in teacher.text
    assert (folder / "room.sqlite").read_bytes() == b"not a room" * 100


@pytest.fixture
def command(monkeypatch):
    """Keeps what opening a room sets from the tests that follow."""
    monkeypatch.setattr(os, "environ", dict(os.environ))
    monkeypatch.setattr("signal.signal", lambda *_: None)


def test_a_data_folder_that_cannot_be_written_is_named(command, data_folder, capsys):
    data_folder.parent.mkdir(exist_ok=True)
    data_folder.write_text("A file is in the way.", encoding="utf-8")
    with pytest.raises(typer.Exit), open_room("127.0.0.1", 8866, None, "/", is_notebook=False):
        pass
    assert f"cannot be kept in {data_folder}" in capsys.readouterr().err
