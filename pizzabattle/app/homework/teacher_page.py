"""The teacher's side of homework: setting it, handing it out, and marking what comes back."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial

from markupsafe import Markup

from pizzabattle.app.files import ChosenFile, as_file_name, chosen_files
from pizzabattle.app.homework.kept import KeptHomework, KeptWork
from pizzabattle.app.homework.marks import Marks
from pizzabattle.app.homework.setting import HomeworkForm
from pizzabattle.app.sharing import Sharing
from pizzabattle.app.shell import Shell
from pizzabattle.app.teach.handing_out import Handouts
from pizzabattle.engine.errors import GameError
from pizzabattle.engine.reading import plain
from pizzabattle.i18n.text import Phrase, catalogue, phrase
from pizzabattle.render.canvas import Canvas, Values
from pizzabattle.render.fields import TICKED, is_ticked, text_box, tick_box
from pizzabattle.render.markup import el, glyph
from pizzabattle.study.file_format import MOST_BYTES
from pizzabattle.study.links import link_to
from pizzabattle.study.study import Study
from pizzabattle.teaching.course import Courses
from pizzabattle.teaching.homework import reports
from pizzabattle.teaching.homework.hand_in import HandIn
from pizzabattle.teaching.homework.homework import Homework, as_edition
from pizzabattle.teaching.homework.marking import Marking


class TeacherPage:
    def __init__(
        self,
        study: Study,
        shell: Shell,
        sharing: Sharing,
        courses: Courses,
        present: Callable[[Study], object],
    ) -> None:
        self.study, self.shell, self.courses = study, shell, courses
        self.sharing, self.present = sharing, present
        self._handed_out: set[str] = set()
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
            self.marking, self._marked = self._marks_of(self.marking.homework), work

    def _marks_of(self, homework: Homework) -> Marking:
        marking = Marking(homework)
        for hand_in in self.kept.work(homework.id).hand_ins:
            with suppress(GameError):
                marking.add(hand_in)
        return marking

    def _take(self, files: Iterable[ChosenFile]) -> None:
        assert self.marking
        marking, waiting, self.left_out = self.marking, [], []
        for name, content in files:
            if content is None:
                too_big = phrase("error-too-big", megabytes=MOST_BYTES // 1_000_000)
                self.left_out.append(phrase("hand-in-left-out", source=name, why=too_big))
            elif edition := as_edition(marking.homework, content):
                self.kept.keep(edition)
                marking = self._marks_of(edition)
            else:
                waiting.append((name, content))
        self.left_out += (each for file in waiting for each in marking.take(*file))
        self.marking, self._marked = marking, KeptWork(1, marking.hand_ins, {})
        self._keep(marking.hand_ins)

    def _keep(self, hand_ins: list[HandIn]) -> None:
        assert self.marking
        id = self.marking.homework.id
        if hand_ins != self.kept.work(id).hand_ins:
            self.kept.slot(id).change(KeptWork(1, hand_ins, {}))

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
                bool(self.marking.size)
                and Marks(self.marking, self.shell, self._keep, self.present).draw(canvas),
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
        if len(earlier) > 1:
            gather = partial(self.shell.show_form, phrase("marking-gather"), self._gathering)
            earlier.append(canvas.button(".pill.quiet", "gather", gather, glyph("down"), t("marking-gather")))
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

    def _gathering(self, canvas: Canvas) -> Markup:
        t, titles = canvas.t, self.kept.titles()
        draft = self.shell.drafts.form("gather", dict.fromkeys(titles, TICKED))

        def download(values: Values) -> None:
            ticked = (id for id in titles if is_ticked(values, id))
            if not (chosen := sorted(ticked, key=lambda id: t.own(titles[id]))):
                raise GameError(phrase("marking-gather-none"))
            markings = [self._marks_of(self.kept.get(id)) for id in chosen]
            self.shell.download_workbook(t("marks-title"), reports.gathered(markings, t))
            self.shell.close()

        boxes = (
            tick_box(t.own(title) or t("page-homework"), id, is_ticked(draft.values, id))
            for id, title in titles.items()
        )
        return el(
            "form.stacked",
            el("p", t("marking-gather-text")),
            el(".ticks", boxes),
            el(".buttons", el("button.pill.main", t("marking-workbook"))),
            draft.sent_to(canvas, "gather marks", download, lasting=True),
        )

    def _hand_out(self) -> None:
        assert self.marking
        homework = self.marking.homework
        name = as_file_name(catalogue(self.shell.language).own(homework.title)) or "homework"
        save = partial(self.shell.download, f"{name}.json", homework.text.encode(), "application/json")
        share = partial(self.sharing.show_link, link_to(homework.spec, plain(homework.file)), save)
        Handouts(self.shell, homework.as_study(), share, save, ("worksheet", "exercises")).show()
        if homework.id not in self._handed_out:  # A browser may clear what it keeps, and marking needs it.
            self._handed_out.add(homework.id)
            save()
            self.shell.tell(phrase("marking-file-saved", name=f"{name}.json"))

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
