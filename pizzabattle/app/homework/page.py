"""A pupil's homework: their name, the parts to do over any number of sittings, and handing in."""

from __future__ import annotations

from contextlib import suppress
from functools import partial
from secrets import token_hex

from markupsafe import Markup
from msgspec.structs import replace

from pizzabattle.app.files import as_file_name
from pizzabattle.app.homework.kept import KeptHomework, KeptWork
from pizzabattle.app.learn.lesson_table import LessonTable
from pizzabattle.app.router import Page, no_such_page
from pizzabattle.app.shell import Option, Shell
from pizzabattle.app.storage import encoded
from pizzabattle.engine.errors import GameError
from pizzabattle.engine.reading import tidy, tidy_name
from pizzabattle.i18n.text import Catalogue, folded, phrase
from pizzabattle.render.canvas import Canvas, Values
from pizzabattle.render.fields import entry
from pizzabattle.render.markup import el, glyph, join
from pizzabattle.teaching.attempt import Attempt, Bookmark
from pizzabattle.teaching.homework.hand_in import LONGEST_NAME, MOST_UNPACKED, HandIn, read_hand_ins
from pizzabattle.teaching.homework.homework import Homework
from pizzabattle.teaching.homework.marking import Marking


class HomeworkPage(Page):
    def __init__(self, shell: Shell) -> None:
        self.shell, self.kept = shell, KeptHomework(shell.storage, "pupil")
        self.homework: Homework | None = None
        self.part, self.naming = 0, False
        self.table: LessonTable | None = None
        self._written: Bookmark | None = None
        self._pupil = ""
        """Whose part is on the table. Another tab may change who is at work."""

    @property
    def place(self) -> str:
        return f"{self.homework.id}{f'-{self.part + 1}' if self.table else ''}" if self.homework else ""

    def title(self, t: Catalogue) -> str | None:
        return t.own(self.homework.title) if self.homework else None

    def enter(self, place: str) -> None:
        id, _, part = place.partition("-")
        homework = self.kept.get(id) if id else None
        if part and not (homework and part in map(str, range(1, len(homework.parts) + 1))):
            raise no_such_page()
        self.homework, self.table, self.naming = homework, None, False
        if part and self._work.hand_ins:
            self._open(int(part) - 1)

    @property
    def _open_homework(self) -> Homework:
        assert self.homework
        return self.homework

    @property
    def _work(self) -> KeptWork:
        return self.kept.work(self._open_homework.id)

    def _sign(self, values: Values, mending: bool) -> None:
        """Begin under a name, come back to one, or mend its spelling."""
        if not tidy_name(name := tidy(values.get("name", ""))[:LONGEST_NAME]):
            raise GameError(phrase("homework-no-name"))
        homework, hand_ins = self._open_homework, self._work.hand_ins
        fresh = HandIn(1, homework.id, name, {}, tuple(homework.picks(folded(name))), token_hex(4))
        known = next((each for each in hand_ins[::-1] if mending or folded(each.name) == folded(name)), None)
        if known and known.tries and not mending:
            other = Option(
                "another pupil", phrase("homework-namesake"), partial(self._work_as, fresh), ".pill"
            )
            same = Option("same pupil", phrase("homework-same"), partial(self._work_as, known), ".pill.main")
            question = phrase("homework-known-text", name=known.name, count=len(known.tries))
            self.shell.confirm(phrase("homework-known"), question, other, same)
        else:
            self._work_as(replace(known, name=name, renamed=known.renamed + 1) if known else fresh)

    def _bring_back(self, values: Values) -> None:
        """Take up the work in a hand-in's code, with any that this pupil has done here."""
        marking = Marking(self._open_homework)
        found, *_ = read_hand_ins(values.get("code", "").encode())
        if isinstance(found, GameError):
            raise found
        marking.add(found)
        for here in self._work.hand_ins:
            if here.pupil == found.pupil:
                with suppress(GameError):
                    marking.add(here)
        self._work_as(marking.hand_ins[0])

    def _work_as(self, mine: HandIn) -> None:
        work = self._work
        others = [each for each in work.hand_ins if each.pupil != mine.pupil]
        self.kept.put(self._open_homework.id, replace(work, hand_ins=[*others, mine]))
        self.naming = False

    def _open(self, part: int) -> None:
        homework, work = self._open_homework, self._work
        mine = work.hand_ins[-1]
        attempt = Attempt(homework.parts[part][mine.picks[part]], marked=True)
        numbers = homework.task_numbers(mine.picks)[part]
        attempt.first_tries = {at: mine.tries[str(n)] for at, n in numbers.items() if str(n) in mine.tries}
        if bookmark := work.bookmarks.get(f"{mine.pupil} {part}"):
            attempt.resume(bookmark)
        self.table = LessonTable(attempt, self.shell, self._close, self._onward, "homework")
        self.part, self._pupil, self._written = part, mine.pupil, None

    def _close(self) -> None:
        self.table = None

    def _onward(self) -> None:
        self._close()
        if later := [part for part in self._undone() if part > self.part]:
            self._open(later[0])

    def _undone(self) -> list[int]:
        work = self._work
        mine = work.hand_ins[-1]
        return [
            part
            for part, numbers in enumerate(self._open_homework.task_numbers(mine.picks))
            if any(str(n) not in mine.tries for n in numbers.values())
            or not (numbers or f"{mine.pupil} {part}" in work.bookmarks)
        ]

    def update(self) -> None:
        if not self.table:
            return
        self.table.update()
        homework, work, attempt = self._open_homework, self._work, self.table.attempt

        def with_tries(mine: HandIn) -> HandIn:
            numbers = homework.task_numbers(mine.picks)[self.part]
            tries = {str(numbers[at]): given for at, given in attempt.first_tries.items()}
            return replace(mine, tries=tries | mine.tries)

        hand_ins = [with_tries(each) if each.pupil == self._pupil else each for each in work.hand_ins]
        # Only a move made here is written, or two tabs on one part would answer each other without end.
        moved = {} if attempt.bookmark == self._written else {f"{self._pupil} {self.part}": attempt.bookmark}
        self._written = attempt.bookmark
        self.kept.put(homework.id, KeptWork(1, hand_ins, work.bookmarks | moved))

    def draw(self, canvas: Canvas) -> Markup:
        t = canvas.t
        if self.table:
            return self.table.draw(canvas)
        if not self.homework:
            listed = [
                el(
                    "li",
                    canvas.button(
                        "",
                        f"homework {id}",
                        partial(self.enter, id),
                        el("i", glyph("note")),
                        el("b", t.own(title) or t("page-homework")),
                    ),
                )
                for id, title in self.kept.titles().items()
            ]
            words = el("h2", t("page-homework")), el("p", t("homework-choose" if listed else "homework-none"))
            return el(".course-map", el("header", el("div", words)), el("ol", listed))
        words = el("h2", t.own(self.homework.title)), el("p", t("homework-intro"))
        if self.naming or not self._work.hand_ins:
            return el(".course-map", el("header", el("div", words)), self._name_form(canvas))
        return self._parts(canvas, el("div", words))

    def _name_form(self, canvas: Canvas) -> Markup:
        t, begun = canvas.t, self._work.hand_ins

        def form(key: str, label: str, name: str, mending: bool) -> Markup:
            draft = self.shell.drafts.form(f"homework {key} {self.place}", {"name": name})
            return el(
                "form.pasting",
                entry(t(label), "name", draft.values["name"], maxlength=LONGEST_NAME, autocomplete="name"),
                el("button.pill.main", t("keep" if mending else "homework-begin")),
                draft.sent_to(canvas, key, partial(self._sign, mending=mending)),
            )

        mend = bool(begun) and form("mend name", "homework-mend", begun[-1].name, True)
        sign = form("sign", "homework-other" if begun else "homework-name", "", False)
        pasted = self.shell.drafts.form(f"homework code {self.place}")
        code = el(
            "form.pasting",
            entry(t("homework-bring-back"), "code", pasted.values.get("code", ""), maxlength=MOST_UNPACKED),
            el("button.pill", t("homework-bring-back-go")),
            pasted.sent_to(canvas, "bring back work", self._bring_back),
        )
        return el(".homework-box", mend, sign, code)

    def _parts(self, canvas: Canvas, words: Markup) -> Markup:
        t, homework, mine, undone = canvas.t, self._open_homework, self._work.hand_ins[-1], self._undone()
        numbers = homework.task_numbers(mine.picks)
        count = sum(map(len, numbers))

        def row(part: int) -> Markup:
            tried, done = sum(str(n) in mine.tries for n in numbers[part].values()), part not in undone
            parts = (
                el("i", glyph("tick") if done else part + 1, aria_hidden=True),
                el("b", t.own(homework.parts[part][mine.picks[part]].title)),
                el("span", t("homework-tried", tried=tried, count=len(numbers[part]))),
            )
            return el(
                "li",
                canvas.button("", f"part {part + 1}", partial(self._open, part), parts),
                cls={"done": done},
            )

        hand_in = partial(self.shell.show, phrase("homework-hand-in"), self._handing_in)
        onward = bool(undone) and canvas.button(
            ".pill.main", "next part", partial(self._open, min(undone)), t("homework-go-on"), glyph("right")
        )
        meter = el(
            "label",
            el("progress", value=len(mine.tries), max=count or 1),
            t("homework-tried", tried=len(mine.tries), count=count),
        )
        rename = canvas.button(
            ".pill.quiet",
            "rename",
            partial(setattr, self, "naming", True),
            t("homework-not-me", name=mine.name),
        )
        button = canvas.button(".pill" if undone else ".pill.main", "hand in", hand_in, t("homework-hand-in"))
        return el(
            ".course-map",
            el("header", words, meter, onward, button),
            el("ol", map(row, range(len(numbers)))),
            el(".buttons", rename),
        )

    def _handing_in(self, canvas: Canvas) -> Markup:
        t, mine = canvas.t, self._open_homework.adopt(self._work.hand_ins[-1])
        name = as_file_name(f"{t.own(self._open_homework.title)[:30]} {mine.name}")
        save = partial(self.shell.download, f"{name}.json", encoded(mine).encode(), "application/json")
        copied = partial(self.shell.tell, phrase("homework-copied"))
        buttons = (
            canvas.button(".pill", "hand-in file", save, t("homework-file")),
            canvas.button(".pill.main", "copy code", copied, t("homework-copy"), data_browser="copy"),
        )
        return join(
            el("p", t("homework-hand-in-text", name=mine.name)),
            bool(left := len(self._undone())) and el("p.comment", t("homework-unfinished", count=left)),
            entry(t("homework-code"), "code", mine.code, readonly=True, data_copied=True),
            el(".buttons", buttons),
        )
