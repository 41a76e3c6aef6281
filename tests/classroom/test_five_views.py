"""The presenter, a link, the offline page, the worksheet and a live vote ask the same, and judge alike."""

import json
import re
import zlib
from base64 import b64decode
from html import unescape
from random import Random

import pytest

import pizzabattle as pb
from pizzabattle.classroom.polls import Poll
from pizzabattle.games.pizza.spec import PIZZABATTLE
from pizzabattle.i18n.text import catalogue
from pizzabattle.registry import games
from pizzabattle.study.files import dumps
from pizzabattle.study.links import study_link
from pizzabattle.teaching.attempt import Attempt
from pizzabattle.teaching.course import load_course, shipped_lessons
from pizzabattle.teaching.lesson import Lesson

t = catalogue()


def two_seats():
    """A pause for each seat on one deal, and a task on a branch."""
    study = pb.new_game(seed=7)
    pb.annotate(study, pause=True)
    study.play("add mozzarella")
    study.comment("Because it is listed.")
    study.play("advance", "draw 1")
    pb.annotate(study, pause=True)
    study.play("advance")
    study.go_to(0)
    study.play("advance")
    pb.annotate(study, task={"prompt": "How many are left?", "answers": [-5], "explanation": "Count them."})
    return study


SHIPPED = [lesson for spec in games().values() for lesson in load_course(spec)]
LESSONS = [*SHIPPED, *shipped_lessons(PIZZABATTLE.lesson_plans), Lesson("two-seats", two_seats())]
each_lesson = pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.id)


def words(html):
    return " ".join(unescape(re.sub("<[^>]*>", " ", html)).split())


def parts(name, html):
    return [words(each) for each in re.findall(f'<div class="{name}">(.*?)</div>', html, re.DOTALL)]


def slide(html):
    return words(re.search('<section class="slide".*?</section>', html, re.DOTALL)[0])


def exported(study, folder, **options):
    pb.export(study, folder / "out.html", **options)
    return (folder / "out.html").read_text(encoding="utf-8")


def offline_pages(study, folder):
    data = json.loads(zlib.decompress(b64decode(re.search('data-pages="(.*?)"', exported(study, folder))[1])))
    at = 0
    while at is not None:
        yield data["seam"].join(data["pieces"][piece] for piece in data["steps"][at]["pages"][0])
        at = data["steps"][at]["forward"]


def presenting(page, study):
    page.click("go teach")
    page.upload(dumps(study).encode())
    page.click("present")
    return page


@pytest.mark.slow
@each_lesson
def test_the_views_ask_the_same_questions_and_give_the_same_answers(lesson, enter, tmp_path):
    asked = [step for step in lesson.steps if step.asks]
    teacher = presenting(enter("teacher", "the key"), lesson.study)
    shown = [teacher.widget.html]
    while teacher.keys("present next"):
        teacher.click("present next")
        shown.append(teacher.widget.html)
    assert [*map(slide, shown)] == [*map(slide, offline_pages(lesson.study, tmp_path))]

    questions = [each for each in parts("poser", "".join(shown)) if "now turns to" not in each]
    sheet = exported(lesson.study, tmp_path, worksheet=True)
    assert questions == parts("poser", sheet) and len(questions) == len(asked) > 0
    assert all(words(step.prompt(t)) in question for step, question in zip(asked, questions, strict=True))
    assert parts("solved", "".join(shown)) == parts("solved", sheet)

    linked = enter("pupil", hash=study_link(lesson.study))
    attempt, met = linked.explorer.learn.table.attempt, []
    while not attempt.finished:
        linked.wait()
        step = attempt.step
        assert words(t.own(step.node.comment)) in linked.text and attempt.may_go_on != step.asks
        if step.asks:
            assert words(step.prompt(t)) in linked.text
            attempt.show_solution() if step.by_moves else attempt.answer(step.task.answers[0])
            while attempt.moving:
                attempt.tick()
            linked.widget._refresh()
        met.append((step.node.state, step.seat))
        linked.click("lesson on")
    assert met == [(step.node.state, step.seat) for step in lesson.steps]


@pytest.mark.slow
@each_lesson
def test_a_vote_marks_each_try_as_the_lesson_does(lesson):
    rng = Random(1)
    for index, step in enumerate(lesson.steps):
        if not step.asks:
            continue
        poll, attempt = Poll(lesson.study, step.node), Attempt(lesson)
        while attempt.index < index:
            attempt.go_on()
        if not step.by_moves:
            for number in (*step.task.answers, *range(1, len(step.task.choices) + 1), 99):
                attempt.answer(number)
                assert poll.mark((str(number),)).right == attempt.mark.right == (number in step.task.answers)
            continue
        for follows in (True, False, False, False):
            attempt.retry()
            (trial := poll.trial()).play()
            while True:
                while attempt.moving:
                    attempt.tick()
                assert attempt.study.state == trial.study.state
                if attempt.mark:
                    break
                move = attempt.suggestion() if follows else rng.choice(attempt.study.legal_moves(step.seat))
                attempt.play(move)
                trial.play(move)
            assert poll.mark(trial.moves).right == attempt.mark.right >= follows


