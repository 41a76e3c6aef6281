"""The times of the first lesson plan, worked out from the course by the plan's own method."""

import re
from itertools import pairwise
from math import ceil
from pathlib import Path

from pizzabattle.games.pizza.spec import PIZZABATTLE
from pizzabattle.teaching.course import load_course

PLAN = (Path(__file__).parents[2] / "docs" / "lesson-plan.md").read_text(encoding="utf-8").split("\n## ")[1]
ROWS = [(int(a), int(b), title.strip()) for a, b, title in re.findall(r"\| (\d+)–(\d+) \|([^|]*)\|", PLAN)]


def minutes(lesson):
    tasks = [step.task for step in lesson.steps if step.task]
    texts = [step.node.comment for step in lesson.steps]
    texts += [text for task in tasks for text in (task.prompt, task.explanation, *task.tips.values())]
    seconds = 40 * len(tasks)
    if lesson.id == "game":
        moves = sum(node.seat == 0 for node in lesson.study.chapters[0].start.main_line())
        assert f"the {moves} moves" in PLAN
        seconds = 30 * moves
    return ceil(sum(len(text["en"].split()) for text in texts if text) / 100 + seconds / 60)


def test_the_rows_fill_45_minutes():
    assert (ROWS[0][0], ROWS[-1][1]) == (0, 45)
    assert all(one[1] == other[0] for one, other in pairwise(ROWS))


def test_each_lesson_has_the_time_that_it_needs():
    course = {lesson.title["en"]: lesson for lesson in load_course(PIZZABATTLE)}
    planned = {title: end - start for start, end, title in ROWS if title}
    assert len(planned) == 8 and planned == {title: minutes(course[title]) for title in planned}
