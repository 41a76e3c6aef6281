"""The teacher's side of homework: setting it, handing it out, and marking what comes back."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial

from markupsafe import Markup

from pizzabattle.app.files import ChosenFile, as_file_name, chosen_files
from pizzabattle.app.homework.kept import KeptHomework, KeptWork
from pizzabattle.app.homework.setting import HomeworkForm
from pizzabattle.app.sharing import Sharing
from pizzabattle.app.shell import Shell
from pizzabattle.app.teach.handing_out import Handouts
from pizzabattle.engine.errors import GameError
from pizzabattle.engine.reading import plain
from pizzabattle.i18n.text import Phrase, catalogue, phrase
from pizzabattle.render.canvas import Canvas, Values
from pizzabattle.render.fields import text_box
from pizzabattle.render.markup import el, glyph, join
from pizzabattle.study.file_format import MOST_BYTES
from pizzabattle.study.links import link_to
from pizzabattle.study.study import Study
from pizzabattle.teaching.course import Courses
from pizzabattle.teaching.homework import reports
from pizzabattle.teaching.homework.homework import Homework
from pizzabattle.teaching.homework.marking import Marking, Pupil, Slip

_WORKBOOK = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"


class TeacherPage:
    def __init__(
        self,
        study: Study,
        shell: Shell,
        sharing: Sharing,
        courses: Courses,
        present: Callable[[Study], object],
    ) -> None:
        self.study, self.shell, self.sharing, self.courses, self.present = (
            study,
            shell,
            sharing,
            courses,
            present,
        )
        self.kept = KeptHomework(shell.storage, "teacher")
        self.marking: Marking | None = None
        self.left_out: list[Phrase] = []
        self._marked = KeptWork(1, [], {})

    def enter(self, id: str) -> None:
        """The homework of this id, or with none the form for a new one."""
        self.marking, self.left_out = Marking(self.kept.get(id)) if id else None, []
        self._marked = KeptWork(1, [], {})

    def take_up(self, homework: Homework) -> None:
        self.kept.keep(homework)
        self.enter(homework.id)

    def update(self) -> None:
        """The browser keeps hand-ins, never marks, and another tab may have added some."""
        if self.marking and (work := self.kept.work(self.marking.homework.id)) != self._marked:
            self.marking, self._marked = Marking(self.marking.homework), work
            for hand_in in work.hand_ins:
                with suppress(GameError):
                    self.marking.add(hand_in)

    def _take(self, files: Iterable[ChosenFile]) -> None:
        assert self.marking
        self.left_out = []
        for file in files:
            if file.content is None:
                too_big = phrase("error-too-big", megabytes=MOST_BYTES // 1_000_000)
                self.left_out.append(phrase("hand-in-left-out", source=file.name, why=too_big))
            else:
                self.left_out += self.marking.take(file.name, file.content)
        self._marked = KeptWork(1, [pupil.hand_in for pupil in self.marking.pupils], {})
        if self._marked != self.kept.work(self.marking.homework.id):
            self.kept.slot(self.marking.homework.id).change(self._marked)

    def _remove(self, pupil: Pupil) -> None:
        assert self.marking
        others = [each for each in self._marked.hand_ins if each.owner != pupil.hand_in.owner]
        self.kept.slot(self.marking.homework.id).change(KeptWork(1, others, {}))

    def _delete(self, id: str) -> None:
        self.kept.delete(id)
        self.enter("")

    def _paste(self, values: Values) -> None:
        self._take(
            [ChosenFile(catalogue(self.shell.language)("marking-pasted"), values.get("codes", "").encode())]
        )

    def draw(self, canvas: Canvas) -> Markup:
        t = canvas.t
        if self.marking:
            words = (
                el("h2", t.own(self.marking.homework.title)),
                el("p", t("marking-text", count=self.marking.count)),
            )
            hand_out = canvas.button(".pill.main", "hand out", self._hand_out, t("teach-hand-out"))
            boxes = (
                self._collecting(canvas),
                bool(self.marking.pupils) and self._results(canvas, self.marking),
            )
            id = self.marking.homework.id
            slot = self.kept.slot(id)
            tools = (
                slot.can_undo
                and canvas.button(".pill.quiet", "marks undo", slot.undo, glyph("undo"), t("marking-undo")),
                canvas.button(
                    ".pill.quiet", "delete homework", partial(self._delete, id), t("marking-delete")
                ),
            )
            return el(".course-map", el("header", el("div", words), hand_out), boxes, el(".buttons", tools))
        earlier = [
            canvas.button(
                ".pill", f"homework {id}", partial(self.enter, id), t.own(title) or t("page-homework")
            )
            for id, title in self.kept.titles().items()
        ]
        earlier += (
            canvas.button(
                ".pill.quiet",
                f"undelete homework {id}",
                partial(self.kept.bring_back, id),
                t("marking-undelete", title=t.own(title) or t("page-homework")),
            )
            for id, title in self.kept.deleted().items()
        )
        return el(
            ".course-map",
            el("header", el("div", el("h2", t("teach-homework")), el("p", t("setting-text")))),
            bool(earlier) and el(".homework-box", el("h3", t("marking-earlier")), el(".buttons", earlier)),
            HomeworkForm(self.study, self.shell, self.courses, self.take_up).draw(canvas),
        )

    def _hand_out(self) -> None:
        assert self.marking
        homework = self.marking.homework
        name = as_file_name(catalogue(self.shell.language).own(homework.title)) or "homework"
        save = partial(self.shell.download, f"{name}.json", homework.text.encode(), "application/json")
        share = partial(self.sharing.show_link, link_to(homework.spec, plain(homework.file)), save)
        Handouts(self.shell, homework.as_study(), share, save, ("worksheet", "exercises")).show()

    def _collecting(self, canvas: Canvas) -> Markup:
        t, draft = canvas.t, self.shell.drafts.form("hand-in codes")
        dropped = canvas.on_file("hand-ins", lambda values: self._take(chosen_files(values)), MOST_BYTES)
        return el(
            ".homework-box",
            el("h3", t("marking-hand-ins")),
            el("label.picker.drop", t("marking-drop"), el("input", dropped, type="file", multiple=True)),
            el(
                "form.pasting",
                text_box(
                    t("marking-codes"), "codes", draft.values.get("codes", ""), rows=2, maxlength=MOST_BYTES
                ),
                el("button.pill", t("marking-mark")),
                draft.sent_to(canvas, "paste codes", self._paste),
            ),
            bool(self.left_out)
            and el("ul.unfinished", (el("li", t.say(each)) for each in self.left_out), role="alert"),
        )

    def _results(self, canvas: Canvas, marking: Marking) -> Markup:
        t, name = canvas.t, as_file_name(canvas.t.own(marking.homework.title))

        def workbook() -> None:
            from pizzabattle.cardsets.spreadsheets import workbook_bytes

            self.shell.download(
                f"{name}-{t('marks-title')}.xlsx", workbook_bytes(reports.sheets(marking, t)), _WORKBOOK
            )

        def send(number: int, pupil: Pupil) -> None:
            page = reports.corrections(marking, pupil, t).encode()
            self.shell.download(reports.corrections_name(number, pupil), page, "text/html")

        def cell(mark: int | None) -> Markup:
            word = "untried" if mark is None else "right" if mark else "wrong"
            return el(f"td.{word}", "–" if mark is None else "✓" if mark else "✗", title=t(f"marking-{word}"))

        def row(number: int, pupil: Pupil) -> Markup:
            button = canvas.button(
                ".link", f"corrections {number}", partial(send, number, pupil), t("marking-corrections")
            )
            label, key = t("marking-remove", name=pupil.name), f"remove pupil {pupil.hand_in.pupil or number}"
            remove = canvas.button(
                ".close", key, partial(self._remove, pupil), glyph("close"), aria_label=label, title=label
            )
            return el(
                "tr",
                el("th", pupil.name, scope="row"),
                el("td", el("b", pupil.total)),
                map(cell, pupil.marks),
                el("td", button),
                el("td", remove),
            )

        def task(facts: list[object], slip: Slip | None) -> Markup:
            number, title, right, tried, wrong, pupils = facts
            words = (
                el("b", f"{number}. ", title),
                " ",
                el(
                    "span.soft",
                    t("marking-task", right=right, tried=tried) if tried else t("marking-untried"),
                ),
            )
            show = slip and canvas.button(
                ".pill",
                f"present slip {number}",
                lambda: self.present(reports.to_present(slip)),
                t("teach-present"),
            )
            return el(
                "li", el("div", words, slip and el("p", t("marks-slip", pupils=pupils, answer=wrong))), show
            )

        head = el(
            "tr",
            (
                el("th", each, scope="col")
                for each in (t("marks-name"), t("marks-total"), *range(1, marking.count + 1))
            ),
        )
        table = el(
            "table", el("thead", head), el("tbody", (row(*each) for each in enumerate(marking.pupils, 1)))
        )
        sheet = canvas.button(".pill", "marks workbook", workbook, glyph("down"), t("marking-workbook"))
        return join(
            el(
                ".homework-box",
                el("h3", t("marks-title")),
                el(".marks", table, tabindex=0),
                el(".buttons", sheet),
            ),
            el(
                ".homework-box",
                el("h3", t("marks-tasks")),
                el("ul.slips", map(task, reports.task_rows(marking, t)[1:], marking.slips())),
            ),
        )
