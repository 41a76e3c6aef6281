from random import Random

import pytest

import pizzabattle as pb
from pizzabattle.engine.notes import Note
from pizzabattle.engine.reading import plain
from pizzabattle.study.files import dumps, loads
from pizzabattle.study.links import position_of, read_link, study_link

ADDRESS = "http://192.168.1.4:8866/"


@pytest.fixture
def study():
    return pb.new_game(seed=7)


@pytest.fixture
def writer(drive, study):
    page = drive(pb.dashboard(), address=ADDRESS)
    page.click("go teach")
    page.upload(dumps(study).encode())
    return page


def type_in(page, field, **values):
    page.submit(page.keys(field, kind="change")[0], values)


def test_chapters_are_added_named_moved_and_deleted(writer):
    writer.click("tab chapters")
    for name, add in (("A", "chapter here"), ("B", "chapter dealt")):
        type_in(writer, "name", name=name)
        writer.click(add)
    type_in(writer, "name", name="C")
    writer.click("chapter up", "open chapter 0", "delete chapter", "really delete", "save")
    assert [chapter.title for chapter in loads(writer.download).chapters] == ["C", "B"]


def test_a_goal_asks_for_its_solution_and_can_then_be_tried(writer):
    writer.click("task")
    writer.submit(
        "task", {"kind": "goal draw", "prompt": "Draw a card.", "number": "1", "hints": "Make room."}
    )
    assert "Play its solution" in writer.text
    writer.widget.study.play("add mozzarella", "advance", "draw 1")
    assert "Play its solution" not in writer.text
    writer.click("try")
    assert "Draw a card." in writer.text
    assert not writer.keys("task")
    writer.click("stop trying", "task")


def test_a_refused_task_keeps_what_was_typed(writer):
    writer.click("task")
    writer.submit("task", {"kind": "number", "prompt": "What chance?", "answers": "3/10"})
    assert "“3/10” is not a whole number" in writer.text
    assert "What chance?" in writer.text
    assert writer.widget.study.node.note == Note()


def test_an_edit_leaves_the_other_language_and_the_replies(writer):
    one, two = {"en": "One", "it": "Uno"}, {"en": "Two", "it": "Due"}
    task = {"prompt": one, "answers": [1], "hints": [one, two], "replies": [{"text": "No", "answer": 2}]}
    pb.annotate(writer.widget.study, task=task)
    writer.click("task")
    writer.submit("task", {"kind": "number", "prompt": "First", "answers": "1, -2", "hints": "Two\nOne\nNew"})
    changed = {"prompt": {"en": "First", "it": "Uno"}, "answers": [1, -2], "hints": [two, one, "New"]}
    assert plain(writer.widget.study.node.note.task) == task | changed


def test_the_presenter_holds_back_the_answer_and_the_rivals_hand(writer):
    study = writer.widget.study
    pb.annotate(study, pause=True)
    study.play("add mozzarella")
    study.comment("Because it is listed.")
    writer.click("present")
    assert "What would you do?" in writer.text
    assert "Because" not in writer.widget.html
    assert writer.widget.html.count("mini back") == 5
    writer.click("present hands", "present next")
    assert "Because it is listed." in writer.text
    assert "mini back" not in writer.widget.html


@pytest.mark.parametrize(
    ("size", "code", "link"), [(0, True, True), (900, False, True), (20_000, False, False)]
)
def test_a_code_while_it_fits_then_a_link_and_always_the_file(writer, size, code, link):
    writer.widget.study.comment(Random(1).randbytes(size).hex())
    writer.click("hand out", "teach link", "share file")
    assert ('class="qr"' in writer.widget.html, f"{ADDRESS}#v1/" in writer.widget.html) == (code, link)
    assert "localhost" not in writer.text
    assert loads(writer.download).state == writer.widget.study.state


def test_the_presenter_plays_by_itself_to_the_end_and_waits_under_a_dialog(drive):
    page = drive(pb.explore())
    page.click("go teach", "present course topping")
    presenter = page.explorer.teach.cover
    assert not page.keys(kind="timer")
    page.click("present play", "present share")
    assert not page.keys(kind="timer")
    page.click("close")
    page.wait()
    assert presenter.place.forward(presenter.study) is None and not presenter.playing
    page.click("present play")
    assert presenter.place[:2] == (0, 0) and page.keys("tick present", kind="timer")


def test_a_link_never_takes_unsaved_work_away(writer):
    type_in(writer, "note", note="Mine")
    link = study_link(position_of(pb.new_game(seed=1)))
    writer.send("hello", hash=link)
    assert "is now under “Discarded studies”" in writer.text
    assert writer.widget.study.state == read_link(link, loads).state
    assert 'data-page="play"' in writer.widget.html
    writer.click("go home", "discarded", "bring back 0")
    assert writer.widget.study.node.comment == "Mine"


def test_a_walkthroughs_link_opens_it_as_a_lesson(drive, study):
    pb.annotate(study, task={"prompt": "How many cards?", "answers": [5]})
    page = drive(pb.dashboard(), hash=study_link(study))
    assert 'data-page="learn"' in page.widget.html
    assert "How many cards?" in page.text


def test_a_served_lesson_is_linked_by_its_id(drive, study, tmp_path, monkeypatch):
    study.comment("Welcome, class.")
    study.save(tmp_path / "01-monday.json")
    monkeypatch.setenv("PIZZABATTLE_COURSE", str(tmp_path))
    page = drive(pb.dashboard(), address="http://localhost:8866/?token=secret", hash="v1/lesson/monday")
    assert "Welcome, class." in page.text
    page.click("go teach", "present course monday", "present share")
    assert 'value="http://localhost:8866/#v1/lesson/monday"' in page.widget.html
    assert "a phone cannot reach it" in page.text
    page.send("hello", hash="v1/lesson/mondya")
    assert "mondya" in page.text


def test_a_faulty_note_is_named_on_opening_and_the_open_study_stays(writer):
    faulty = pb.new_game(seed=1)
    faulty.put_note(faulty.node, Note(lit=("moon",)))
    writer.upload(dumps(faulty).encode())
    assert "chapter 1 at move 0" in writer.text
    assert not writer.widget.study.node.note.lit
