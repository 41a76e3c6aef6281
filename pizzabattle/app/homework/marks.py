"""A homework's marks on the teacher's page: a row for each pupil, and a line for each task."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from markupsafe import Markup

from pizzabattle.app.files import as_file_name
from pizzabattle.app.shell import Shell
from pizzabattle.i18n.text import phrase
from pizzabattle.render.canvas import Canvas
from pizzabattle.render.markup import el, glyph, join
from pizzabattle.study.study import Study
from pizzabattle.teaching.homework import reports
from pizzabattle.teaching.homework.hand_in import HandIn
from pizzabattle.teaching.homework.marking import Marking, Pupil, Slip


class Marks(NamedTuple):
    marking: Marking
    shell: Shell
    keep: Callable[[list[HandIn]], object]
    present: Callable[[Study], object]

    def draw(self, canvas: Canvas) -> Markup:
        t, marking = canvas.t, self.marking
        columns = t("marks-name"), t("marks-total"), *range(1, marking.count + 1)
        head = el("tr", (el("th", each, scope="col") for each in columns))
        rows = (self._row(canvas, *each) for each in enumerate(marking.pupils, 1))
        table = el(".marks", el("table", el("thead", head), el("tbody", rows)), tabindex=0)

        def download() -> None:
            name = as_file_name(f"{t.own(marking.homework.title)} {t('marks-title')}")
            self.shell.download_workbook(name, reports.sheets(marking, t))

        sheet = canvas.button(".pill", "marks workbook", download, glyph("down"), t("marking-workbook"))
        tasks = map(partial(self._task, canvas), reports.task_rows(marking, t)[1:], marking.slips())
        return join(
            el(".homework-box", el("h3", t("marks-title")), table, el(".buttons", sheet)),
            el(".homework-box", el("h3", t("marks-tasks")), el("ul.slips", tasks)),
        )

    def _row(self, canvas: Canvas, number: int, pupil: Pupil) -> Markup:
        t, button, who = canvas.t, canvas.button, pupil.hand_in.pupil or number

        def cell(mark: int | None) -> Markup:
            word = "untried" if mark is None else "right" if mark else "wrong"
            return el(f"td.{word}", "–" if mark is None else "✓" if mark else "✗", title=t(f"marking-{word}"))

        def send() -> None:
            page = reports.corrections(self.marking, pupil, t).encode()
            self.shell.download(reports.corrections_name(number, pupil), page, "text/html")

        def remove() -> None:
            self.keep(self._without(pupil))

        merge = partial(self.shell.show, phrase("marking-merge"), partial(self._merging, pupil))
        label = t("marking-remove", name=pupil.name)
        tools = (
            button(".link", f"corrections {number}", send, t("marking-corrections")),
            self.marking.size > 1 and button(".link", f"merge {who}", merge, t("marking-merge")),
            button(".close", f"remove pupil {who}", remove, glyph("close"), aria_label=label, title=label),
        )
        name, total = el("th", pupil.name, scope="row"), el("td", el("b", pupil.total))
        return el("tr", name, total, map(cell, pupil.marks), (el("td", each) for each in tools))

    def _without(self, *pupils: Pupil) -> list[HandIn]:
        return [each for each in self.marking.hand_ins if all(each is not gone.hand_in for gone in pupils)]

    def _merging(self, pupil: Pupil, canvas: Canvas) -> Markup:
        def merge(other: Pupil) -> None:
            merged = self.marking.homework.merged(pupil.hand_in, other.hand_in)
            self.keep([*self._without(pupil, other), merged])
            self.shell.close()

        others = (
            canvas.button(".pill", f"merge with {number}", partial(merge, other), other.name)
            for number, other in enumerate(self.marking.pupils, 1)
            if other.hand_in is not pupil.hand_in
        )
        return join(el("p", canvas.t("marking-merge-text", name=pupil.name)), el(".choices", others))

    def _task(self, canvas: Canvas, facts: list[object], slip: Slip | None) -> Markup:
        t = canvas.t
        number, title, right, tried, wrong, pupils = facts
        score = t("marking-task", right=right, tried=tried) if tried else t("marking-untried")
        words = el("b", f"{number}. ", title), " ", el("span.soft", score)
        if slip is None:
            return el("li", el("div", words))
        show = canvas.button(
            ".pill",
            f"present slip {number}",
            lambda: self.present(reports.to_present(slip)),
            t("teach-present"),
        )
        return el("li", el("div", words, el("p", t("marks-slip", pupils=pupils, answer=wrong))), show)
