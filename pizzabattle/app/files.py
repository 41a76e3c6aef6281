"""Saving and opening, and putting another study on the table without losing the one that is there."""

from __future__ import annotations

import re
from base64 import b64decode
from collections.abc import Callable
from functools import partial

from markupsafe import Markup
from msgspec import Struct

from pizzabattle.app.board.board import Board
from pizzabattle.app.shell import Shell
from pizzabattle.app.storage import decoded, encoded
from pizzabattle.engine.errors import InvalidSetup
from pizzabattle.i18n.text import catalogue, phrase
from pizzabattle.render.canvas import Canvas, Values
from pizzabattle.render.markup import el, glyph, join
from pizzabattle.study.deletions import latest
from pizzabattle.study.file_format import MOST_BYTES, proven
from pizzabattle.study.files import dumps, loads
from pizzabattle.study.study import Study


def file_name(study: Study, language: str) -> str:
    """Without its ending."""
    title = re.sub(r"\W+", "-", catalogue(language).own(study.title)).strip("-")[:60]
    return title or f"{study.game.id}-{study.seed}"


def download(shell: Shell, study: Study) -> None:
    text = proven(study.document)
    shell.download(f"{file_name(study, shell.language)}.json", text.encode(), "application/json")


def title_of(study: Study, language: str) -> str:
    t = catalogue(language)
    return (t.own(study.title) or t(f"{study.game.id}-title"))[:60]


class Discarded(Struct):
    study: str
    title: str
    moves: int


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
        for seat, player in enumerate(self.study.seating.players):
            if callable(player):
                self.shell.tell(phrase("warning-own-player", seat=seat))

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
            elif self.unsaved:
                old = self.study
                self.discard(Discarded(dumps(old), title_of(old, self.shell.language), old.node.depth))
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

    @property
    def _discarded(self) -> list[Discarded]:
        return decoded(self.shell.held.get("discarded"), list[Discarded]) or []

    def discard(self, study: Discarded) -> None:
        self.shell.held.put(
            "discarded", encoded(latest([*self._discarded, study], lambda one: len(one.study)))
        )

    def undo_control(self, canvas: Canvas) -> Markup | None:
        """Leads to the studies that were discarded."""
        show = partial(self.shell.show, phrase("discarded-title"), self._discarded_list)
        words = glyph("undo"), canvas.t("discarded-title")
        return canvas.button(".pill.quiet", "discarded", show, words) if self._discarded else None

    def _discarded_list(self, canvas: Canvas) -> Markup:
        def button(number: int, each: Discarded) -> Markup:
            text = canvas.t("discarded-undo", title=each.title, moves=each.moves)
            return canvas.button(".pill", f"bring back {number}", partial(self._bring_back, each), text)

        return el(".studies", [button(*each) for each in enumerate(self._discarded)][::-1])

    def _bring_back(self, study: Discarded) -> None:
        def arrive() -> None:
            self.shell.held.put("discarded", encoded([each for each in self._discarded if each != study]))
            self.unsaved = True
            self.board.autoplay.wait()

        self.replace(loads(study.study), arrive)
