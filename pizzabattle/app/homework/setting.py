"""The form in which a teacher picks the parts of a homework."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from random import Random

from markupsafe import Markup

from pizzabattle.app.files import chosen_files, title_of
from pizzabattle.app.shell import Shell
from pizzabattle.engine.errors import GameError
from pizzabattle.i18n.text import phrase
from pizzabattle.render.canvas import Canvas, Values
from pizzabattle.render.fields import TICKED, entry, is_ticked, select, tick_box
from pizzabattle.render.markup import el
from pizzabattle.spec.game_spec import AnySpec
from pizzabattle.study.file_format import MOST_BYTES
from pizzabattle.study.files import loads
from pizzabattle.study.links import short_text
from pizzabattle.study.study import Study
from pizzabattle.teaching.course import Courses
from pizzabattle.teaching.homework.homework import MOST_VERSIONS, Homework, Version, study_or_homework
from pizzabattle.teaching.puzzles.shelf import shipped, theme_names
from pizzabattle.teaching.writing import is_walkthrough

MOST_OF_A_THEME = 5
POOL_TIMES = 4
"""A pool this many times a pupil's puzzles has two pupils share a quarter of theirs."""


def _puzzles(spec: AnySpec, theme: str, grade: int, count: int, different: bool) -> Iterator[list[str]]:
    """A part for each puzzle that a pupil gets. `Homework.picks` gives nobody a puzzle twice."""
    grades = {id: int(each.about.grade) for id, each in shipped(spec).items() if each.about.theme == theme}
    pool = Random().sample([*grades], len(grades))
    pool.sort(key=lambda id: abs(grades[id] - grade))
    del pool[max([*grades.values()].count(grade), POOL_TIMES * count * different) :]
    for part in range(parts := min(count, len(pool))):
        at = part * len(pool) // parts
        yield [*pool[at:], *pool[:at]][: MOST_VERSIONS if different else 1]


class HomeworkForm:
    def __init__(
        self, study: Study, shell: Shell, courses: Courses, done: Callable[[Homework], object]
    ) -> None:
        self.study, self.shell, self.courses, self.done = study, shell, courses, done
        self.draft = shell.drafts.form(f"homework {study.spec.id}")
        self._added = shell.storage.slot(f"homework parts {study.spec.id}", list[tuple[str, str]], "tab")

    @property
    def _own(self) -> list[tuple[str, str]]:
        """The title and the text of each study file that was added."""
        return self._added.get() or []

    def _read(self, values: Values) -> None:
        for file in chosen_files(values):
            try:
                if isinstance(found := study_or_homework(file.read()), Homework):
                    self.done(found)
                    return
                Homework.of(self.study.spec, "", [[found]])
            except GameError as error:
                raise GameError(phrase("error-open", name=file.name), *error.causes) from None
            self.draft.keep({f"own {len(self._own)}": TICKED})
            added = title_of(found, self.shell.language), short_text(found)
            self._added.put([*self._own, added])

    def _parts(self, values: Values) -> Iterator[Sequence[Version]]:
        spec = self.study.spec
        for lesson in self.courses.of(spec):
            if is_ticked(values, f"lesson {lesson.id}"):
                yield [lesson.study if self.courses.of(spec).own else lesson.id]
        for theme in theme_names(spec):
            count = (
                min(int(given), MOST_OF_A_THEME)
                if (given := values.get(f"count {theme}", ""))[:2].isdecimal() and len(given) < 3
                else 0
            )
            grade = {"2": 2, "3": 3}.get(values.get(f"grade {theme}", ""), 1)
            yield from _puzzles(spec, theme, grade, count, is_ticked(values, "different"))
        if is_ticked(values, "table") and is_walkthrough(self.study):
            yield [self.study]
        yield from ([loads(text)] for at, (_, text) in enumerate(self._own) if is_ticked(values, f"own {at}"))

    def _set(self, values: Values) -> None:
        self.done(Homework.of(self.study.spec, values.get("title", ""), list(self._parts(values))))
        self._added.put(None)

    def draw(self, canvas: Canvas) -> Markup:
        t, spec, values = canvas.t, self.study.spec, self.draft.values

        def box(label: str, name: str) -> Markup:
            return tick_box(label, name, is_ticked(values, name))

        def theme(name: str) -> Markup:
            counts = {str(n): str(n) for n in range(MOST_OF_A_THEME + 1)}
            grades = {str(n): t(f"grade-{n}") for n in (1, 2, 3)}
            return el(
                "div",
                select(t(f"theme-{name}"), f"count {name}", counts, values.get(f"count {name}")),
                select(t("setting-grade"), f"grade {name}", grades, values.get(f"grade {name}")),
            )

        table = t("setting-table", title=title_of(self.study, t.language))
        own = [box(table, "table")] * is_walkthrough(self.study)
        own += [box(title, f"own {at}") for at, (title, _) in enumerate(self._own)]
        picker = el("input", canvas.on_file("own parts", self._read, MOST_BYTES), type="file", multiple=True)
        return el(
            "form.homework-box",
            self.draft.sent_to(canvas, "set homework", self._set),
            entry(t("setting-title"), "title", values.get("title", ""), maxlength=80),
            el("h3", t("setting-lessons")),
            el(".ticks", (box(t.own(each.title), f"lesson {each.id}") for each in self.courses.of(spec))),
            bool(themes := theme_names(spec))
            and (
                el("h3", t("setting-puzzles")),
                el(".picks", map(theme, themes)),
                box(t("setting-different"), "different"),
            ),
            el("h3", t("setting-own")),
            el(".ticks", own) if own else el("p.soft", t("setting-own-text")),
            el(
                ".buttons",
                el("label.picker.pill", t("setting-open"), picker),
                el("button.pill.main", t("setting-set")),
            ),
        )
