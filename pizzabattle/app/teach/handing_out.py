"""The ways for a study to leave the page: a link, an offline page, a worksheet, or its file."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from markupsafe import Markup

from pizzabattle.app.files import Files, download, file_name
from pizzabattle.app.sharing import Sharing
from pizzabattle.i18n.text import catalogue, phrase
from pizzabattle.render.canvas import Canvas
from pizzabattle.render.markup import el, glyph
from pizzabattle.study.study import Study
from pizzabattle.teaching.handouts import reader_page, worksheet_page


def door(canvas: Canvas, name: str, sign: str, enter: Callable[[], object], style: str = "") -> Markup:
    words = el("b", canvas.t(f"teach-{name}")), el("span", canvas.t(f"teach-{name}-text"))
    return canvas.button(f".door{style}", f"teach {name}", enter, glyph(sign), words)


def hand_out(files: Files, sharing: Sharing, study: Study, lesson: str | None = None) -> None:
    shell = files.shell

    def export(worksheet: bool) -> None:
        t, name = catalogue(shell.language), file_name(study, shell.language)
        page = (worksheet_page if worksheet else reader_page)(study, t)
        name = t("export-worksheet-file", name=name) if worksheet else name
        shell.download(f"{name}.html", page.encode(), "text/html")

    def share() -> None:
        sharing.show(study, lesson, whole=True)

    def draw(canvas: Canvas) -> Markup:
        save = files.save if study is files.study else partial(download, shell, study)
        return el(
            ".doors.handouts",
            door(canvas, "link", "right", share),
            door(canvas, "page", "play", partial(export, False)),
            door(canvas, "worksheet", "note", partial(export, True)),
            door(canvas, "file", "down", save),
        )

    shell.show(phrase("teach-hand-out"), draw, ".wide")
