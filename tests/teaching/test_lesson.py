"""What a lesson adds to a study file, and how its goals are judged."""

import pytest

import pizzabattle as pb
from pizzabattle.engine.errors import InvalidSetup
from pizzabattle.engine.notes import Goal, Note, Reply, Task
from pizzabattle.i18n.text import LANGUAGES, catalogue
from pizzabattle.study.files import dumps, from_json, loads
from pizzabattle.teaching.attempt import Attempt
from pizzabattle.teaching.judging import judge_line
from pizzabattle.teaching.lesson import Lesson
from pizzabattle.teaching.notes import read_note, setting_at, write_note

POSITION = {
    "players": [
        {"hand": ["mozzarella", "olive"], "order": "margherita", "station": 2, "toppings": ["pomodoro"]},
        {"hand": ["cotto"], "order": "napoli", "station": 3},
    ],
    "fridge": ["funghi", "wurstel", "acciughe", "salamino"],
    "pairs": [{"orders": ["diavola"], "turn": 0}],
}
BAKE = {"prompt": "Bake", "goal": {"kind": "bake", "number": 4}}


def study_of(notes=None, moves=("add mozzarella", "bake", "stack"), **more):
    return from_json({"format": 1, "position": POSITION, "moves": list(moves), "notes": notes or {}} | more)


def test_a_note_survives_saving_beside_keys_that_it_does_not_know():
    study = study_of({"0": {"colour": "blue", "lit": ["oven"]}})
    task = Task(
        {"en": "Bake", "it": "Inforna"}, Goal("bake", 4), hints=("Top",), replies=(Reply("No", "advance"),)
    )
    write_note(study, study.chapter.start, note := Note(untaught=("fridge",), task=task))
    again = loads(dumps(study))
    assert read_note(again.spec, again.chapter.start) == note
    assert again.chapter.start.as_read["colour"] == "blue"


def test_a_refused_note_changes_nothing():
    study = study_of({"0": {"lit": ["oven"]}})
    with pytest.raises(InvalidSetup):
        write_note(study, study.chapter.start, Note(lit=("sink",)))
    assert study.chapter.start.note == Note(lit=("oven",))


@pytest.mark.parametrize(
    ("note", "cause"),
    [
        ({"lit": ["ovn"]}, "Did you mean “oven”"),
        ({"lit": "oven"}, "lit should be a list"),
        ({"untaught": ["hand"]}, "no part that can be left out called “hand”"),
        ({"seat": 2}, "no seat called “2”"),
        ({"task": {"answers": [1]}}, "“prompt” is missing at task"),
        ({"task": {"prompt": " ", "answers": [1]}}, "needs words"),
        ({"task": {"prompt": "?"}}, "either a goal or"),
        ({"task": BAKE | {"answers": [1]}}, "either a goal or"),
        ({"task": BAKE | {"tips": {"lunch": "Eat"}}}, "no moment for a tip"),
        ({"task": {"prompt": "?", "choices": ["a"], "answers": [1]}}, "at least two"),
        ({"task": {"prompt": "?", "choices": ["a", "b"], "answers": [0]}}, "from 1 to 2"),
        ({"task": {"prompt": "?", "goal": {"kind": "bak"}}}, "Did you mean “bake”"),
        ({"task": {"prompt": "?", "goal": {"kind": "bake"}}}, "needs a number"),
        ({"task": {"prompt": "?", "goal": {"kind": "win", "card": "olive"}}}, "takes no card"),
        ({"task": {"prompt": "?", "goal": {"kind": "get", "card": "kiwi"}}}, "no card called “kiwi”"),
        ({"task": {"prompt": "?", "goal": {"kind": "clean", "turns": 0}}}, "at least one turn"),
        ({"task": {"prompt": "?", "goal": {"kind": "bake", "number": 5}}}, "not met by the main line"),
    ],
)
def test_a_faulty_note_is_refused_with_its_place_and_cause(note, cause):
    with pytest.raises(InvalidSetup, match=cause) as refused:
        Lesson("faulty", study_of({"0": note}))
    assert "chapter 1 at move 0" in str(refused.value)
    assert all(refused.value.tell(catalogue(language)) for language in LANGUAGES)


