"""The shipped course, through the engine."""

import json
from random import Random

import pytest

from pizzabattle.engine.errors import InvalidSetup
from pizzabattle.games.pizza.rules.scoring import points
from pizzabattle.i18n.text import LANGUAGES, catalogue
from pizzabattle.registry import find_game, games
from pizzabattle.teaching.attempt import Attempt
from pizzabattle.teaching.course import load_course

GAME = find_game("pizzabattle")
COURSE = load_course(GAME)
LESSONS = {lesson.id: lesson for game in games().values() for lesson in load_course(game)}
FILES = [file for game in games().values() for file in sorted(game.syllabus.folder.glob("*.json"))]
TASKS = [(id, at) for id, lesson in LESSONS.items() for at, step in enumerate(lesson.steps) if step.task]


def at_step(id, index):
    attempt = Attempt(LESSONS[id])
    while attempt.index < index:
        attempt.go_on()
    return settled(attempt)


def settled(attempt):
    while attempt.moving:
        attempt.tick()
    return attempt


def played(attempt, choose):
    attempt.retry()
    while settled(attempt).mark is None:
        attempt.play(choose())
    return attempt.mark


@pytest.mark.parametrize(("id", "index"), TASKS)
def test_every_task_is_solved_by_its_solution(id, index):
    attempt = at_step(id, index)
    assert not attempt.may_go_on
    if attempt.step.task.goal:
        played(attempt, attempt.suggestion)
    else:
        attempt.answer(attempt.step.task.answers[0])
    assert attempt.mark.right and attempt.may_go_on
    assert attempt.score[0] == 1


@pytest.mark.parametrize(("id", "index"), TASKS)
def test_a_wrong_answer_fails_every_task_and_is_explained(id, index):
    attempt, rng = at_step(id, index), Random(1)
    task = attempt.step.task
    if task.goal:
        tries = (
            played(attempt, lambda: rng.choice(attempt.study.legal_moves(attempt.seat))) for _ in range(30)
        )
        mark = next(mark for mark in tries if not mark.right)
        assert all(catalogue(language).say(mark.reason) for language in LANGUAGES)
    else:
        wrong = [reply.answer for reply in task.replies]
        assert wrong and set(wrong) >= set(range(1, len(task.choices) + 1)) - set(task.answers)
        for answer in wrong:
            attempt.answer(answer)
            assert not attempt.mark.right and attempt.mark.words and not attempt.may_go_on
        attempt.answer(task.answers[0])
        assert attempt.may_go_on and attempt.score[0] == 0


@pytest.mark.parametrize(
    ("id", "index"),
    [t for t in TASKS if t[0] in COURSE.ids and "sum" in COURSE[t[0]].steps[t[1]].task.covered],
)
def test_the_answer_to_a_scoring_question_is_the_engines(id, index):
    step = COURSE[id].steps[index]
    assert step.task.answers == (points(step.node.state, step.node.state.players[0]),)


@pytest.mark.parametrize("game", games().values(), ids=games())
def test_every_rule_is_taught(game):
    assert {rule for lesson in load_course(game) for rule in lesson.about.teaches} == set(game.game.rules)


def test_no_two_games_share_a_lessons_id_since_a_link_names_only_that():
    assert len(LESSONS) == len(FILES)


@pytest.mark.parametrize("file", FILES, ids=lambda file: file.stem)
def test_every_text_is_in_every_language(file):
    texts = []

    def gather(group):
        for key in ("title", "summary", "comment", "prompt", "text", "explanation"):
            texts.extend([group[key]] if key in group else [])
        texts.extend([*group.get("hints", ()), *group.get("choices", ()), *group.get("tips", {}).values()])
        return group

    json.loads(file.read_text(encoding="utf-8"), object_hook=gather)
    assert len(texts) > 4
    assert all(sorted(text) == sorted(LANGUAGES) and all(text.values()) for text in texts)


@pytest.mark.parametrize(
    ("id", "index", "moves", "words"),
    [
        ("scoring", 2, ["add pomodoro", "add acciughe", "advance"], "A second tomato adds nothing"),
        ("searching", 0, ["search top funghi", "take 1"], "sees only 2 cards"),
        ("fridge", 1, ["stack", "draw 3"], "the card that went in first"),
        ("defence", 0, ["defend funghi acciughe"], "enough without it"),
        ("attack", 0, ["attack zucchine"], "1 + 2 beats"),
        ("spoils", 0, ["attack olive", "steal", "advance"], "not in their hand"),
    ],
)
def test_a_wrong_line_plays_out_and_gets_its_own_reply(id, index, moves, words):
    mark = played(at_step(id, index), iter(moves).__next__)
    assert not mark.right and words in mark.words["en"]


@pytest.mark.parametrize(
    ("id", "index", "moves"),
    [
        ("topping", 0, ["add peperoncino salamino pomodoro"]),
        ("scoring", 2, ["add pomodoro", "add acciughe acciughe", "advance"]),
        ("searching", 0, ["search top funghi", "dig zucchine", "take 4"]),
        ("searching", 0, ["search bottom funghi", "dig zucchine", "take 6"]),
        ("removal", 0, ["remove wurstel with zucchine pomodoro", "remove olive with mozzarella funghi"]),
    ],
)
def test_a_right_answer_that_the_lesson_does_not_hold_is_accepted(id, index, moves):
    assert played(at_step(id, index), iter(moves).__next__).right


def test_a_teachers_folder_goes_in_the_order_of_its_numbers(tmp_path):
    for name in ("10 The End.json", "2-start.JSON", ".hidden.json", "notes.txt"):
        (tmp_path / name).write_bytes(FILES[0].read_bytes())
    assert load_course(GAME, tmp_path).ids == ["start", "the-end"]
    assert load_course(GAME, tmp_path / "2-start.JSON").ids == ["start"]
    assert load_course(GAME, tmp_path).id != COURSE.id


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ({}, "no study file"),
        ({"1-a.json": b"{"}, "1-a.json cannot be opened"),
        (
            {"1-a.json": FILES[0].read_bytes(), "2-a.json": FILES[0].read_bytes()},
            "Two lessons are called “a”",
        ),
    ],
)
def test_a_faulty_folder_is_refused_with_the_cause(tmp_path, files, cause):
    for name, content in files.items():
        (tmp_path / name).write_bytes(content)
    with pytest.raises(InvalidSetup, match=cause):
        load_course(GAME, tmp_path)
