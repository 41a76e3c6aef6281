"""A classroom's dashboards, each as its own kernel would hold it, round one room."""

import asyncio
import csv
import json
import re
from concurrent.futures import ThreadPoolExecutor
from io import BytesIO

import pytest
from openpyxl import load_workbook

import pizzabattle as pb
from pizzabattle.study.files import dumps
from pizzabattle.study.links import lesson_link


def sharing(enter, lesson="topping"):
    teacher = enter("teacher", "the key")
    teacher.click("class teach", f"present course {lesson}", "present live")
    return teacher


def seen(visitor):
    visitor.widget._refresh()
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
    add(slow := enter("c"), "salamino")
    assert "Answers: 2 of 3" in seen(teacher) and "Still playing: 1" in teacher.text
    assert "Still playing" in slow.text and "Your answer:" not in slow.text
    slow.click("play advance")
    add(enter("d"), "salamino")
    assert "Answers: 3 of 4" in seen(teacher)
    assert 'class="votes"' in teacher.widget.html and "--share" not in teacher.widget.html
    teacher.click("present tally")
    assert "--share:67%" in teacher.widget.html and 'class="right"' not in teacher.widget.html
    teacher.click("present next")
    assert '<li class="right" style="--share:67%">' in teacher.widget.html


def test_a_click_that_is_sent_again_acts_once(enter):
    sharing(enter)
    pupil = enter("pupil")
    for _ in range(2):
        pupil.widget._handle_custom_msg({"key": "pick 0", "receipt": 7}, [])
    assert pupil.explorer.router.page._picks[0].picked == (0,) and pupil.sent[-2:] == [{"receipt": 7}] * 2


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
        pupil.upload(dumps(pb.new_game(seed=1)).encode())  # Save is offered once there is a game.
        pupil.click("go class")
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
    pupil.click("play advance")
    teacher.click("present next", "present play 0")
    assert "The class’s answer" in seen(pupil)
    teacher.click("present back")
    assert teacher.keys("present branch") == ["present branch 0", "present branch 1"]
    assert "Answers: 1 of" in teacher.text


def test_the_teacher_gets_the_results_with_text_as_text(enter, tmp_path, monkeypatch):
    study = pb.new_game(seed=0)
    study.title = "=SUM(A1)"
    pb.annotate(study, task={"prompt": "Which?", "choices": ["3/10", "+1+1", "right"], "answers": [3]})
    study.save(tmp_path / "own.json")
    monkeypatch.setenv("PIZZABATTLE_COURSE", str(tmp_path / "own.json"))
    for name, answers in (("a", "2123"), ("b", "2"), ("c", "3")):
        pupil = enter(name)
        pupil.click("go learn", "lesson open own", *(f"answer {each}" for each in answers))
        pupil.click(*pupil.keys("lesson on"))
    teacher = enter("teacher", "the key")
    assert "“+1+1” (2 pupils) Which? “3/10” (one pupil)" in teacher.text
    teacher.click("class csv")
    assert list(csv.reader(teacher.download.decode("utf-8-sig").splitlines()))[1:] == [
        ["'=SUM(A1)", "2", "Which?", "'+1+1", "2", "no", "in a lesson"],
        ["'=SUM(A1)", "2", "Which?", "3/10", "1", "no", "in a lesson"],
    ]
    teacher.click("class workbook")
    sheet = load_workbook(BytesIO(teacher.download)).active
    assert [(cell.value, cell.data_type) for cell in sheet["D"][1:]] == [("+1+1", "s"), ("3/10", "s")]


@pytest.fixture
def pause(enter, tmp_path, monkeypatch):
    """`pause(study)` shares a "what would you do?" at the end of a study, and gives the teacher."""

    def pause(study):
        pb.annotate(study, pause=True)
        study.save(tmp_path / "own.json")
        monkeypatch.setenv("PIZZABATTLE_COURSE", str(tmp_path / "own.json"))
        teacher = sharing(enter, "own")
        teacher.click(*["present next"] * study.node.depth)
        return teacher

    return pause


def test_a_vote_to_steal_names_no_card(enter, pause):
    study = pb.position(
        order="napoli", hand="mushroom", rival_order="diavola", rival_hand="zucchine", rival_toppings="tomato"
    )
    study.play("attack mushroom", "concede")
    teacher, pupil = pause(study), enter("pupil")
    pupil.click("play steal")
    teacher.click("present tally")
    for page in (pupil, teacher):
        assert "Steal a card" in page.text and "courgette" not in page.text


def test_a_vote_that_is_played_out_does_not_become_the_answer(enter, pause):
    teacher, pupil = pause(pb.new_game(seed=7)), enter("pupil")
    add(pupil, "mozzarella")
    teacher.click("present next", "present play 0", "present back")
    assert "--share:100%" in teacher.widget.html and 'class="right"' not in teacher.widget.html


def test_a_pupil_who_came_by_a_lessons_link_wakes_where_they_have_gone_since(enter):
    pupil = enter("pupil", hash=(link := lesson_link("goal")))
    pupil.click("lesson map", "lesson open topping")
    add(pupil, "pomodoro")
    pupil.wait()
    assert enter("pupil", hash=link, kept=pupil.kept).text == pupil.text


def test_opening_another_study_stops_the_sharing_that_it_hides(enter):
    teacher, pupil = sharing(enter), enter("pupil")
    teacher.upload(dumps(pb.new_game(seed=1)).encode())
    assert "You are in the class" in seen(pupil)


def test_the_teachers_links_use_the_network_chosen_before_a_reload(enter, monkeypatch):
    networks = {"http://10.0.0.2:8866/abcd2345": "eth0", "http://192.168.1.2:8866/abcd2345": "wlan0"}
    monkeypatch.setattr("pizzabattle.classroom.pages.room_page.join_addresses", lambda door: networks)
    teacher = enter("teacher", "the key", **{"browser class address": list(networks)[1]})
    teacher.click("go analyse", "share table")
    assert 'value="http://192.168.1.2:8866/abcd2345#' in teacher.widget.html


def test_a_question_about_the_fridge_brings_it_forward_on_a_phone(enter):
    teacher = enter("teacher", "the key")
    teacher.click("class teach", "present plans counting-with-the-fridge", "present live")
    pupil = enter("pupil")
    assert 'data-front="inspector"' in pupil.widget.html
    pupil.click("wander")
    assert 'data-front="table"' in pupil.widget.html


@pytest.mark.parametrize("hash", ["/teach", "/teach/write", "/glastonbury/teach"])
def test_no_typed_address_gets_a_pupil_into_teach(enter, hash):
    pupil = enter("pupil", hash=hash)
    pupil.visit(hash)
    assert pupil.location["navigate"].endswith("/class") and 'data-page="class"' in pupil.widget.html
    assert "no such page" in pupil.text


def test_the_room_is_watched_on_the_kernels_loop(enter):
    async def join_and_wait():
        pupil = enter("pupil")
        sharing(enter)
        assert 'class="board' not in pupil.widget.html
        async with asyncio.timeout(30):
            while 'class="board' not in pupil.widget.html:
                await asyncio.sleep(0)
        return pupil.widget.html

    with ThreadPoolExecutor() as apart:  # After a browser test, Playwright's loop runs on this thread.
        assert 'class="board' in apart.submit(asyncio.run, join_and_wait()).result()
