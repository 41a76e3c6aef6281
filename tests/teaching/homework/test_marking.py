import json
import textwrap

import pytest
from msgspec.json import encode
from msgspec.structs import replace
from openpyxl import load_workbook
from typer.testing import CliRunner

import pizzabattle as pb
from pizzabattle.cli import app
from pizzabattle.i18n.text import catalogue
from pizzabattle.teaching.homework.hand_in import HandIn, read_hand_ins
from pizzabattle.teaching.homework.homework import load_homework
from pizzabattle.teaching.homework.marking import Marking
from pizzabattle.teaching.homework.reports import gathered, to_present
from pizzabattle.teaching.steps import outline

LANDS, REPELLED = ("attack olive", "concede"), ("attack zucchine", "defend pomodoro cotto")


@pytest.fixture
def file(tmp_path):
    own = pb.new_game(seed=7)
    pb.annotate(own, task={"prompt": "How likely?", "answers": [53], "chance": True})
    pb.homework(tmp_path / "week.json", "attack", own, title="Week 1")
    return tmp_path / "week.json"


@pytest.fixture
def hand_in(file):
    def hand_in(name, *tries, **more):
        return HandIn(1, load_homework(file).id, name, {str(n): t for n, t in enumerate(tries, 1)}, **more)

    return hand_in


@pytest.fixture
def folder(tmp_path, hand_in):
    (folder := tmp_path / "in").mkdir()
    (folder / "a.json").write_bytes(encode(hand_in("=1+1", LANDS, ("53",))))
    (folder / "b.json").write_bytes(encode(hand_in("007", REPELLED, ("47",))).decode().encode("utf-16"))
    (folder / "c.txt").write_text(f"Here is mine: {hand_in('<b>Zoë', REPELLED).code} Bye.", encoding="utf-8")
    return folder


def test_marks_come_from_the_moves(file, folder):
    marks = pb.mark(file, folder)
    assert marks.fillna(-1).T.to_dict("list") == {"007": [0, 0, 0], "<b>Zoë": [0, -1, 0], "=1+1": [1, 1, 2]}
    first, second = marks.attrs["tasks"]
    assert (first["right"], first["tried"], first["pupils"]) == (1, 3, 2) and "courgette" in first[
        "commonest_wrong"
    ]
    assert second["commonest_wrong"] == "47%"


def test_a_forged_reply_or_mark_counts_for_nothing(file, hand_in):
    marking = Marking(load_homework(file))
    forged = json.loads(encode(hand_in("A", ("attack zucchine", "concede")))) | {"total": 2, "marks": [1, 1]}
    assert not marking.take("a", encode(forged)) and marking.pupils[0].marks == [0, None]


def test_a_bad_hand_in_is_named_and_the_rest_are_marked(file, folder, hand_in):
    good = hand_in("D", LANDS)
    bad = {
        "again": ((folder / "a.json").read_bytes(), "repeats"),
        "cut": (good.code[:60].encode(), "damaged"),
        "typo": ((good.code[:30] + good.code[31:]).encode(), "damaged"),
        "other": (encode(replace(good, hand_in="0" * 12)), "other homework"),
        "illegal": (encode(hand_in("E", ("bake",))), "task 1"),
        "unfinished": (encode(hand_in("E", LANDS, ("many",))), "task 2"),
        "picks": (encode(replace(good, picks=(0, 3))), "damaged"),
        "newer": (encode(replace(good, format=2)), "newer"),
        "photo": (bytes(range(256)), "no hand-in"),
        "huge": (b" " * 1_000_001, "1 MB"),
    }
    for name, (content, _) in bad.items():
        (folder / f"x-{name}").write_bytes(content)
    with pytest.warns(UserWarning) as heard:
        assert len(pb.mark(file, [folder, folder / "missing"])) == 3
    said = str(heard[0].message).split(str(folder))
    for name, (_, why) in bad.items():
        assert why in next(each for each in said if f"x-{name} " in each)
    assert any("missing" in each for each in said)


def test_a_code_survives_mail(hand_in):
    one, two = hand_in("Zoë", LANDS), hand_in("B", REPELLED)
    mail = "\r\n> ".join(textwrap.wrap(one.code, 40)) + f"\nand *{two.code.lower().rstrip('.')}* thanks"
    assert list(read_hand_ins(mail.encode())) == [one, two]


