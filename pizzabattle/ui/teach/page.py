"""The Teach page. It shows one thing at a time: its front, the writer, a learner's try, or the presenter."""

from __future__ import annotations

from functools import cached_property, partial
from pathlib import Path

from markupsafe import Markup

from pizzabattle.core.canvas import Canvas
from pizzabattle.core.markup import el, glyph, join
from pizzabattle.core.new_game import new_game
from pizzabattle.core.registry import part
from pizzabattle.core.study import Study
from pizzabattle.core.study_file import from_json, to_json
from pizzabattle.teaching.course import Course, load_course
from pizzabattle.teaching.lesson import Lesson
from pizzabattle.teaching.notes import read_note
from pizzabattle.teaching.writing import check_notes
from pizzabattle.ui.board_page import BoardPage
from pizzabattle.ui.learn_page import LearnPage
from pizzabattle.ui.moves_panel import MovesPanel
from pizzabattle.ui.shell import Drawing
from pizzabattle.ui.sitting import Sitting
from pizzabattle.ui.teach.chapters_panel import ChaptersPanel
from pizzabattle.ui.teach.handing_out import door, hand_out
from pizzabattle.ui.teach.presenter import Presenter
from pizzabattle.ui.teach.step_panel import StepPanel
from pizzabattle.ui.visit import Visit


class TeachPage:
    def __init__(self, visit: Visit) -> None:
        self.visit, self.study = visit, visit.study
        self.showing: Drawing = self._front

    def draw(self, canvas: Canvas) -> Markup:
        return join(self.showing(canvas))

    def show(self, drawing: Drawing) -> None:
        self.showing = drawing

    # The front

    @cached_property
    def plans(self) -> list[Lesson]:
        folder: Path | None = part(self.study.game, "lesson_plans:FOLDER")
        return load_course(self.study.game, folder).lessons if folder else []

    def _front(self, canvas: Canvas) -> Markup:
        t, files = canvas.t, self.visit.files
        doors = (
            door(canvas, "new", "add", lambda: files.replace(new_game(self.study.game.id)), ".main"),
            door(canvas, "table", "note", self.write),
            el(".door", glyph("stack"), files.open_control(canvas), el("span", t("teach-open-text"))),
        )
        shelves = {"plans": self.plans, "course": self.visit.course(self.study.game).lessons}
        return el(
            ".home.teach",
            el("header", el("h2", t("teach-headline")), el("p", t("teach-pitch"))),
            el(".doors", doors),
            (self._shelf(canvas, name, lessons) for name, lessons in shelves.items() if lessons),
        )

    def _shelf(self, canvas: Canvas, shelf: str, lessons: list[Lesson]) -> Markup:
        t = canvas.t

        def row(lesson: Lesson) -> Markup:
            title, served = t.own(lesson.title), lesson.id if shelf == "course" else None

            def button(name: str, act: partial[None], **more: str) -> Markup:
                key, label = f"{name} {shelf} {lesson.id}", t(f"teach-{name}")
                return canvas.button(".pill", key, act, label, more, aria_label=f"{label}: {title}")

            return el(
                "li",
                el("div", el("b", title), el("p.soft", t.own(lesson.about.summary))),
                button("present", partial(self.present, lesson.study, served), **_FULL_SCREEN),
                button("hand-out", partial(hand_out, self.visit, lesson.study, served)),
                button("edit", partial(self._edit_copy, lesson.study)),
            )

        return el("section.ready", el("h3", t(f"teach-{shelf}")), el("ul", map(row, lessons)))

    def _edit_copy(self, study: Study) -> None:
        self.visit.files.replace(_copy(study))

    # The writer

    def write(self) -> None:
        """Write on the study that is on the table."""
        check_notes(self.study)
        # A sitting of its own, in which the teacher plays every seat, leaves a game's players as they were.
        sitting, shell = Sitting(self.study), self.visit.shell
        sitting.players = ()
        sitting.pace.stop()
        panels = (kind(sitting, shell, self._tools) for kind in (StepPanel, ChaptersPanel))
        board = BoardPage(sitting, shell, [*panels, MovesPanel(sitting, shell)])
        self.show(
            lambda canvas: board.draw(canvas, lit=frozenset(read_note(self.study.game, self.study.node).lit))
        )

    def _tools(self, canvas: Canvas) -> Markup:
        t, button = canvas.t, canvas.button
        return el(
            ".tools.writer",
            button(".pill", "try", self._try, t("teach-try")),
            button(
                ".pill.main", "present", partial(self.present, self.study), t("teach-present"), _FULL_SCREEN
            ),
            button(".pill", "hand out", partial(hand_out, self.visit, self.study), t("teach-hand-out")),
            button(".pill.quiet", "close writer", partial(self.show, self._front), t("close")),
        )

    def _try(self) -> None:
        """A Learn page of its own, so that the real course and its progress stay as they are."""
        learn = LearnPage(self.visit)
        learn.course = Course("draft", [Lesson("draft", _copy(self.study))])
        learn.open("draft")
        self.visit.go("teach")
        back = partial(self.show, self.showing)

        def draw(canvas: Canvas) -> Markup:
            leave = canvas.button(
                ".pill.trying", "stop trying", back, glyph("undo"), canvas.t("teach-stop-trying")
            )
            return join(leave, learn.draw(canvas))

        self.show(draw)

    def present(self, study: Study, lesson: str | None = None) -> None:
        self.show(self._presenter(_copy(study), lesson).draw)

    def _presenter(self, study: Study, lesson: str | None) -> Presenter:
        return Presenter(self.visit, study, partial(self.show, self.showing), lesson)


_FULL_SCREEN = {"data-browser": "fill-screen"}


def _copy(study: Study) -> Study:
    copy = from_json(to_json(study))
    copy.go_to(copy.chapters[0])
    return copy
