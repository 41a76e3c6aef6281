"""A study as one HTML file that needs nothing else: to step through, or to print as a worksheet."""

from __future__ import annotations

import zlib
from base64 import b64encode
from hashlib import sha256
from os import PathLike
from pathlib import Path
from typing import Any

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
from pizzabattle.study.study import Study
from pizzabattle.teaching.place import Place, pauses_at
from pizzabattle.teaching.slides import Slide, chapter_titles
from pizzabattle.teaching.writing import check_notes

_STATIC = Path(__file__).parent / "static"


def export(study: Study, path: str | PathLike[str], *, worksheet: bool = False, language: str = "en") -> None:
    """Write one HTML file that steps through the study offline, or else its worksheet and answer key."""
    t = catalogue(read_language(language))
    with writing(path, replaces="page") as write:
        write((worksheet_page if worksheet else reader_page)(study, t).encode())


def _places(study: Study) -> list[Place]:
    """Every step of every branch, and each pause a second time with its answer."""
    check_notes(study)
    return [
        Place(number, step, answered)
        for number, chapter in enumerate(study.chapters)
        for step, node in enumerate(chapter.start.walk())
        for answered in (False, True)[: 1 + pauses_at(node)]
    ]


def reader_page(study: Study, t: Catalogue) -> str:
    ids = {place: id for id, place in enumerate(_places(study))}
    titles = chapter_titles(study, t).values()
    options = (el("option", title, value=ids[Place(number)]) for number, title in enumerate(titles))
    header = el(
        "header",
        el("h1", _title(study, t)),
        el("select", options, name="chapter", aria_label=t("chapter"), hidden=len(study.chapters) == 1),
        tick_box(t("export-hands"), "hands"),
        el("button.pill", glyph("prev"), t("present-back"), data_way="back"),
        el("button.pill", t("present-next"), glyph("next"), data_way="forward"),
    )
    main = el("main", el("noscript", t("export-needs-script")), data_pages=_pages(study, ids, t))
    script = (_STATIC / "reader.js").read_text(encoding="utf-8")
    return _document(study, t, el(".pb.reader", header, main), script)


def _pages(study: Study, ids: dict[Place, int], t: Catalogue) -> str:
    """Every step, with hands hidden and shown. Steps differ little, so each tag is stored only once."""
    pieces: dict[str, int] = {}

    def branch(index: int, *label: Any) -> Markup:
        return el("button.pill", label, data_branch=index)

    def page(place: Place) -> list[int]:
        slide = Slide(Canvas(t, live=False), study, place)
        drawn = str(study.spec.artist.board(slide.scene, slide.words(branch), slide=True))
        return [pieces.setdefault(piece, len(pieces)) for piece in drawn.split("<")]

    def step(place: Place) -> dict[str, Any]:
        ways = {"start": Place(place.chapter), "back": place.back(study), "forward": place.forward(study)}
        return {way: to and ids[to] for way, to in ways.items()} | {
            "branches": [ids[place.at(study, child)] for child in place.node(study).children],
            "pages": [page(place), page(place._replace(hands=True))],
        }

    steps = [step(place) for place in ids]
    return b64encode(zlib.compress(msgspec.json.encode({"pieces": list(pieces), "steps": steps}))).decode()


def worksheet_page(study: Study, t: Catalogue) -> str:
    """An exercise for each task and pause. The answers start on a sheet of their own."""
    exercises, answers = [], []
    asked = [place._replace(answered=False) for place in _places(study) if place.answered]
    if not asked:
        raise GameError(phrase("export-no-tasks"))
    for number, place in enumerate(asked, 1):
        slide = Slide(Canvas(t, live=False), study, place)
        heading = t("export-exercise", number=number, title=slide.title)
        figure = el(".figure", study.spec.artist.board(slide.scene), inert=True)
        blank = not (slide.task and slide.task.choices) and el("p.blank", t("export-your-answer"))
        exercises.append(el("section.exercise", el("h2", heading), slide.note(), figure, slide.ask(), blank))
        answers.append(el("section.exercise", el("h2", heading), slide.answer()))
    header = el("header", el("h1", _title(study, t)), el("p.blank", t("export-your-name")))
    key = el("section.answer-key", el("h2", t("export-key")), answers)
    return _document(study, t, el("main.pb.worksheet", header, exercises, key))


def _title(study: Study, t: Catalogue) -> str:
    return t.own(study.title) or t("teach-untitled")


def _document(study: Study, t: Catalogue, body: Markup, script: str = "") -> str:
    # Text is escaped anyway; the policy also lets the file run only our script, and fetch nothing.
    allowed = f"'sha256-{b64encode(sha256(script.encode()).digest()).decode()}'" if script else "'none'"
    policy = f"default-src 'none'; style-src 'unsafe-inline'; script-src {allowed}"
    style = styles(study.spec.folder) + (_STATIC / "handout.css").read_text(encoding="utf-8")
    head = join(
        el("meta", charset="utf-8"),
        el("meta", http_equiv="Content-Security-Policy", content=policy),
        el("meta", {"name": "viewport"}, content="width=device-width, initial-scale=1"),
        el("title", _title(study, t)),
        el("style", Markup(style)),
    )
    inside = Markup(symbols(study.spec.folder)), body, bool(script) and el("script", Markup(script))
    return f"<!doctype html>\n{el('html', el('head', head), el('body', inside), lang=t.language)}\n"
