"""The Learn page: the map of the course, and the lesson that is open."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from itertools import chain

from markupsafe import Markup

from pizzabattle.app.board.rule_card import show_rule
from pizzabattle.app.learn.kept import KeptCourse
from pizzabattle.app.learn.lesson_table import LessonTable
from pizzabattle.app.router import Page
from pizzabattle.app.shell import Option, Shell
from pizzabattle.app.storage import decoded, encoded
from pizzabattle.i18n.text import Catalogue, Phrase, phrase
from pizzabattle.registry import games
from pizzabattle.render.canvas import Canvas
from pizzabattle.render.markup import el, glyph
from pizzabattle.study.study import Study
from pizzabattle.teaching.attempt import Attempt, Bookmark
from pizzabattle.teaching.course import Course, Courses
from pizzabattle.teaching.lesson import Lesson


class LearnPage(Page):
    def __init__(
        self,
        study: Study,
        shell: Shell,
        courses: Courses,
        new_game: Callable[[], object] | None = None,
        href: Callable[[str], str | None] = lambda address: None,
        on_own_study: bool = False,
    ) -> None:
        """With `on_own_study`, lessons are played on `study` itself, and not beside it."""
        self.study, self.shell, self.courses = study, shell, courses
        self.new_game, self.href, self.on_own_study = new_game, href, on_own_study
        self.table: LessonTable | None = None
        self._left: LessonTable | None = None
        """The lesson that was closed last, for Forward to return to."""
        self._other: Course | None = None

    @property
    def course(self) -> Course:
        """The one that is served for the game on the table, unless a link has brought another."""
        return self._other or self.courses.of(self.study.spec)

    @course.setter
    def course(self, course: Course) -> None:
        self._other, self.table, self._left = course, None, None

    def leave_game(self) -> None:
        """A lesson of the last game does not outlast a change of game, unless it is in the served course."""
        self._other, served = None, self.courses.of(self.study.spec)
        open = self.last_attempt.lesson.signature if self.last_attempt else ""
        if open not in (lesson.signature for lesson in served):
            self.table = self._left = None

    def add(self, walkthrough: Lesson) -> None:
        if walkthrough.id not in self.course.ids:
            served = self.courses.of(walkthrough.study.spec)
            self.course = Course(served.id, [*served, walkthrough])

    @property
    def place(self) -> str:
        return self.table.attempt.lesson.id if self.table else ""

    def title(self, t: Catalogue) -> str | None:
        return t.own(self.table.attempt.lesson.title) if self.table else None

    def enter(self, place: str) -> None:
        """Any game's lesson opens. One that was open carries on from where it was."""
        self.close()
        if self._left and self._left.attempt.lesson.id == place:
            self.table = self._left
        elif place:
            self._find(place)
            self.carry_on(place)

    def _course_with(self, is_wanted: Callable[[Lesson], bool]) -> Course | None:
        """The first that has such a lesson: the open course, that of the game on the table, or another."""
        served = () if self.on_own_study else map(self.courses.of, (self.study.spec, *games().values()))
        return next((course for course in chain([self.course], served) if any(map(is_wanted, course))), None)

    def _find(self, lesson: str) -> None:
        if lesson not in self.course.ids and (found := self._course_with(lambda each: each.id == lesson)):
            self.course = found

    def open(self, lesson_id: str) -> None:
        """Start a lesson afresh. Raises `GameError` if the course has no such lesson."""
        attempt = Attempt(self.course[lesson_id], self.study if self.on_own_study else None)
        self.table = LessonTable(attempt, self.shell, self.close, partial(self._kept.finish, attempt))

    def carry_on(self, lesson_id: str) -> None:
        """Open a lesson where this tab left it."""
        place = self._kept.place_in(self.course[lesson_id])
        self.open(lesson_id)
        if place and self.table:
            self.table.attempt.resume(place)

    def resume(self, lesson_id: str) -> None:
        """After a reload of a page that is one lesson, and whose place the tab has."""
        if self.shell.storage.tab:
            self.carry_on(lesson_id)

    def close(self) -> None:
        self._left, self.table = self.table or self._left, None

    @property
    def last_attempt(self) -> Attempt | None:
        return table.attempt if (table := self.table or self._left) else None

    @property
    def bookmark(self) -> Bookmark | None:
        return self.table.attempt.bookmark if self.table and not self.table.attempt.finished else None

    def reopen(self, bookmark: Bookmark) -> None:
        """A lesson that has left the course stays shut."""
        self._find(bookmark.lesson)
        if bookmark.lesson in self.course.ids:
            self.open(bookmark.lesson)
            assert self.table
            self.table.attempt.resume(bookmark)

    @property
    def works(self) -> dict[str, str]:
        """The place in the last lesson, by that lesson's signature."""
        if not (attempt := self.last_attempt):
            return {}
        place = attempt.bookmark
        has_begun = place.step or place.solved or place.helped or place.moves
        return {attempt.lesson.signature: encoded(place) if has_begun and not attempt.finished else ""}

    def _course_of_work(self, signature: str) -> Course | None:
        return self._course_with(lambda each: each.signature == signature)

    def offer_of(self, subject: str) -> Phrase | None:
        return phrase("widget-offer-lesson") if self._course_of_work(subject) else None

    def take_up(self, subject: str, text: str) -> None:
        if (course := self._course_of_work(subject)) and (place := decoded(text, Bookmark)):
            self.course = course
            self.reopen(place)
            self.shell.go("learn")

    def update(self) -> None:
        if self.table:
            self.table.update()
            self._kept.mark_place(self.table.attempt)

    # Progress

    @property
    def _kept(self) -> KeptCourse:
        return KeptCourse(self.shell.storage, self.course)

    def _ask_to_forget(self) -> None:
        forget = Option("forget progress", phrase("learn-forget"), self._kept.forget)
        self.shell.confirm(phrase("learn-forget"), phrase("learn-forget-text"), forget)

    # Drawing

    def draw(self, canvas: Canvas) -> Markup:
        if self.table is None:
            return self._map(canvas)
        return (
            self._ending(canvas, self.table.attempt)
            if self.table.attempt.finished
            else self.table.draw(canvas)
        )

    def _onward(self, canvas: Canvas, after: str | None = None) -> Markup | None:
        """The way to the lesson after this one, or else to the first that is not done, or else to a game."""
        t, course, done = canvas.t, self.course, self._kept.done
        later = course.ids[course.ids.index(after) + 1 :] if after in course.ids else []
        if id := next(iter(later or [id for id in course.ids if id not in done]), None):
            text = t("learn-go-on" if done else "learn-start", lesson=t.own(course[id].title))
            return canvas.button(
                ".pill.main", "lesson next", partial(self.carry_on, id), text, glyph("right")
            )
        return self.new_game and canvas.button(".pill.main", "lesson play", self.new_game, t("learn-play"))

    def entries(self, canvas: Canvas) -> Markup:
        t, done = canvas.t, self._kept.done

        def entry(number: int, lesson: Lesson) -> Markup:
            right = done.get(lesson.id)
            sign = el("i", number if right is None else glyph("tick"), aria_hidden=True)
            result = right is not None and el(
                "small",
                t("learn-best", right=right, count=lesson.tasks) if lesson.about.test else t("learn-done"),
            )
            words = el("b", t.own(lesson.title)), el("span", t.own(lesson.about.summary), " ", result)
            start, href = partial(self.carry_on, lesson.id), self.href(f"learn/{lesson.id}")
            return el(
                "li",
                canvas.link("", f"lesson open {lesson.id}", href, start, sign, words),
                cls={"done": result},
            )

        return el("ol", (entry(*each) for each in enumerate(self.course.lessons, 1)))

    def _map(self, canvas: Canvas) -> Markup:
        t, lessons = canvas.t, self.course.lessons
        done = len(self._kept.done.keys() & self.course.ids)
        count = t("learn-progress", done=done, count=len(lessons))
        meter = bool(lessons) and el("label", el("progress", value=done, max=len(lessons)), count)
        words = el("div", el("h2", t("learn-title")), el("p", t("learn-intro" if lessons else "learn-empty")))
        return el(
            ".course-map",
            el("header", words, meter, self._onward(canvas)),
            self._kept.unreadable and el("p.comment", t("learn-progress-unreadable"), role="status"),
            self.entries(canvas),
            bool(done) and canvas.button(".link", "clear progress", self._ask_to_forget, t("learn-forget")),
        )

    def _ending(self, canvas: Canvas, attempt: Attempt) -> Markup:
        t, lesson, game = canvas.t, attempt.lesson, attempt.game
        right, count = attempt.score

        def rule(id: str) -> Markup:
            show = partial(show_rule, self.shell, attempt.study, id)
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
