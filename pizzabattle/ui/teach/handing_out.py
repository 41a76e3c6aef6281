"""The ways for a study to leave the page: a link, an offline page, a worksheet, or its file."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from markupsafe import Markup

from pizzabattle.core.canvas import Canvas
from pizzabattle.core.markup import el, glyph
from pizzabattle.core.study import Study
from pizzabattle.core.text import catalogue, phrase
from pizzabattle.teaching.handouts import reader_page, worksheet_page
from pizzabattle.ui.files import download, file_name
from pizzabattle.ui.sharing import Sharing
from pizzabattle.ui.visit import Visit


def door(canvas: Canvas, name: str, sign: str, enter: Callable[[], object], style: str = "") -> Markup:
    words = el("b", canvas.t(f"teach-{name}")), el("span", canvas.t(f"teach-{name}-text"))
    return canvas.button(f".door{style}", f"teach {name}", enter, glyph(sign), words)


def hand_out(visit: Visit, study: Study, lesson: str | None = None) -> None:
    shell = visit.shell

    def export(worksheet: bool) -> None:
        t, name = catalogue(shell.language), file_name(study, shell.language)
        page = (worksheet_page if worksheet else reader_page)(study, t)
        name = t("export-worksheet-file", name=name) if worksheet else name
        shell.download(f"{name}.html", page.encode(), "text/html")

    def share() -> None:
        Sharing(visit, study, lesson, whole=True).show()

    def draw(canvas: Canvas) -> Markup:
        save = visit.files.save if study is visit.study else partial(download, shell, study)
        return el(
            ".doors.handouts",
            door(canvas, "link", "right", share),
            door(canvas, "page", "play", partial(export, False)),
            door(canvas, "worksheet", "note", partial(export, True)),
            door(canvas, "file", "down", save),
        )

    shell.show(phrase("teach-hand-out"), draw, ".wide")
