"""A study as one HTML file that needs nothing else: to step through, or to print as a worksheet."""

from __future__ import annotations

import re
import zlib
from base64 import b64encode
from collections import defaultdict
from collections.abc import Iterator
from contextlib import nullcontext
from hashlib import sha256
from itertools import count
from os import PathLike
from pathlib import Path
from typing import Any, NamedTuple

import msgspec
from markupsafe import Markup

from pizzabattle.engine.errors import GameError
from pizzabattle.engine.files import writing
from pizzabattle.engine.reading import read_language
from pizzabattle.i18n.text import Catalogue, catalogue, phrase
from pizzabattle.render.canvas import Canvas
from pizzabattle.render.fields import tick_box
from pizzabattle.render.markup import el, glyph, join
from pizzabattle.render.picture import styles, symbols
from pizzabattle.spec.game_spec import AnySpec
from pizzabattle.study.study import Study
from pizzabattle.teaching.presenting.place import Place
from pizzabattle.teaching.presenting.sheets import sheets
from pizzabattle.teaching.presenting.slides import Slide, chapter_titles
from pizzabattle.teaching.steps import outline

_STATIC = Path(__file__).parent / "static"
_QUICK = 200
"""Moves that are exported too soon to need a progress bar."""
_PAGE_LINES, _FIGURE_LINES, _LINE_LETTERS = 47, 20, 90
"""We break the pages ourselves, since not every browser can print their numbers."""
_SEAM = "<div"
"""Steps differ little, so each is cut into pieces here, and each piece is stored once."""


class _Page(NamedTuple):
    sheet: int
    first: bool
    exercises: list[Markup]


class Drawn(NamedTuple):
    """How far a handout is. The last has the `page`."""

    share: float
    page: str = ""


def export(
    study: Study,
    path: str | PathLike[str],
    *,
    worksheet: bool = False,
    key: bool = True,
    language: str = "en",
) -> None:
    """Write one HTML file that steps through the study offline, or else its worksheet and its `key`."""
    from rich.console import Console  # Slow to load, and a dashboard has a bar of its own.
    from rich.progress import Progress

    t, console = catalogue(read_language(language)), Console(stderr=True)
    if not (key or worksheet):
        raise GameError(phrase("export-key-alone"))
    shown = (console.is_terminal or console.is_jupyter) and len(outline(study).at) > _QUICK
    # Only this thread draws the bar, since a notebook loses what another prints.
    bar = Progress(console=console, auto_refresh=False, transient=True, redirect_stdout=False)
    with writing(path, replaces="page") as write, bar if shown else nullcontext():
        task = bar.add_task(t("export-running"), total=1)
        for number, drawn in enumerate(worksheet_page(study, t, key) if worksheet else reader_page(study, t)):
            bar.update(task, completed=drawn.share, refresh=shown and number % 50 == 0)
        write(drawn.page.encode())


def reader_page(study: Study, t: Catalogue) -> Iterator[Drawn]:
    """Every move of every branch, with hands hidden and shown."""
    places = (place for number in outline(study).numbers.values() for place in Place(*number).stages(study))
    ids = {place: id for id, place in enumerate(places)}
    starts = [ids[Place().at(study, chapter.start)] for chapter in study.chapters]
    pieces: dict[str, int] = defaultdict(count().__next__)

    def branch(index: int, *label: Any) -> Markup:
        return el("button.pill", label, data_branch=index)

    def page(place: Place) -> list[int]:
        slide = Slide(Canvas(t, live=False), study, place)
        drawn = study.spec.artist.board(slide.scene, slide.words(branch), slide=True)
        # Markup's own `split` would make each piece a Markup.
        return [pieces[piece] for piece in str.split(drawn, _SEAM)]

    steps = []
    for place, id in ids.items():
        yield Drawn(id / len(ids))
        ways = {"back": place.back(study), "forward": place.forward(study)}
        steps.append(
            {way: to and ids[to] for way, to in ways.items()}
            | {
                "start": starts[place.chapter],
                "branches": [ids[place.at(study, child)] for child in place.node(study).children],
                "pages": [page(place), page(place._replace(hands=True))],
            }
        )
    packed = zlib.compress(msgspec.json.encode({"seam": _SEAM, "pieces": list(pieces), "steps": steps}))
    yield Drawn(1, _reader(study, t, starts, b64encode(packed).decode()))