def test_a_question_within_a_solution_is_asked_after_the_goal():
    lesson = Lesson("both", study_of({"0": {"task": BAKE}, "1": {"task": {"prompt": "?", "answers": [1]}}}))
    assert [step.node.depth for step in lesson.steps if step.asks] == [0, 1]


def test_a_walkthrough_stops_at_its_start_its_comments_and_its_end():
    lesson = Lesson("walk", study_of({"2": {"comment": "Early"}}))
    assert [step.node.depth for step in lesson.steps] == [0, 2, 3]


def test_parts_stay_untaught_until_a_later_note_says_otherwise():
    study = study_of({"0": {"untaught": ["sum"]}, "2": {"untaught": []}})
    line = study.chapter.start.main_line()
    assert [setting_at(study.spec, node).untaught for node in line] == [{"sum"}, {"sum"}, set(), set()]


def test_a_posed_task_holds_nothing_of_its_answer():
    task = Task("How many?", answers=(4711,), hints=("secret",), explanation="secret")
    assert "4711" not in repr(task.posed()) and "secret" not in repr(task.posed())


def test_a_comment_on_a_side_line_is_the_reply_to_it():
    variations = [{"id": 9, "parent": 0, "move": "advance", "comment": "Too soon"}]
    lesson = Lesson("side", study_of({"0": {"task": BAKE}}, variations=variations))
    (attempt := Attempt(lesson)).play("advance")
    assert (attempt.mark.right, attempt.mark.words) == (False, "Too soon")


def test_the_lesson_goes_on_from_its_own_line_and_says_so():
    lesson = Lesson("on", study_of({"0": {"task": BAKE}}))
    attempt = Attempt(lesson)
    for move in ("search top olive", "take 1", "add mozzarella", "bake"):
        attempt.play(move)
    attempt.go_on()
    assert attempt.changed_line and attempt.study.moves == ["add mozzarella", "bake"]
    assert len(lesson.study.chapter.start.children) == 1


ROUND = "advance, draw 0, advance, draw 0"


@pytest.mark.parametrize(
    ("goal", "moves", "right"),
    [
        (Goal("complete"), "advance", False),
        (Goal("complete", turns=2), f"{ROUND}, add mozzarella", True),
        (Goal("complete", turns=3), f"{ROUND}, advance", False),
        (Goal("bake", 4, turns=2), f"{ROUND}, add mozzarella, advance", True),
        (Goal("bake", 5), "add mozzarella, bake", False),
        (Goal("get", card="acciughe"), "advance, draw 2", True),
        (Goal("get", card="acciughe"), "advance, draw 1", False),
        (Goal("find", card="acciughe"), "search top olive, take 3", True),
        (Goal("find", card="acciughe", turns=2), f"search top olive, take 1, {ROUND}, advance", False),
        (Goal("land"), "attack olive, concede", True),
        (Goal("land"), "advance", False),
        (Goal("stack", card="pomodoro"), "add mozzarella, bake, stack mozzarella pomodoro", True),
        (Goal("stack", card="pomodoro"), "add mozzarella, bake, stack", False),
        (Goal("repel"), "advance, draw 0, attack cotto, defend olive", True),
        (Goal("repel"), "advance, draw 0, attack cotto, concede", False),
    ],
)
def test_a_goal_is_judged_at_the_move_that_settles_it(goal, moves, right):
    study = study_of(moves=moves.split(", "))
    start, *line = study.chapter.start.main_line()
    *early, last = (judge_line(study.spec, Task("Do it", goal), start, node) for node in line)
    assert not any(early) and last.right == right


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_goal_and_part_has_a_name_for_a_menu(language):
    study = study_of()
    offer = study.spec.syllabus
    names = [*(kind.name for kind in offer.goals.values()), *offer.parts(study.state).values()]
    assert len({catalogue(language).say(name) for name in names}) == len(names)


def test_a_side_lines_goal_with_no_solution_stops_only_the_handing_out():
    study = pb.new_game(seed=7)
    study.play("add mozzarella")
    study.back()
    study.play("advance")
    pb.annotate(study, task={"prompt": "Get one.", "goal": {"kind": "get", "card": "zucchine"}})
    assert Lesson("old", study).tasks == 0
    with pytest.raises(pb.InvalidSetup):
        Lesson("old", study, handing_out=True)
