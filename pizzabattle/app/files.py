"""Saving and opening, and putting another study on the table without losing the one that is there."""

from __future__ import annotations

import re
from base64 import b64decode
from collections.abc import Callable
from functools import partial

from markupsafe import Markup

from pizzabattle.app.board.board import Board
from pizzabattle.app.shell import Shell
from pizzabattle.engine.errors import InvalidSetup
from pizzabattle.i18n.text import catalogue, phrase
from pizzabattle.render.canvas import Canvas, Values
from pizzabattle.render.markup import el, join
from pizzabattle.study.file_format import MOST_BYTES
from pizzabattle.study.files import dumps, loads
from pizzabattle.study.study import Study


def file_name(study: Study, language: str) -> str:
    """Without its ending."""
    title = re.sub(r"\W+", "-", catalogue(language).own(study.title)).strip("-")[:60]
    return title or f"{study.game.id}-{study.seed}"


def download(shell: Shell, study: Study) -> None:
    shell.download(f"{file_name(study, shell.language)}.json", dumps(study).encode(), "application/json")


class Files:
    def __init__(
        self, board: Board, shell: Shell, check: Callable[[Study], None], opened: Callable[[], object]
    ) -> None:
        self.board, self.shell, self.study = board, shell, board.study
        self._check, self._opened = check, opened
        self._saved_revision = 0

    @property
    def unsaved(self) -> bool:
        return self.study.revision != self._saved_revision

    @unsaved.setter
    def unsaved(self, unsaved: bool) -> None:
        self._saved_revision = self.study.revision - unsaved

    def save(self) -> None:
        download(self.shell, self.study)
        self.unsaved = False

    def open_control(self, canvas: Canvas, style: str = "") -> Markup:
        picker = el("input", canvas.on_file("open", self._open, MOST_BYTES), type="file", accept=".json")
        return el(f"label.picker{style}", canvas.t("open"), picker)

    def _open(self, values: Values) -> None:
        refused = phrase("error-open", name=values.get("name", "")[:80])
        if "base64" not in values:
            raise InvalidSetup(refused, phrase("error-too-big", megabytes=MOST_BYTES // 1_000_000))
        try:
            study = loads(b64decode(values["base64"]))
            self._check(study)
        except ValueError as error:
            raise InvalidSetup(refused, *getattr(error, "causes", ())) from None
        self.replace(study, self.board.autoplay.wait)

    def replace(self, study: Study, then: Callable[[], object] = lambda: None) -> None:
        """Put a study on the table and call `then`, after asking about any unsaved work."""

        def go(save: bool) -> None:
            if save:
                self.save()
            with self.study.changing():
                study.seating.speed, study.seating.aids = self.study.seating.speed, self.study.seating.aids
                self.study.open(study.document)
                self.unsaved = False
                self.shell.close()
                self._opened()
                then()

        def ask(canvas: Canvas) -> Markup:
            buttons = (
                canvas.button(".pill.quiet", "close", self.shell.close, canvas.t("cancel")),
                canvas.button(".pill.danger", "discard", partial(go, False), canvas.t("unsaved-discard")),
                canvas.button(".pill.main", "save first", partial(go, True), canvas.t("unsaved-save")),
            )
            return join(el("p", canvas.t("unsaved-text")), el(".buttons", buttons))

        if not self.unsaved:
            go(False)
        else:
            self.shell.show(phrase("unsaved-title"), ask)
