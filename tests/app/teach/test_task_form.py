import pytest

import pizzabattle as pb

CHOICES = "3\n4\n5\n6\n7"


@pytest.fixture
def page(drive):
    page = drive(pb.explore(pb.new_game(seed=7)))
    page.click("go teach", "teach table")
    return page


def write(page, **fields):
    page.click("task")
    page.submit("task", {"prompt": "How many?"} | fields)
    return page.widget.study.node.note.task


@pytest.mark.parametrize("saved", [True, False])
def test_a_number_stays_the_answer_when_the_question_becomes_a_choice_and_back(page, saved):
    if saved:
        write(page, kind="number", answers="5")
    else:
        page.click("task")
        page.type("task", {"kind": "number", "answers": "5"})
    task = write(page, kind="choice", choices=CHOICES)
    assert [task.choices[n - 1] for n in task.answers] == ["5"]
    page.click("task")
    assert "* 5" in page.text and "Right: 5" in page.text
    page.type("task", {"kind": "number", "prompt": "How many?"})
    assert 'name="answers" value="5"' in page.widget.html


def test_the_marked_lines_are_right_wherever_they_are_moved(page):
    task = write(page, kind="choice", choices="*ham\n\nolive\n* 2\n *star")
    assert (task.choices, task.answers) == (("ham", "olive", "2", "*star"), (1, 3))
    page.click("task")
    assert "* ham\nolive\n* 2\n *star</textarea>" in page.widget.html
    page.click("close")
    assert write(page, kind="choice", choices="olive\n* ham\n2").answers == (2,)


def test_a_choice_with_no_right_line_is_refused(page):
    assert write(page, kind="choice", choices="ham\nolive", answers="2") is None
    assert "notice fault" in page.widget.html and "ham\nolive</textarea>" in page.widget.html


@pytest.mark.parametrize(
    ("typed", "answers"),
    [
        ("1 000", (1000,)),
        ("−12\u202f345\u00a0678", (-12345678,)),
        ("4, 6", (4, 6)),
        ("4 6", (4, 6)),
        ("100, 200; 1 000", (100, 200, 1000)),
    ],
)
def test_a_space_may_set_off_thousands(page, typed, answers):
    assert write(page, kind="number", answers=typed).answers == answers


@pytest.mark.parametrize("typed", ["1,000", "1.5", ""])
def test_what_could_be_a_fraction_is_refused(page, typed):
    assert write(page, kind="number", answers=typed) is None and "notice fault" in page.widget.html
