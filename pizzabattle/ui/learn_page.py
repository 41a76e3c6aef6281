"""The Learn page: the map of the course, and the lesson that is open."""

from __future__ import annotations

from functools import partial

from markupsafe import Markup

from pizzabattle.core.canvas import Canvas
from pizzabattle.core.errors import GameError
from pizzabattle.core.markup import el, glyph
from pizzabattle.core.text import phrase
from pizzabattle.teaching.course import Course, load_course
from pizzabattle.teaching.lesson import Lesson
from pizzabattle.teaching.lines import moves_since, play_while_legal
from pizzabattle.teaching.progress import Progress, read_progress
from pizzabattle.teaching.taking import Taking
from pizzabattle.ui.kept import Bookmark
from pizzabattle.ui.lesson_table import LessonTable
from pizzabattle.ui.rule_card import show_rule
from pizzabattle.ui.visit import Visit


class LearnPage:
    def __init__(self, visit: Visit) -> None:
        self.visit, self.shell = visit, visit.shell
        self.table: LessonTable | None = None
        self._own: Course | None = None
        self._shipped: dict[str, Course] = {}
        self._game = visit.study.game

    def _follow(self) -> None:
        """A lesson of the last game does not outlast a change of game, unless it is in the served course."""
        if self._game is not self.visit.study.game and not self.visit.own_course:
            self._game, self._own, self.table = self.visit.study.game, None, None

    @property
    def course(self) -> Course:
        """A teacher's own, if one was set, or else that of the visitor's game."""
        self._follow()
        game = self.visit.study.game
        if self._own is None and game.id not in self._shipped:
            self._shipped[game.id] = load_course(game)
        return self._own or self._shipped[game.id]

    @course.setter
    def course(self, course: Course) -> None:
        self._follow()
        self._own, self.table = course, None

    def open(self, lesson_id: str) -> None:
        """Start a lesson, and come to this page. Raises `GameError` if the course has no such lesson."""
        course = self.course
        taking = Taking(course[lesson_id])
        self.table = LessonTable(taking, self.shell, self.close, partial(self._record, course, taking))
        self.visit.go("learn")

    def close(self) -> None:
        self.table = None

    @property
    def bookmark(self) -> Bookmark | None:
        """The place in the open lesson. A try that has been marked starts again."""
        self._follow()
        taking = self.table.taking if self.table else None
        if taking is None or taking.finished:
            return None
        settled = taking.mark or taking.shown or taking.arriving
        moves = () if settled else moves_since(taking.study, taking.step.node)
        return Bookmark(
            taking.lesson.id, taking.index, frozenset(taking.solved), frozenset(taking.helped), moves
        )

    def reopen(self, bookmark: Bookmark) -> None:
        """A lesson that has left the course stays shut, and one that has lost the step starts afresh."""
        if bookmark.lesson not in self.course.ids:
            return
        self.open(bookmark.lesson)
        assert self.table
        taking = self.table.taking
        if 0 <= bookmark.step < len(taking.steps):
            tasks = {index for index, step in enumerate(taking.steps) if step.task}
            taking.index = bookmark.step
            taking.solved, taking.helped = tasks & bookmark.solved, tasks & bookmark.helped
            taking.retry()
            play_while_legal(taking.study, bookmark.moves)

    # Progress

    def _progress(self, course: Course) -> tuple[Progress, GameError | None]:
        try:
            return read_progress(self.shell.stored.get(f"progress {course.id}")), None
        except GameError as error:
            return Progress(1), error

    def _keep(self, course: Course, progress: Progress) -> None:
        self.shell.store(f"progress {course.id}", str(progress))

    def _record(self, course: Course, taking: Taking) -> None:
        self._keep(course, self._progress(course)[0].after(taking.lesson.id, taking.score[0]))

    def _ask_to_forget(self) -> None:
        def forget() -> None:
            self._keep(self.course, Progress(1))
            self.shell.close()

        def body(canvas: Canvas) -> tuple[Markup, Markup]:
            cancel = canvas.button(".pill.quiet", "cancel", self.shell.close, canvas.t("cancel"))
            confirm = canvas.button(".pill.danger", "forget progress", forget, canvas.t("learn-forget"))
            return el("p", canvas.t("learn-forget-text")), el(".buttons", cancel, confirm)

        self.shell.show(phrase("learn-forget"), body)

    # Drawing

    def draw(self, canvas: Canvas) -> Markup:
        self._follow()
        if self.table is None:
            return self._map(canvas)
        return (
            self._ending(canvas, self.table.taking) if self.table.taking.finished else self.table.draw(canvas)
        )

    def _onward(self, canvas: Canvas, after: str | None = None) -> Markup:
        """The way to the lesson after this one, or else to the first that is not done, or else to a game."""
        t, course, done = canvas.t, self.course, self._progress(self.course)[0].done
        later = course.ids[course.ids.index(after) + 1 :] if after in course.ids else []
        if id := next(iter(later or [id for id in course.ids if id not in done]), None):
            text = t("learn-go-on" if done else "learn-start", lesson=t.own(course[id].title))
            return canvas.button(".pill.main", "lesson next", partial(self.open, id), text, glyph("right"))
        return canvas.button(".pill.main", "lesson play", self.visit.new_games.choose, t("learn-play"))

    def _map(self, canvas: Canvas) -> Markup:
        t, lessons = canvas.t, self.course.lessons
        progress, fault = self._progress(self.course)
        done = sum(lesson.id in progress.done for lesson in lessons)

        def entry(number: int, lesson: Lesson) -> Markup:
            right = progress.done.get(lesson.id)
            sign = el("i", number if right is None else glyph("tick"), aria_hidden=True)
            result = right is not None and el(
                "small",
                t("learn-best", right=right, count=lesson.tasks) if lesson.about.test else t("learn-done"),
            )
            words = el("b", t.own(lesson.title)), el("span", t.own(lesson.about.summary), " ", result)
            start = partial(self.open, lesson.id)
            return el(
                "li", canvas.button("", f"lesson open {lesson.id}", start, sign, words), cls={"done": result}
            )

        count = t("learn-progress", done=done, count=len(lessons))
        meter = bool(lessons) and el("label", el("progress", value=done, max=len(lessons)), count)
        words = el("div", el("h2", t("learn-title")), el("p", t("learn-intro" if lessons else "learn-empty")))
        return el(
            ".course-map",
            el("header", words, meter, self._onward(canvas)),
            fault and el("p.comment", fault.tell(t), role="status"),
            el("ol", (entry(*each) for each in enumerate(lessons, 1))),
            bool(done) and canvas.button(".link", "clear progress", self._ask_to_forget, t("learn-forget")),
        )

    def _ending(self, canvas: Canvas, taking: Taking) -> Markup:
        t, lesson, game = canvas.t, taking.lesson, taking.game
        right, count = taking.score

        def rule(id: str) -> Markup:
            show = partial(show_rule, self.shell, taking.study, id)
            return el("li", canvas.button(".pill.quiet", f"rule {id}", show, t(f"{game.id}-rule-{id}")))

        rules = lesson.about.teaches and (
            el("h3", t("learn-rules")),
            el("ul", map(rule, lesson.about.teaches)),
        )
        return el(
            ".lesson-end",
            el("i", glyph("tick"), aria_hidden=True),
            el("p.cap", t("learn-finished")),
            el("h2", t.own(lesson.title)),
            el(
                "p",
                t("learn-score", right=right, count=count)
                if lesson.about.test
                else t.own(lesson.about.summary),
            ),
            self._onward(canvas, lesson.id),
            rules,
            el(
                ".buttons",
                canvas.button(".link", "lesson again", partial(self.open, lesson.id), t("learn-again")),
                canvas.button(".link", "lesson map", self.close, t("learn-map")),
            ),
            role="status",
        )