def _reader(study: Study, t: Catalogue, starts: list[int], pages: str) -> str:
    titles = chapter_titles(study, t).values()
    options = (el("option", title, value=start) for start, title in zip(starts, titles, strict=True))
    header = el(
        "header",
        el("h1", _title(study, t)),
        el("select", options, name="chapter", aria_label=t("chapter"), hidden=len(study.chapters) == 1),
        tick_box(t("export-hands"), "hands"),
        el("button.pill", glyph("prev"), t("present-back"), data_way="back"),
        el("button.pill", t("present-next"), glyph("next"), data_way="forward"),
    )
    main = el("main", el("noscript", t("export-needs-script")), data_pages=pages)
    script = (_STATIC / "reader.js").read_text(encoding="utf-8")
    return document(study.spec, _title(study, t), t, el(".pb.reader", header, main), script)


def worksheet_page(study: Study, t: Catalogue, key: bool = True) -> Iterator[Drawn]:
    """An exercise for each task and pause. The answers start on a sheet of their own."""
    if not (asked := sheets(study)):
        raise GameError(phrase("export-no-tasks"))
    total, seats = sum(map(len, asked)), {step.seat for sheet in asked for step in sheet}
    pages, answers = list[_Page](), list[Markup]()
    for number, sheet in enumerate(asked, 1):
        room = 0
        for step in sheet:
            yield Drawn(len(answers) / total)
            slide = Slide(Canvas(t, live=False), study, Place(*outline(study).numbers[step.node]))
            heading = el("h2", t("export-exercise", number=len(answers) + 1, title=slide.title))
            seat = len(seats) > 1 and el("p", t("export-seat", who=slide.scene.name(step.seat)))
            figure = el(".figure", study.spec.artist.board(slide.scene), inert=True)
            legend = study.spec.artist.legend(slide.scene) if step.by_moves else None
            blank = not (step.task and step.task.choices) and el("p.blank", t("export-your-answer"))
            height = _FIGURE_LINES + _lines(join(heading, seat, slide.note(), legend, slide.ask(), blank))
            if height > room:
                pages.append(_Page(number, step is sheet[0], []))
                room = _PAGE_LINES
            room -= height
            parts = heading, seat, slide.note(), figure, legend, slide.ask(), blank
            pages[-1].exercises.append(el("section.exercise", parts))
            answers.append(el("section.exercise", heading, slide.answer()))

    def paper(number: int, page: _Page) -> Markup:
        which = (
            len(asked) > 1 and f"{t('export-sheet', number=page.sheet, count=len(asked))}. ",
            len(pages) > 1 and f"{t('export-page', number=number, count=len(pages))}. ",
            page.first and page.sheet > 1 and t("export-sheet-apart"),
        )
        name = el("p.blank", t("export-your-name"))
        return el(
            "section.paper",
            el("header", el("h1", _title(study, t)), el("p.which", which), name),
            page.exercises,
        )

    printed = [paper(*each) for each in enumerate(pages, 1)]
    last = key and el("section.answer-key", el("h2", t("export-key")), answers)
    yield Drawn(1, document(study.spec, _title(study, t), t, el("main.pb.worksheet", printed, last)))


def _lines(words: Markup) -> int:
    """About how many lines some paragraphs take on paper."""
    paragraphs = re.split(r"</(?:p|h2|ul)>|\n", words)
    return sum(-(-len(Markup(each).striptags()) // _LINE_LETTERS) for each in paragraphs)


def _title(study: Study, t: Catalogue) -> str:
    return t.own(study.title) or t("teach-untitled")


def document(spec: AnySpec, title: str, t: Catalogue, body: Markup, script: str = "") -> str:
    # Text is escaped anyway; the policy also lets the file run only our script, and fetch nothing.
    allowed = f"'sha256-{b64encode(sha256(script.encode()).digest()).decode()}'" if script else "'none'"
    policy = f"default-src 'none'; style-src 'unsafe-inline'; script-src {allowed}"
    style = styles(spec.folder) + (_STATIC / "handout.css").read_text(encoding="utf-8")
    head = join(
        el("meta", charset="utf-8"),
        el("meta", http_equiv="Content-Security-Policy", content=policy),
        el("meta", {"name": "viewport"}, content="width=device-width, initial-scale=1"),
        el("title", title),
        el("style", Markup(style)),
    )
    inside = Markup(symbols(spec.folder)), body, bool(script) and el("script", Markup(script))
    return f"<!doctype html>\n{el('html', el('head', head), el('body', inside), lang=t.language)}\n"
