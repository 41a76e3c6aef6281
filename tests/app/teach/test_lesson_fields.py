from html import unescape
from xml.etree import ElementTree

import pytest
from msgspec.structs import replace

import pizzabattle as pb
from pizzabattle.engine.notes import Goal, Reply, Task
from pizzabattle.engine.reading import plain
from pizzabattle.registry import games
from pizzabattle.study.files import dumps, loads
from pizzabattle.teaching.course import shipped_lessons
from pizzabattle.teaching.lesson import Lesson
from pizzabattle.teaching.writing import annotate


@pytest.fixture
def writer(drive):
    def writer(study):
        page = drive(pb.explore(study))
        page.click("go teach", "teach table")
        return page

    return writer


@pytest.fixture
def study():
    return pb.new_game(seed=7)


def keep(page, **changes):
    """Send the task form with every field that it shows, as a browser does."""
    form = ElementTree.fromstring(f"<p>{page.widget.html}</p>").find(".//form")
    values = {each.get("name"): each.text or "" for each in form.iter("textarea")}
    for each in form.iter("input"):
        if each.get("type") != "checkbox" or each.get("checked"):
            values[each.get("name")] = each.get("value")
    for each in form.iter("select"):
        values[each.get("name")] = next((one for one in each if one.get("selected")), each[0]).get("value")
    page.submit("task", values | {name.replace("_", " "): text for name, text in changes.items()})


def change(page, start, **values):
    (key,) = page.keys(start, kind="change")
    page.submit(key, values)


@pytest.mark.slow
@pytest.mark.parametrize("spec", games().values(), ids=games())
def test_every_task_of_the_course_comes_through_the_form_unchanged(writer, spec):
    for lesson in shipped_lessons(spec.syllabus.folder):
        page = writer(study := lesson.study.copy())
        for node in [node for each in study.chapters for node in each.start.walk() if node.note.task]:
            study.go_to(node)
            before = node.note
            page.click("task")
            keep(page)
            assert node.note == before and not page.keys("task", kind="submit")


@pytest.mark.parametrize(
    "task",
    [
        Task(
            "Best?",
            Goal("move", moves=("add mozzarella", "advance")),
            replies=(Reply("No", "attack salamino"),),
        ),
        Task("Odds?", answers=(1, 29), chance=True, replies=(Reply({"en": "No", "it": "Mai"}, answer=0),)),
        Task("Many?", answers=(2,), replies=(Reply("Stray", move="advance"), Reply("Less", answer=-1))),
    ],
)
def test_rewording_a_task_changes_nothing_else(writer, study, task):
    annotate(study, task=plain(task))
    page = writer(study)
    page.click("task")
    keep(page, prompt="Other")
    after = study.node.note.task
    assert after.prompt == "Other" and replace(after, prompt=task.prompt) == task


def test_the_right_moves_are_typed_by_any_name_and_checked(writer, study):
    page = writer(study)
    page.click("task")
    keep(page, kind="goal move", prompt="Go", moves="bake")
    assert "“bake” cannot be played here" in page.text and study.node.note.task is None
    keep(
        page,
        moves="Add  Mozzarella\n\nadvance\nadd mozzarella",
        reply_0="Too soon",
        reply_0_goal="Attack salami",
    )
    assert study.node.note.task == Task(
        "Go",
        Goal("move", moves=("add mozzarella", "advance")),
        replies=(Reply("Too soon", "attack salamino"),),
    )


def test_a_reply_follows_its_choice_and_goes_when_it_is_emptied(writer, study):
    page = writer(study)
    page.click("task")
    keep(page, kind="choice", prompt="Which?", choices="*a\nb\nc", reply_0="Not b")
    assert "needs the mistake that it answers" in page.text and "Not b" in unescape(page.widget.html)
    keep(page, reply_0_choice="2 b")
    for choices, place in (("*a\nc\nb", 3), ("*a\nc\nbee", 3)):
        page.click("task")
        keep(page, choices=choices)
        assert study.node.note.task.replies == (Reply("Not b", answer=place),)
    page.click("task")
    keep(page, reply_0="")
    assert study.node.note.task.replies == ()


def test_tips_are_written_for_a_goal(writer, study):
    page = writer(study)
    page.click("task")
    page.type(
        "task", {"kind": f"goal {next(id for id, g in study.spec.syllabus.goals.items() if not g.needs)}"}
    )
    assert "When drawing" in page.text
    keep(page, prompt="Go", tip_draw=" Take three. ")
    assert study.node.note.task.tips == {"draw": "Take three."}


def test_the_seat_and_what_is_untaught_hold_from_their_step_on(writer, study):
    page, start = writer(study), study.node
    change(page, "seat", seat="1")
    change(page, "untaught", attack="yes", fridge="yes")
    assert (start.note.seat, {*start.note.untaught}) == (1, {"attack", "fridge"})
    study.play("advance")
    assert "As before: Red" in page.text
    change(page, "untaught")
    assert study.node.note.untaught == ()
    change(page, "untaught", attack="yes", fridge="yes")
    assert study.node.note.untaught is None


def test_a_walkthrough_becomes_a_test_and_is_saved_so(writer, study):
    page = writer(study)
    page.go("teach/chapters")
    change(page, "test", test="yes")
    assert loads(dumps(study)).document.about.test
    change(page, "test")
    assert not loads(dumps(study)).document.about.test


def test_a_walkthrough_without_a_title_is_not_called_by_its_id(writer, study):
    study.comment("Look")
    page = writer(study)
    page.click("try")
    assert "Walkthrough" in page.text and "draft" not in page.text
    assert Lesson("link-123", study).title["en"] == "Walkthrough"
    assert Lesson("the-oven", study).title == "the oven"