def test_a_live_search_finds_the_card_where_the_question_says_it_is(enter):
    teacher = enter("teacher", "the key")
    teacher.click("class teach", "present course searching", "present live")
    pupil = enter("pupil")
    pupil.click("pick 1", "play search top zucchine", "play take 4")
    assert re.search("Your answer: [^:]*anchovy", pupil.text)
    teacher.click("present next")
    assert '<li class="right" style="--share:100%">' in teacher.widget.html


def test_answering_a_live_pause_turns_up_no_card(enter):
    teacher = presenting(enter("teacher", "the key"), two_seats())
    teacher.click("present live")
    pupil = enter("pupil")
    unseen = pupil.widget.html.count("tile unseen")
    pupil.click("pick 0")
    pupil.click(pupil.keys("play search bottom")[0])
    assert "Your answer: Search" in pupil.text and not pupil.keys("play ")
    assert pupil.widget.html.count("tile unseen") == unseen > 0


def test_the_presenter_says_so_before_it_turns_to_another_hand(drive):
    page = presenting(drive(pb.dashboard()), two_seats())
    page.click(*["present next"] * 4)
    assert "now turns to Red" in page.text and "What would you do?" not in page.text
    announced = page.widget.html
    page.click("present next")
    assert "What would you do?" in page.text
    assert (announced.count("card back"), page.widget.html.count("card back")) == (5, 0)
    assert announced.count("mini back") == page.widget.html.count("mini back") == 5
    page.click("present back")
    assert page.widget.html == announced


def test_exercises_that_give_each_other_away_get_a_sheet_each(tmp_path):
    study = two_seats()
    study.add_chapter("Another deal", pb.new_game(seed=8))
    pb.annotate(study, pause=True)
    study.add_chapter("The same picture")
    pb.annotate(study, task={"prompt": "How many?", "answers": [5]})
    study.play("advance")
    study.add_chapter("Later")
    pb.annotate(study, pause=True)
    _, *pages = exported(study, tmp_path, worksheet=True, key=False).split('<section class="paper">')
    sheets = ["".join(page for page in pages if f"Sheet {number} of 4" in page) for number in (1, 2, 3, 4)]
    assert [sheet.count('class="poser"') for sheet in sheets] == [1, 1, 3, 1]
    assert "You play Green" in sheets[0] and "You play Red" in sheets[1]
    assert ["Hand it out once" in sheet for sheet in sheets] == [False, True, True, True]


def test_a_link_waits_at_a_pause_and_asks_the_task_on_a_branch(drive):
    page = drive(pb.dashboard(), hash=study_link(two_seats()))
    assert "What would you do?" in page.text and "Because" not in page.text and not page.keys("lesson on")
    page.click("play advance")
    assert "The answer Top with mozzarella Because it is listed." in page.text
    for key in ("lesson on", "lesson on", "lesson show", "lesson on", "lesson on"):
        page.click(key)
        page.wait()
        assert ("You now play Red" in page.text) == (page.explorer.learn.table.attempt.seat == 1)
    assert "Back to move 0, for another line" in page.text and "How many are left?" in page.text


def handed_out(drive, study):
    page = drive(pb.dashboard(), address="http://10.0.0.2/")
    page.click("go teach")
    page.upload(dumps(study).encode())
    page.click("hand out")
    return page


def test_notes_alone_are_handed_out_as_steps(drive):
    study = pb.new_game(seed=7)
    study.comment("First.")
    study.play("add mozzarella", "advance")
    study.comment("Last.")
    (page := handed_out(drive, study)).click("teach link")
    pupil = drive(pb.dashboard(), hash=re.search(r'10\.0\.0\.2/#([^"]*)', page.widget.html)[1])
    assert "First." in pupil.text and "Last." not in pupil.text
    pupil.click("lesson on")
    pupil.wait()
    assert "Last." in pupil.text
    assert page.widget.study.chapter.start.note.untaught is None


def test_the_teacher_is_told_of_a_goal_with_no_solution_and_gets_no_link(drive):
    study = pb.new_game(seed=7)
    pb.annotate(study, task={"prompt": "Draw.", "goal": {"kind": "draw", "number": 1}})
    page = handed_out(drive, study)
    assert "Play its solution" in page.text
    page.click("teach link")
    assert "a pupil could not open it" in page.text and "#v1/" not in page.widget.html


@pytest.mark.parametrize(("form", "answers"), [("worksheet", True), ("exercises", False)])
def test_a_handout_shows_its_progress_and_comes_once(drive, form, answers):
    page = handed_out(drive, two_seats())
    page.click(f"teach {form}")
    assert "<progress" in page.widget.html
    page.wait(100_000)
    assert (b"Count them." in page.download) == answers and b"How many are left?" in page.download
    assert sum("download" in message for message in page.sent) == 1
