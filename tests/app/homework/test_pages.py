import re
from io import BytesIO
from itertools import combinations
from pathlib import Path
from statistics import mean

import pytest
from msgspec.structs import replace
from openpyxl import load_workbook

import pizzabattle as pb
from pizzabattle.teaching.homework.hand_in import read_hand_ins
from pizzabattle.teaching.puzzles.shelf import shipped

CASES = Path(__file__).parents[2] / "cases" / "hand-ins"
FORM = {
    "title": "Week <1>",
    "lesson attack": "yes",
    "count attack": "2",
    "grade attack": "2",
    "different": "yes",
}


@pytest.fixture
def visit(drive):
    def visit(hash, *earlier):
        stored = {name: text for page in earlier for name, text in page.stored("browser").items()}
        stored = {name: text for name, text in stored.items() if text}  # As a browser does.
        return drive(pb.dashboard(), hash=hash, address="http://class.example/", **stored)

    return visit


@pytest.fixture
def teacher(visit):
    page = visit("/teach")
    page.click("teach homework")
    page.submit("set homework", FORM)
    return page


@pytest.fixture
def link(teacher):
    teacher.click("hand out", "teach link")
    link = re.search(r'value="http://class.example/#([^"]*)"', teacher.widget.html)[1]
    teacher.click("close")
    return link


def code_of(page):
    page.click("hand in")
    code = re.search(r'value="(PB1-[^"]*)"', page.widget.html)[1]
    page.click("close")
    return code


def begun(visit, tmp_path, part):
    pb.homework(tmp_path / "one.json", part)
    pupil = visit("/")
    pupil.upload((tmp_path / "one.json").read_bytes())
    pupil.submit("sign", {"name": "A"})
    pupil.click("next part")
    return pupil


def attack_with(page, place):
    page.click(f"pick {place}")
    page.click(*page.keys("play attack"))
    page.wait()


def test_a_pupil_works_over_two_sittings_and_the_first_try_counts(visit, teacher, link):
    pupil = visit(link)
    for blank in " ", "\u3164":
        pupil.submit("sign", {"name": blank})
        assert "Type your name" in pupil.text
    pupil.submit("sign", {"name": "Zoë <i>"})
    pupil.click("next part")
    assert not pupil.keys("lesson hint")
    attack_with(pupil, 0)
    assert pupil.keys("lesson hint")
    pupil.click("lesson retry")
    attack_with(pupil, 2)
    assert "Right!" in pupil.text

    later = visit("/", pupil)
    later.click("go homework")
    later.click(*later.keys("homework "))
    assert "1 of 3 tried" in later.text
    later.click("next part")
    later.submit("answer", {"answer 0": f"{later.explorer.homework.table.attempt.step.task.answers[0]}%"})
    later.click("lesson map")

    teacher.submit("paste codes", {"codes": f"{code_of(later)} and PB1-AAAA."})
    assert "damaged" in teacher.text and "Zoë <i> 1 ✗ ✓ –" in teacher.text
    reloaded = visit(teacher.location["navigate"], teacher)
    assert "Zoë <i> 1 ✗ ✓ –" in reloaded.text
    reloaded.click("corrections 1")
    assert b"Your answer: Attack with courgette" in reloaded.download
    reloaded.click("present slip 1")
    assert "One pupil answered" in reloaded.text


def test_pupils_who_share_a_browser_have_their_own_work_and_puzzles(visit, link):
    page, handed = visit(link), []
    for name in "ABCDA":
        if page.keys("rename"):
            page.click("rename")
        page.submit("sign", {"name": name})
        if len(handed) == 4:
            page.click("same pupil")
        if not handed:
            page.click("next part")
            attack_with(page, 2)
            page.click("lesson map")
        handed += read_hand_ins(code_of(page).encode())
    assert [len(each.tries) for each in handed] == [1, 0, 0, 0, 1] and len(
        {each.picks for each in handed}
    ) > 1
    page.click("rename")
    page.submit("mend name", {"name": "Ada"})
    (mended,) = read_hand_ins(code_of(page).encode())
    assert (mended.name, mended.tries, mended.picks) == ("Ada", handed[0].tries, handed[0].picks)


