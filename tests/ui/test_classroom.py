"""A classroom's dashboards, each as its own kernel would hold it, round one room."""

import csv
import json
import re

import pytest

import pizzabattle as pb
from pizzabattle.teaching.room import Door, Room


@pytest.fixture
def enter(drive, tmp_path, monkeypatch):
    """`enter(name)` opens a visitor's page in a new kernel."""
    Room.create(tmp_path, Door("127.0.0.1", 8866, "abcd2345", 40), "the key").close()
    monkeypatch.setenv("PIZZABATTLE_ROOM", str(tmp_path))

    def enter(name, key=""):
        monkeypatch.setenv("HTTP_PIZZABATTLE_VISITOR", name)
        monkeypatch.setenv("HTTP_PIZZABATTLE_KEY", key)
        return drive(pb.dashboard(), kept="", hash="")

    return enter


def sharing(enter, lesson="topping"):
    teacher = enter("teacher", "the key")
    teacher.click("class teach", f"present course {lesson}", "present live")
    return teacher


def seen(visitor):
    visitor.widget.glance()
    return visitor.text


def add(pupil, *cards):
    for card in cards:
        for pick in pupil.keys("pick "):
            if f"play add {card}" not in pupil.keys("play"):
                pupil.click(pick)
        pupil.click(f"play add {card}")


def test_the_kernel_checks_the_key(enter):
    assert "class csv" in enter("teacher", "the key").keys("class")
    for key in ("", "another key"):
        pupil = enter("pupil", key)
        pupil.click("go home")
        assert not {"class csv", "go teach", "door teach"} & set(pupil.keys())


def test_a_line_counts_once_in_any_order_and_across_reloads(enter):
    teacher = sharing(enter)
    add(enter("a"), "pomodoro", "salamino", "peperoncino")
    add(enter("b"), "peperoncino")
    add(enter("b"), "pomodoro", "salamino")
    add(enter("c"), "salamino")
    assert "Answers: 3 of 3" in seen(teacher)
    assert 'class="votes"' in teacher.widget.html and "--share" not in teacher.widget.html
    teacher.click("present tally")
    assert "--share:67%" in teacher.widget.html and 'class="right"' not in teacher.widget.html
    teacher.click("present next")
    assert '<li class="right" style="--share:67%">' in teacher.widget.html


def test_a_vote_after_the_reveal_is_refused(enter):
    teacher = sharing(enter)
    while "mushroom go" not in teacher.text:
        teacher.click("present next")
    early, late = enter("early"), enter("late")
    early.click(early.keys("vote")[0])
    teacher.click("present next")
    late.click(late.keys("vote")[1])
    assert "was not counted" in late.text
    assert "Answers: 1 of" in seen(teacher)
    assert "Your answer: Yes" in seen(early)


def test_nothing_that_reaches_a_pupil_depends_on_a_secret(enter, tmp_path, monkeypatch):
    """Two walkthroughs differ only in the rival's hand, the covered cards of the fridge and the answer."""

    def all_that_arrives(rival, fridge, answer):
        me = {"hand": ["pomodoro", "olive"], "order": "diavola", "station": 1}
        position = {"players": [me, {"hand": [rival], "order": "americana", "station": 1}], "fridge": fridge}
        task = {"prompt": "How many?", "answers": [answer], "explanation": f"It is {answer}."}
        study = {
            "format": 1,
            "game": "pizzabattle",
            "position": position | {"pairs": [{"orders": ["boscaiola"], "turn": 0}]},
        }
        (tmp_path / "own.json").write_text(
            json.dumps(study | {"notes": {"0": {"task": task}}}), encoding="utf-8"
        )
        monkeypatch.setenv("PIZZABATTLE_COURSE", str(tmp_path / "own.json"))
        teacher = sharing(enter, "own")
        pupil, pages = enter(rival), []
        for key in ("wander", "play advance", "to class", "go learn", "lesson open own", "save"):
            pupil.click(pupil.keys(key)[0])
            pages.append(re.sub(r"(vote|tick \w+) \d+", "", pupil.widget.html))
        assert "showing this lesson now" in pages[-2]
        pupil.wait()
        assert "How many?" not in pupil.download.decode() + str(pupil.sent)
        teacher.click("present leave")
        return pages

    one = all_that_arrives("cotto", ["funghi", "wurstel", "olive", "zucchine"], 41)
    assert one == all_that_arrives("zucchine", ["funghi", "olive", "cotto", "wurstel"], 17)


def test_a_new_kernel_resumes_each_in_their_own_place(enter):
    teacher = sharing(enter)
    teacher.click("present next")
    wanderer, learner = enter("wanderer"), enter("learner")
    wanderer.click("wander")
    add(wanderer, "salamino")
    learner.click("go learn", "lesson open goal", "pick 0", "play add mozzarella")
    learner.wait()
    teacher.click("present next")
    for name, before in (("wanderer", wanderer), ("learner", learner), ("teacher", teacher)):
        before.wait()
        assert enter(name, "the key" * (name == "teacher")).text == seen(before)
    teacher.click("present leave")
    assert "You are in the class" in seen(wanderer)


def test_a_wrong_answer_is_played_out_beside_the_best(enter):
    teacher, pupil = sharing(enter), enter("pupil")
    add(pupil, "peperoncino")
    teacher.click("present next", "present play 0")
    assert "The class’s answer" in seen(pupil)
    teacher.click("present back")
    assert teacher.keys("present branch") == ["present branch 0", "present branch 1"]
    assert "Answers: 1 of" in teacher.text


def test_the_teacher_gets_the_results_with_text_as_text(enter, tmp_path, monkeypatch):
    study = pb.new_game(seed=0)
    study.title = "=SUM(A1)"
    study.node.extra["task"] = {"prompt": "Which?", "choices": ["<b>", "+1+1", "right"], "answers": [3]}
    study.save(tmp_path / "own.json")
    monkeypatch.setenv("PIZZABATTLE_COURSE", str(tmp_path / "own.json"))
    for name, answers in (("a", "2123"), ("b", "2"), ("c", "3")):
        pupil = enter(name)
        pupil.click("go learn", "lesson open own", *(f"answer {each}" for each in answers))
        pupil.click(*pupil.keys("lesson on"))
    teacher = enter("teacher", "the key")
    assert "“+1+1” (2 pupils) Which? “<b>” (one pupil)" in teacher.text
    teacher.click("class csv")
    assert list(csv.reader(teacher.download.decode("utf-8-sig").splitlines()))[1:] == [
        ["'=SUM(A1)", "2", "Which?", "'+1+1", "2"],
        ["'=SUM(A1)", "2", "Which?", "<b>", "1"],
    ]
