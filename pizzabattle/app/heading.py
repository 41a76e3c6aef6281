"""The head of a published page: what it is about, and the controls that concern all of it."""

from __future__ import annotations

from markupsafe import Markup

from pizzabattle.app.app import Screen
from pizzabattle.app.board.moves_panel import chapter_menu
from pizzabattle.app.files import opening
from pizzabattle.app.frame import Bar
from pizzabattle.i18n.text import UserText
from pizzabattle.render.canvas import Canvas, Values
from pizzabattle.render.markup import el, join
from pizzabattle.study.file_format import MOST_BYTES, parsed
from pizzabattle.study.files import from_json


class HeadingScreen(Screen):
    def __init__(self, bar: Bar, title: UserText, text: UserText) -> None:
        self.bar, self.title, self.text = bar, title, text

    def update(self) -> None:
        self.bar.board.update()

    def draw(self, canvas: Canvas) -> Markup:
        t, bar = canvas.t, self.bar
        picker = el("input", canvas.on_file("open", self._open, MOST_BYTES), type="file", accept=".json")
        controls = (
            chapter_menu(canvas, bar.board),
            canvas.button(".pill.quiet", "start again", self._start_again, t("widget-start-again")),
            el("label.picker.pill.quiet", t("widget-open"), picker),
            bar.save(canvas, ".pill.quiet"),
            bar.shell.language_buttons(canvas),
        )
        notices = join(bar.offer(canvas), bar.ways_back(canvas))
        return el(
            "header.heading",
            el("h1", t.own(self.title), data_title=True),
            el(".bar", controls),
            el("p", t.own(self.text)),
            el(".bar", notices),
        )

    def _start_again(self) -> None:
        assert self.bar.keeper
        self.bar.keeper.start_again()

    def _open(self, values: Values) -> None:
        bar = self.bar
        assert bar.keeper
        with opening(values) as content:
            study = from_json(parsed(content), mend=True)
        bar.keeper.open(study)
        bar.board.autoplay.wait()