def test_the_file_opens_for_a_pupil_and_for_a_teacher_elsewhere(visit, teacher):
    teacher.click("hand out", "teach file")
    pupil, colleague = visit("/play"), visit("/teach")
    pupil.upload(teacher.download)
    colleague.upload(teacher.download)
    assert "Your name" in pupil.text and "Drop the pupils’ files" in colleague.text


def test_the_worksheet_comes_with_and_without_its_key(teacher):
    teacher.click("hand out", "teach exercises")
    teacher.wait()
    assert teacher.download.count(b'class="exercise"') == 3 and b" hands, or " not in teacher.download
    teacher.click("teach worksheet")
    teacher.wait()
    assert teacher.download.count(b" hands, or ") == 2


def test_a_teachers_own_tasks_are_added_from_a_file(visit, tmp_path):
    own = pb.new_game(seed=1)
    pb.annotate(own, task={"prompt": "How many cards do you hold?", "answers": [5]})
    own.save(tmp_path / "own.json")
    page = visit("/teach/homework")
    page.submit("set homework", {})
    assert "from 1 to 60 parts" in page.text
    page.upload((tmp_path / "own.json").read_bytes(), "own parts")
    page.submit("set homework", {"own 0": "yes"})
    assert "One task." in page.text


def test_a_first_try_has_no_help_and_no_way_back_and_a_second_tab_stays_quiet(visit, tmp_path):
    pupil = begun(visit, tmp_path, "game")
    other = visit(pupil.location["navigate"], pupil)
    pupil.click("play advance")
    assert pupil.keys("lesson") == ["lesson map"]
    heard = len(other.sent)
    other.send(
        "stored", **{name.removeprefix("browser "): text for name, text in pupil.stored("browser").items()}
    )
    assert not [m for m in other.sent[heard:] if m.get("store", "").startswith("browser")]


@pytest.mark.parametrize(("place", "mark"), [(0, 0), (2, 1)])
def test_a_try_is_handed_in_though_the_pupil_leaves_before_the_reply(visit, tmp_path, place, mark):
    pupil = begun(visit, tmp_path, "attack")
    pupil.click(f"pick {place}")
    pupil.click(*pupil.keys("play attack"))
    assert "Right!" not in pupil.text and "Not quite" not in pupil.text
    later = visit("/", pupil)
    later.click("go homework")
    later.click(*later.keys("homework "))
    teacher = visit("/teach")
    teacher.upload((tmp_path / "one.json").read_bytes())
    teacher.submit("paste codes", {"codes": code_of(later)})
    assert f"A {mark} {'✗✓'[mark]}" in teacher.text


def test_an_answered_question_reopens_with_the_answer_that_is_handed_in(visit, tmp_path):
    pupil = begun(visit, tmp_path, shipped(pb.new_game().spec)["attack-1-10"].lesson().study)
    pupil.submit("answer", {"answer 0": "99%"})
    pupil.click("lesson map", "part 1")
    assert "99%" in pupil.text and "Not quite" in pupil.text and not pupil.keys("answer", kind="submit")


def test_a_second_pupil_of_one_name_is_asked_and_does_not_inherit_the_work(visit, tmp_path):
    page = begun(visit, tmp_path, "attack")
    attack_with(page, 2)
    page.click("lesson map")
    (first,) = read_hand_ins(code_of(page).encode())
    page.click("rename")
    page.submit("sign", {"name": "a"})
    page.click("another pupil")
    (second,) = read_hand_ins(code_of(page).encode())
    assert first.tries and not second.tries and first.pupil != second.pupil


def test_a_row_and_the_homework_are_removed_and_brought_back(visit, teacher, link):
    pupil = visit(link)
    pupil.submit("sign", {"name": "Trial"})
    teacher.submit("paste codes", {"codes": code_of(pupil)})
    teacher.click(*teacher.keys("remove pupil"))
    assert "Trial" not in teacher.text
    teacher.click("marks undo", "delete homework")
    assert not teacher.keys("homework ")
    later = visit("/teach/homework", teacher)
    later.click(*later.keys("undelete homework"))
    later.click(*later.keys("homework "))
    assert "Trial" in later.text


