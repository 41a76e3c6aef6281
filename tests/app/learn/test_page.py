import json

import pytest

import pizzabattle as pb
from pizzabattle.study.files import dumps, from_json
from pizzabattle.teaching.course import Course
from pizzabattle.teaching.lesson import Lesson

STORED = "browser progress pizzabattle"


@pytest.fixture
def learn(drive):
    def learn(lesson=None, study=None, **browser):
        page = drive(pb.explore(study), **browser)
        page.click("go learn", *([f"lesson open {lesson}"] if lesson else []))
        return page

    return learn


def test_a_wrong_move_is_explained_and_can_be_retried(learn):
    page = learn("goal")
    assert "lesson on" not in page.keys("lesson")
    page.click("play advance")
    assert "scored 0, and the goal was 4" in page.text and "Top the pizza first" in page.text
    assert not page.keys("play ")
    page.click("lesson retry", "pick 0", "play add mozzarella")
    assert "Now click “Into the oven”" in page.text
    page.click("play advance")
    assert "Right!" in page.text and "lesson on" in page.keys("lesson")


def test_hints_come_in_steps_and_end_in_the_solution(learn):
    page = learn("spoils")
    page.click("lesson hint")
    assert "cannot stop it" in page.text and "Kidnap the ham, and" not in page.text
    page.click("lesson hint", "lesson hint")
    assert "Kidnap ham" in page.text and "lesson hint" not in page.keys("lesson")
    page.click("lesson show")
    page.wait()
    assert "That is the way" in page.text


def test_a_sum_that_answers_the_question_is_covered_until_it_is_answered(learn):
    page = learn("scoring")
    assert '<div class="sum" data-untaught' in page.widget.html
    page.submit("answer", {"answer 0": "two"})
    assert "whole number" in page.text
    page.submit("answer", {"answer 0": " +2 "})
    assert "Right!" in page.text and '<div class="sum" data-untaught' not in page.widget.html


def test_the_guided_game_can_be_finished_by_its_suggestions_after_leaving_the_script(learn):
    page = learn("game")
    attempt = page.explorer.learn.table.attempt
    page.click("play advance")
    while page.wait() or attempt.mark is None:
        page.click("lesson suggest")
        assert "A sound move" in page.text and attempt.tip
        attempt.play(attempt.suggestion())
        page.send("hello")
    assert not attempt.study.to_move


def test_a_lesson_leaves_the_visitors_game_alone(learn):
    study = pb.new_game(seed=3)
    page = learn(study=study)
    before = dumps(study)
    page.click("lesson open goal", "pick 0", "play add mozzarella")
    assert dumps(study) == before


def test_progress_is_stored_and_read_back(learn):
    page = learn("attack", **{STORED: '{"format": 1, "done": {"goal": 1}}'})
    page.click("pick 2", "play attack olive")
    page.wait()
    page.click("lesson on")
    kept = page.stored()["browser progress pizzabattle"]
    assert json.loads(kept) == {"format": 1, "done": {"goal": 1, "attack": 1}}
    page = learn(**{STORED: kept})
    assert "2 of 16 done" in page.text and "Next: Topping" in page.text
    page.click("clear progress", "forget progress")
    assert "0 of 16 done" in page.text


@pytest.mark.parametrize(
    "text", ["{", "[]", '{"format": 2}', '{"format": 1, "done": {"goal": -1}}', "\ud800"]
)
def test_damaged_progress_is_reported_and_the_course_still_opens(learn, text):
    page = learn(**{STORED: text})
    assert "cannot be read" in page.text and "0 of 16 done" in page.text


def test_lesson_text_that_holds_html_stays_text(learn):
    def html(place):
        return f'"><script>{place}</script>'

    task = {key: html(key) for key in ("prompt", "explanation")} | {"answers": [1], "hints": [html("hint")]}
    task |= {"choices": [html("yes"), html("no")], "replies": [{"answer": 2, "text": html("reply")}]}
    data = json.loads(dumps(pb.new_game(seed=1))) | {"title": html("title"), "summary": html("summary")}
    lesson = Lesson("own", from_json(data | {"notes": {"0": {"comment": html("comment"), "task": task}}}))
    page, seen = learn(), ""
    page.explorer.learn.course = Course("own", [lesson])
    for key in (
        "go learn",
        "lesson open own",
        "lesson hint",
        "lesson hint",
        "answer 2",
        "answer 1",
        "lesson on",
    ):
        page.click(key)
        assert "<script" not in page.widget.html
        seen += page.text
    for place in ("title", "summary", "comment", "prompt", "yes", "no", "hint", "reply", "explanation"):
        assert html(place) in seen