def test_the_fuller_hand_in_counts_and_namesakes_are_both_marked(file, hand_in):
    marking = Marking(load_homework(file))
    first, fuller = hand_in("Ann", LANDS, pupil="x"), hand_in("Ann", LANDS, ("53",), pupil="x")
    others = hand_in("ann", REPELLED, pupil="y"), hand_in("Ben", LANDS, pupil="z")
    (said,) = marking.take("mail", " ".join(each.code for each in (first, fuller, *others)).encode())
    assert "adds to an earlier hand-in of Ann" in str(said)
    assert [(each.name, each.total) for each in marking.pupils] == [("Ann", 2), ("ann (2)", 0), ("Ben", 1)]


def test_the_commonest_wrong_answer_is_played_out_and_then_put_right(file, hand_in):
    marking = Marking(load_homework(file))
    marking.add(hand_in("A", REPELLED, ("47",)))
    study = to_present(next(marking.slips())).copy()
    wrong, right = (chapter.start.main_line() for chapter in study.chapters)
    assert tuple(str(node.move) for node in wrong[1:]) == REPELLED
    assert "was repelled" in catalogue().own(wrong[-1].comment)
    assert catalogue().own(wrong[0].comment).startswith(catalogue().own(right[0].comment) + "\n\n")
    assert outline(study).at[right[0]].solution == tuple(right[1:])


def test_the_command_writes_a_spreadsheet_and_corrections(file, folder, tmp_path):
    def run(*more):
        return CliRunner().invoke(app, ["mark", str(file), str(folder), *map(str, more)])

    result = run("-o", tmp_path / "marks.xlsx", "--corrections", tmp_path / "back")
    assert result.exit_code == 0 and "47%" in result.output
    names = load_workbook(tmp_path / "marks.xlsx")["Marks"]["A"][1:]
    assert [(cell.value, cell.data_type) for cell in names] == [("007", "s"), ("<b>Zoë", "s"), ("=1+1", "s")]
    page = (tmp_path / "back" / "002-b-Zoë.html").read_text(encoding="utf-8")
    assert "&lt;b&gt;Zoë" in page and "007" not in page.partition("<main")[2][:400] and "did not try" in page
    assert run("-o", tmp_path / "m.csv").exit_code == run("-o", tmp_path / "m.csv").exit_code == 0
    assert "'=1+1,1,1,2" in (tmp_path / "m.csv").read_text(encoding="utf-8-sig")


def test_a_homework_file_keeps_its_id_however_it_is_saved(file):
    id = load_homework(file).id
    data = json.loads(file.read_text(encoding="utf-8")) | {"title": "Renamed"}
    file.write_text(json.dumps(data, indent=4, sort_keys=True), encoding="utf-16", newline="\r\n")
    assert load_homework(file).id == id
    with pytest.raises(pb.InvalidSetup, match="but homework"):
        pb.load(file)


@pytest.mark.parametrize(
    ("parts", "said"),
    [((), "from 1 to 60"), (("atack",), "attack"), ((["attack", "test"],), "number of tasks")],
)
def test_bad_homework_is_not_written(tmp_path, parts, said):
    with pytest.raises(pb.InvalidSetup, match=said):
        pb.homework(tmp_path / "no.json", *parts)
    assert not (tmp_path / "no.json").exists()


def test_a_merged_hand_in_folds_the_rows_of_its_owners(file, hand_in):
    marking = Marking(load_homework(file))
    phone, tablet = hand_in("Zoe", LANDS, pupil="phone"), hand_in("Zoe R", REPELLED, ("53",), pupil="tablet")
    marking.add(phone)
    marking.add(tablet)
    marking.add(replace(phone, also=("tablet",)))
    assert [(pupil.name, pupil.total) for pupil in marking.pupils] == [("Zoe", 2)]


def test_gathered_marks_of_namesakes_are_not_added_up(file, hand_in):
    first, second = Marking(load_homework(file)), Marking(load_homework(file))
    first.add(hand_in("Luca", LANDS, ("53",), pupil="a"))
    first.add(hand_in("Luca", REPELLED, pupil="b"))
    second.add(hand_in("Luca", LANDS, pupil="c"))
    assert sorted(
        row[1:] for row in gathered([first, second], catalogue())["Marks"][2:] if row[1] is not None
    ) == [
        [0, None, 0],
        [2, None, 2],
    ]
