"""The ways for a study to leave the page: a link, an offline page, a worksheet, or its file."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from markupsafe import Markup

from pizzabattle.app.files import Files, download, file_name
from pizzabattle.app.job import Job
from pizzabattle.app.sharing import Sharing, fault_for_pupils
from pizzabattle.app.shell import Shell
from pizzabattle.i18n.text import catalogue, phrase
from pizzabattle.render.canvas import Canvas
from pizzabattle.render.markup import el, glyph, join
from pizzabattle.study.study import Study
from pizzabattle.teaching.presenting.handouts import Drawn, reader_page, worksheet_page


def door(canvas: Canvas, name: str, sign: str, enter: Callable[[], object], style: str = "") -> Markup:
    words = el("b", canvas.t(f"teach-{name}")), el("span", canvas.t(f"teach-{name}-text"))
    return canvas.button(f".door{style}", f"teach {name}", enter, glyph(sign), words)


def hand_out(files: Files, sharing: Sharing, study: Study, lesson: str | None = None) -> None:
    share = partial(sharing.show, study, lesson, whole=True, taught=True)
    save = files.save if study is files.study else partial(download, files.shell, study)
    Handouts(files.shell, study, share, save, ("page", "worksheet", "exercises")).show()


class Handouts:
    def __init__(
        self,
        shell: Shell,
        study: Study,
        share: Callable[[], object],
        save: Callable[[], object],
        forms: Sequence[str],
    ) -> None:
        self.shell, self.study, self.fault = shell, study, fault_for_pupils(study)
        self.share, self.save, self.forms = share, save, forms
        self.job = Job[Drawn]("export", self.shell.runner)
        self.work: Callable[[], Iterator[Drawn]] | None = None
        self.name = ""

    def show(self) -> None:
        self.shell.show(phrase("teach-hand-out"), self.draw, ".wide")

    def _export(self, form: str) -> None:
        t, name = catalogue(self.shell.language), file_name(self.study, self.shell.language)
        # The work may outlast this dialog by a step, and the study can then be edited.
        study = self.study.copy()
        if form == "page":
            self.work, self.name = partial(reader_page, study, t), name
        else:
            self.work = partial(worksheet_page, study, t, key=form == "worksheet")
            self.name = t(f"export-{form}-file", name=name)

    def _deliver(self, page: str) -> None:
        self.work = None
        self.shell.download(f"{self.name}.html", page.encode(), "text/html")

    def _progress(self, canvas: Canvas) -> Markup | None:
        if (work := self.work) is None:
            return None
        answer = self.job.ask(work, work, lambda: self.work is work)
        drawn = answer.latest or Drawn(0)
        if drawn.page:
            return canvas.after(0, "tick deliver", partial(self._deliver, drawn.page))
        return answer.status(canvas, drawn.share)

    def draw(self, canvas: Canvas) -> Markup:
        doors = el(
            ".doors.handouts",
            door(canvas, "link", "right", self.share),
            (
                door(canvas, form, "play" if form == "page" else "note", partial(self._export, form))
                for form in self.forms
            ),
            door(canvas, "file", "down", self.save),
        )
        fault = self.fault and el("p.comment", self.fault.tell(canvas.t), role="alert")
        return join(fault, self._progress(canvas), doors)
