"""Marks as tables, a wrong answer to present to the class, and each pupil's corrections."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Sequence
from typing import Any

from markupsafe import Markup
from msgspec.structs import replace

from pizzabattle.engine.notes import Note
from pizzabattle.engine.reading import tidy
from pizzabattle.engine.tree import Chapter
from pizzabattle.i18n.text import LANGUAGES, Catalogue, catalogue, folded
from pizzabattle.render.canvas import Canvas
from pizzabattle.render.markup import el
from pizzabattle.study.document import Document
from pizzabattle.study.study import Study
from pizzabattle.study.table import Table
from pizzabattle.teaching.homework.marking import Answered, Asked, Marking, Pupil, Slip
from pizzabattle.teaching.lesson import Lesson
from pizzabattle.teaching.presenting.handouts import document
from pizzabattle.teaching.presenting.place import Place
from pizzabattle.teaching.presenting.slides import Slide
from pizzabattle.teaching.steps import outline

Rows = list[list[Any]]


def mark_rows(marking: Marking, t: Catalogue) -> Rows:
    """With a header. A task that was not tried has None."""
    header = [t("marks-name"), *range(1, marking.count + 1), t("marks-total")]
    return [header, *([pupil.name, *pupil.marks, pupil.total] for pupil in marking.pupils)]


def task_rows(marking: Marking, t: Catalogue) -> Rows:
    def title_of(first: Lesson, *others: Lesson) -> str:
        theme = f"theme-{first.about.puzzle.theme}" if others and first.about.puzzle else None
        return t(theme) if theme and theme in t else t.own(first.title)

    titles = [title_of(*versions) for versions in marking.homework.parts for _ in range(versions[0].tasks)]
    marks = [pupil.marks for pupil in marking.pupils]
    rows: Rows = [[t(f"marks-{name}") for name in ("task", "part", "right", "tried", "commonest", "pupils")]]
    for at, (title, slip) in enumerate(zip(titles, marking.slips(), strict=True)):
        tried = [mark for each in marks if (mark := each[at]) is not None]
        wrong = (slip.answered.words(t), slip.pupils) if slip else (None, None)
        rows.append([at + 1, title, sum(tried), len(tried), *wrong])
    return rows


def sheets(marking: Marking, t: Catalogue) -> dict[str, Rows]:
    return {t("marks-title"): mark_rows(marking, t), t("marks-tasks"): task_rows(marking, t)}


def gathered(markings: Sequence[Marking], t: Catalogue) -> dict[str, Rows]:
    """A sheet of the totals of several homeworks by the pupils' names, and then a sheet for each."""
    titles = [f"{number}. {t.own(each.homework.title)}" for number, each in enumerate(markings, 1)]
    counts = (Counter(folded(tidy(each.name)) for each in marking.hand_ins) for marking in markings)
    shared = {name for count in counts for name, times in count.items() if times > 1}
    rows: dict[str, list[Any]] = {}
    for column, marking in enumerate(markings, 1):
        for pupil in marking.pupils:
            # Nothing tells which of two namesakes did which homework, so each mark has a row of its own.
            is_shared = folded(tidy(pupil.hand_in.name)) in shared
            name = t("marks-namesake", name=pupil.name, homework=column) if is_shared else pupil.name
            rows.setdefault(folded(name), [name, *(None for _ in markings)])[column] = pupil.total
    most = [t("marks-most"), *(each.count for each in markings)]
    totals = ([*row, sum(filter(None, row[1:]))] for row in (most, *map(rows.__getitem__, sorted(rows))))
    # A sheet's name has at most 31 letters, and only some signs.
    names = (re.sub(r"[^\w .,-]", "", title)[:31] for title in titles)
    apart = {name: mark_rows(each, t) for name, each in zip(names, markings, strict=True)}
    return {t("marks-title"): [[t("marks-name"), *titles, t("marks-total")], *totals], **apart}


def _why(answered: Answered, t: Catalogue) -> str:
    mark = answered.mark
    return "\n".join(each for each in (mark.reason and t.say(mark.reason), t.own(mark.words)) if each)


def to_present(slip: Slip) -> Study:
    """The wrong answer, played out, and then the task with its solution."""
    answered, (lesson, step) = slip.answered, slip.answered.asked
    tongues, setting = [catalogue(language) for language in LANGUAGES], step.setting
    shown = Note(step.note.lit, tuple(setting.untaught), tuple(setting.aids), step.seat)
    wrong, right = Chapter(step.node.state, lesson.title), Chapter(step.node.state, lesson.title)
    wrong.start.note, right.start.note = shown, replace(shown, task=step.task)

    def asked(t: Catalogue) -> str:
        given = t("marks-slip", pupils=slip.pupils, answer=answered.words(t))
        return "\n\n".join(each for each in (t.own(step.node.comment), step.prompt(t), given) if each)

    wrong.start.comment = {t.language: asked(t) for t in tongues}
    end = wrong.start.retrace(answered.line)
    end.comment = {t.language: f"{t.own(end.comment)}\n{_why(answered, t)}".strip() for t in tongues}
    right.start.comment = step.node.comment
    right.start.retrace(step.solution)
    return Study(Document(lesson.study.spec, [wrong, right], Table(wrong, wrong.start), title=lesson.title))


def corrections(marking: Marking, pupil: Pupil, t: Catalogue) -> str:
    """A page with each task that the pupil missed, their answer, why it fails, and the solution."""

    def exercise(number: int, asked: Asked, answered: Answered | None) -> Markup:
        study = asked.lesson.study
        slide = Slide(Canvas(t, live=False), study, Place(*outline(study).numbers[asked.step.node]))
        given = t("corrections-yours", answer=answered.words(t)) if answered else t("corrections-untried")
        return el(
            "section.exercise",
            el("h2", t("export-exercise", number=number, title=slide.title)),
            slide.note(),
            el(".figure", study.spec.artist.board(slide.scene), inert=True),
            slide.ask(),
            el("p", el("b", given), "\n", answered and _why(answered, t)),
            el("p", t("learn-solution"), ":"),
            slide.answer(),
        )

    tasks = enumerate(zip(pupil.asked, pupil.answers, strict=True), 1)
    missed = [exercise(n, asked, given) for n, (asked, given) in tasks if not (given and given.mark.right)]
    title = t("corrections-title", title=t.own(marking.homework.title), name=pupil.name)
    header = el(
        "header", el("h1", title), el("p", t("corrections-score", right=pupil.total, count=marking.count))
    )
    page = el("main.pb.worksheet", el("section.paper", header, missed), data_of=signature(marking))
    return document(marking.homework.spec, title, t, page)


def signature(marking: Marking) -> str:
    """Stands in each page of corrections, and so tells it from any other file."""
    return f"corrections-{marking.homework.id}"


def corrections_name(number: int, pupil: Pupil) -> str:
    """The number keeps apart two names that differ only in what a file's name cannot hold."""
    name = re.sub(r"\W+", "-", pupil.name).strip("-")[:40]
    return f"{number:03}-{name}.html"
