"""The ways for a study to leave the page: a link, an offline page, a worksheet, or its file."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial

from markupsafe import Markup

from pizzabattle.app.files import Files, download, file_name
from pizzabattle.app.job import Job
from pizzabattle.app.sharing import Sharing, fault_for_pupils
from pizzabattle.i18n.text import catalogue, phrase
from pizzabattle.render.canvas import Canvas
from pizzabattle.render.markup import el, glyph, join
from pizzabattle.study.study import Study
from pizzabattle.teaching.handouts import Drawn, reader_page, worksheet_page


def door(canvas: Canvas, name: str, sign: str, enter: Callable[[], object], style: str = "") -> Markup:
    words = el("b", canvas.t(f"teach-{name}")), el("span", canvas.t(f"teach-{name}-text"))
    return canvas.button(f".door{style}", f"teach {name}", enter, glyph(sign), words)


def hand_out(files: Files, sharing: Sharing, study: Study, lesson: str | None = None) -> None:
    files.shell.show(phrase("teach-hand-out"), _Handouts(files, sharing, study, lesson).draw, ".wide")


class _Handouts:
    def __init__(self, files: Files, sharing: Sharing, study: Study, lesson: str | None) -> None:
        self.shell, self.study, self.fault = files.shell, study, fault_for_pupils(study)
        self.share = partial(sharing.show, study, lesson, whole=True, taught=True)
        self.save = files.save if study is files.study else partial(download, self.shell, study)
        self.job = Job[Drawn]("export", self.shell.runner)
        self.work: Callable[[], Iterator[Drawn]] | None = None
        self.name = ""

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
            door(canvas, "page", "play", partial(self._export, "page")),
            door(canvas, "worksheet", "note", partial(self._export, "worksheet")),
            door(canvas, "exercises", "note", partial(self._export, "exercises")),
            door(canvas, "file", "down", self.save),
        )
        fault = self.fault and el("p.comment", self.fault.tell(canvas.t), role="alert")
        return join(fault, self._progress(canvas), doors)
