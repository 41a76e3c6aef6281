"""The Teach page. It shows one thing at a time: its front, the writer, a try, the presenter or homework."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache, partial

from markupsafe import Markup

from pizzabattle.app.board.board import SideBoard
from pizzabattle.app.board.moves_panel import MovesPanel
from pizzabattle.app.board.page import BoardPage
from pizzabattle.app.board.scene import ask_before_showing
from pizzabattle.app.files import Files
from pizzabattle.app.homework.teacher_page import TeacherPage
from pizzabattle.app.learn.page import LearnPage
from pizzabattle.app.router import Page
from pizzabattle.app.sharing import Sharing
from pizzabattle.app.shell import Shell
from pizzabattle.app.teach.chapters_panel import ChaptersPanel
from pizzabattle.app.teach.handing_out import door, hand_out
from pizzabattle.app.teach.presenter import Presenter
from pizzabattle.app.teach.step_panel import StepPanel
from pizzabattle.i18n.text import Catalogue, phrase
from pizzabattle.render.canvas import Canvas
from pizzabattle.render.markup import el, glyph, join
from pizzabattle.spec.game_spec import AnySpec
from pizzabattle.study.starting import new_game
from pizzabattle.study.study import Study
from pizzabattle.teaching.course import Course, Courses, shipped_lessons
from pizzabattle.teaching.lesson import Lesson
from pizzabattle.teaching.notes import read_note
from pizzabattle.teaching.writing import check_notes


class TeachPage(Page):
    def __init__(
        self,
        study: Study,
        shell: Shell,
        files: Files,
        sharing: Sharing,
        courses: Courses,
        new_game: Callable[[], object],
    ) -> None:
        self.study, self.shell, self.files, self.sharing = study, shell, files, sharing
        self.courses, self.new_game = courses, new_game
        self.writer: BoardPage | None = None
        self.cover: Presenter | LearnPage | None = None
        """The presenter, or a learner's try."""
        self.homework, self.at_homework = TeacherPage(study, shell, sharing, courses, self.present), False

    def reset(self) -> None:
        self._uncover()
        self.writer, self.at_homework = None, False

    def _uncover(self) -> None:
        if isinstance(self.cover, Presenter) and self.cover.audience:
            self.cover.audience.stop()
        self.cover = None

    @property
    def dismiss(self) -> Callable[[], object] | None:
        return self._uncover if self.cover else None

    @property
    def place(self) -> str:
        """The writer's first tab is `write`, and the others go by their names."""
        if self.at_homework:
            return f"homework-{self.homework.marking.homework.id}" if self.homework.marking else "homework"
        return self.writer.tab.replace("step", "write") if self.writer else ""

    def title(self, t: Catalogue) -> str | None:
        if self.at_homework:
            marking = self.homework.marking
            return t.own(marking.homework.title) if marking else t("teach-homework")
        return t.own(self.study.title) or t("teach-untitled") if self.writer else None

    def enter(self, place: str) -> None:
        if place.partition("-")[0] == "homework":
            self.homework.enter(place.partition("-")[2])
            self.writer, self.at_homework = None, True
            return
        self.at_homework = False
        if place not in ("write", "chapters", "moves"):
            super().enter(place)
            self.writer = None
            return
        if not self.writer:
            self.write()
        assert self.writer
        self.writer.tab = place.replace("write", "step")

    def update(self) -> None:
        if self.cover:
            self.cover.update()
        elif self.at_homework:
            self.homework.update()

    def draw(self, canvas: Canvas) -> Markup:
        if isinstance(self.cover, Presenter):
            return self.cover.draw(canvas)
        if self.cover:
            words = glyph("undo"), canvas.t("teach-stop-trying")
            return join(
                canvas.button(".pill.trying", "stop trying", self._uncover, words), self.cover.draw(canvas)
            )
        if self.writer:
            return self.writer.draw(canvas, lit=frozenset(read_note(self.study.spec, self.study.node).lit))
        return self.homework.draw(canvas) if self.at_homework else self._front(canvas)

    # The front

    def _front(self, canvas: Canvas) -> Markup:
        t, files = canvas.t, self.files
        doors = (
            door(canvas, "new", "add", lambda: files.replace(new_game(self.study.game.id)), ".main"),
            door(canvas, "table", "note", self._use_table),
            el(".door", glyph("stack"), files.open_control(canvas), el("span", t("teach-open-text"))),
            door(canvas, "homework", "tick", partial(self.enter, "homework")),
        )
        shelves = {"plans": _plans(self.study.spec), "course": self.courses.of(self.study.spec).lessons}
        return el(
            ".home.teach",
            el("header", el("h2", t("teach-headline")), el("p", t("teach-pitch"))),
            el(".more-pages", self.shell.host.recent(canvas, "teach")),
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
                button("hand-out", partial(hand_out, self.files, self.sharing, lesson.study, served)),
                button("edit", partial(self._edit_copy, lesson.study)),
            )

        return el("section.ready", el("h3", t(f"teach-{shelf}")), el("ul", map(row, lessons)))

    def _edit_copy(self, study: Study) -> None:
        self.files.replace(_copy(study))

    # The writer

    def _use_table(self) -> None:
        """The writer sees as every seat in turn, which would spoil a game that is being played."""
        last = self.study.chapter.start.main_line()[-1]
        if self.study.seating.players and last.parent and self.study.game.to_move(last.state):
            ask_before_showing(self.shell, phrase("look-writing"), self.write)
        else:
            self.write()

    def write(self) -> None:
        """Write on the study that is on the table."""
        check_notes(self.study)
        board, shell = SideBoard(self.study, self.shell.runner), self.shell
        board.autoplay.stop()
        panels = (kind(board, shell, self._tools) for kind in (StepPanel, ChaptersPanel))
        self.writer = BoardPage(board, shell, [*panels, MovesPanel(board, shell)])

    def _tools(self, canvas: Canvas) -> Markup:
        t, button = canvas.t, canvas.button
        return el(
            ".tools.writer",
            button(".pill", "try", self._try, t("teach-try")),
            button(
                ".pill.main", "present", partial(self.present, self.study), t("teach-present"), _FULL_SCREEN
            ),
            button(
                ".pill",
                "hand out",
                partial(hand_out, self.files, self.sharing, self.study),
                t("teach-hand-out"),
            ),
            button(".pill.quiet", "close writer", self.reset, t("close")),
        )

    def _try(self) -> None:
        """A Learn page of its own, so that the real course and its progress stay as they are."""
        learn = LearnPage(self.study, self.shell, self.courses, self.new_game)
        learn.course = Course("draft", [Lesson("draft", _copy(self.study))])
        learn.open("draft")
        self.cover = learn

    def present(self, study: Study, lesson: str | None = None, back_to: str | None = None) -> None:
        """`back_to` is the page that leaving the presenter leads to, if not this one."""

        def leave() -> None:
            self._uncover()
            if back_to:
                self.shell.go(back_to)

        audience = self.shell.host.audience()
        self.cover = Presenter(_copy(study), self.shell, self.sharing, leave, lesson, audience)


_FULL_SCREEN = {"data-browser": "fill-screen"}


@cache
def _plans(spec: AnySpec) -> list[Lesson]:
    return shipped_lessons(spec.lesson_plans) if spec.lesson_plans else []


def _copy(study: Study) -> Study:
    copy = study.copy()
    copy.go_to(copy.chapters[0])
    return copy
