"""Mending a word orphans no hand-in, and a changed task is named."""

import json
from pathlib import Path

import pytest
from msgspec.structs import replace

import pizzabattle as pb
from pizzabattle.teaching.homework.hand_in import read_hand_ins
from pizzabattle.teaching.homework.homework import Homework, load_homework
from pizzabattle.teaching.homework.marking import Marking

CASES = Path(__file__).parents[2] / "cases" / "hand-ins"
WEEK, CODES = (CASES / "week.json").read_text(encoding="utf-8"), CASES / "two-codes.txt"
OLD, _ = read_hand_ins(CODES.read_bytes())
NEW = load_homework(CASES / "week.json").adopt(OLD)
REWORDED = "How many cards do you hodl?", "Count your hand."


def marked(hand_in, *change):
    marking = Marking(Homework(json.loads(WEEK.replace(*change))))
    said = " ".join(map(str, marking.take("it", hand_in.code.encode())))
    return [pupil.total for pupil in marking.pupils], said


def test_the_hand_ins_of_0_2_0_outlast_a_mended_slip():
    assert pb.mark(CASES / "week-typo-mended.json", CODES).total.tolist() == [2, 2]


@pytest.mark.parametrize(
    "change", [("many", "manny"), ("How", "how"), ("do you", "do you now"), ("hodl?", "hodl")]
)
def test_any_one_slip_is_found(change):
    assert marked(OLD, *change) == ([2], "")


def test_any_rewording_is_found_by_a_new_hand_in_or_with_the_earlier_file(tmp_path):
    assert marked(NEW, *REWORDED) == ([2], "")
    (tmp_path / "new.json").write_text(WEEK.replace(*REWORDED), encoding="utf-8")
    assert pb.mark(tmp_path / "new.json", [CODES, CASES / "week.json"]).total.tolist() == [2, 2]


@pytest.mark.parametrize(
    ("change", "part"),
    [(("[5]", "[6]"), 1), (('"station": 4', '"station": 3'), 1), (("attack-1-10", "attack-1-112"), 2)],
)
def test_a_changed_position_or_answer_is_named(change, part):
    totals, said = marked(NEW, *change)
    assert not totals and f"a position or an answer in part {part} was changed" in said
    totals, said = marked(OLD, *change)
    assert not totals and "a position or an answer were changed" in said


def test_the_same_tasks_set_again_are_other_homework():
    for hand_in in (OLD, NEW):
        totals, said = marked(hand_in, "39607", "39608")
        assert not totals and "other homework" in said


def test_a_cell_that_is_run_again_keeps_the_hand_ins(tmp_path):
    def write(prompt):
        pb.annotate(study := pb.new_game(seed=7), task={"prompt": prompt, "answers": [5]})
        pb.homework(tmp_path / "week.json", study)
        return load_homework(tmp_path / "week.json")

    old = replace(OLD, hand_in=write("How many?").id, tries={"1": ("5",)}, picks=())
    write("Count them.")
    marking = Marking(write("Count your hand."))
    assert not marking.take("it", old.code.encode()) and marking.pupils[0].total == 1


def test_nobody_gets_a_puzzle_twice_from_parts_that_share_them(tmp_path):
    pool = ["attack-1-10", "attack-1-112"]
    pb.homework(tmp_path / "week.json", pool, pool)
    homework = load_homework(tmp_path / "week.json")
    assert {tuple(homework.picks(str(name))) for name in range(30)} == {(0, 1), (1, 0)}


def test_swapped_choices_are_a_changed_answer_and_a_mended_one_is_not():
    def asked(*choices):
        pb.annotate(
            study := pb.new_game(seed=7), task={"prompt": "Which?", "choices": choices, "answers": [1]}
        )
        return Homework.of(study.spec, "", [[study]]).asked

    assert asked("Atack", "Wait") == asked("Attack", "Wait") != asked("Wait", "Attack")