def marking_page(visit, name="week.json"):
    page = visit("/teach")
    page.upload((CASES / name).read_bytes())
    return page


def totals(page):
    return [(pupil.name, pupil.total) for pupil in page.explorer.teach.homework.marking.pupils]


def test_handing_out_gives_the_teacher_the_file_once(teacher):
    teacher.click("hand out")
    assert b'"homework"' in teacher.download and "in your downloads" in teacher.text
    teacher.click("close", "hand out")
    assert sum("download" in each for each in teacher.sent) == 1


def test_a_code_brings_the_work_back_on_another_device(visit, link):
    pupil = visit(link)
    pupil.submit("sign", {"name": "Zoë"})
    pupil.click("next part")
    attack_with(pupil, 0)
    code = code_of(visit(link, pupil))
    other = visit(link)
    other.submit("bring back work", {"code": code[:40]})
    assert "damaged" in other.text
    other.submit("bring back work", {"code": f"mine: {code}"})
    assert "1 of 3 tried" in other.text and code_of(other) == code


def test_two_rows_are_merged_for_good_or_until_undone(visit):
    page, (one, _) = marking_page(visit), read_hand_ins((CASES / "two-codes.txt").read_bytes())
    phone = replace(one, name="Zoe", pupil="phone", tries={"1": one.tries["1"]})
    tablet = replace(one, name="Zoe R", pupil="tablet", tries={"1": ("4",), "2": one.tries["2"]})
    page.submit("paste codes", {"codes": f"{phone.code} {tablet.code}"})
    page.click("merge phone", "merge with 2")
    assert totals(page) == [("Zoe", 2)]
    page.submit("paste codes", {"codes": f"{tablet.code} {phone.code}"})
    assert totals(page) == [("Zoe", 2)] and page.text.count("It repeats") == 2
    page.click("marks undo")
    assert totals(page) == [("Zoe", 1), ("Zoe R", 1)]


def test_a_reworded_file_takes_the_place_and_the_hand_ins_of_the_earlier(visit):
    page, (one, two) = marking_page(visit), read_hand_ins((CASES / "two-codes.txt").read_bytes())
    page.submit("paste codes", {"codes": one.code})
    page.upload((CASES / "week.json").read_bytes().replace(b"do you hodl", b"are in your hand"))
    page.submit("paste codes", {"codes": two.code})
    assert totals(page) == [("Pupil À", 2), ("Pupil B", 2)]
    assert len(page.explorer.teach.homework.kept.titles()) == 1


def test_different_puzzles_are_mostly_different(visit):
    page = visit("/teach")
    page.click("teach homework")
    page.submit("set homework", {"count attack": "5", "grade attack": "2", "different": "yes"})
    homework = page.explorer.teach.homework.marking.homework
    given = [
        {
            versions[pick]
            for versions, pick in zip(homework.file.homework, homework.picks(str(pupil)), strict=True)
        }
        for pupil in range(60)
    ]
    assert {len(each) for each in given} == {5}
    assert mean(len(one & other) for one, other in combinations(given, 2)) < 1.5


def test_one_workbook_gathers_several_homeworks(visit):
    page, (one, two) = marking_page(visit), read_hand_ins((CASES / "two-codes.txt").read_bytes())
    page.submit("paste codes", {"codes": f"{one.code} {replace(two, name='007').code}"})
    page.upload((CASES / "week.json").read_bytes().replace(b"39607", b"1").replace(b'"Week"', b'"Week: 2/3"'))
    later = replace(one, hand_in=page.explorer.teach.homework.marking.homework.id, name="pupil à", pupil="x")
    page.submit("paste codes", {"codes": later.code})
    page.click("go teach", "teach homework", "gather")
    page.submit("gather marks", dict.fromkeys(page.explorer.teach.homework.kept.titles(), "yes"))
    book = load_workbook(BytesIO(page.download))
    assert book.sheetnames == ["Marks", "1. Week", "2. Week 23"]
    assert [*book["Marks"].values][1:] == [("Out of", 2, 2, 4), ("007", 2, None, 2), ("Pupil À", 2, 2, 4)]
