"""Saving and opening, and putting another study on the table without losing the one that is there."""

from __future__ import annotations

import re
from base64 import b64decode
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from itertools import chain, count, takewhile
from typing import NamedTuple

from markupsafe import Markup
from msgspec import Struct
from msgspec.structs import replace

from pizzabattle.app.board.board import Board
from pizzabattle.app.shell import Option, Shell
from pizzabattle.engine.errors import InvalidSetup
from pizzabattle.engine.notes import Note
from pizzabattle.i18n.text import catalogue, phrase
from pizzabattle.render.canvas import Canvas, Values
from pizzabattle.render.markup import el, glyph
from pizzabattle.study.deletions import latest
from pizzabattle.study.file_format import MOST_BYTES, proven
from pizzabattle.study.files import dumps, loads
from pizzabattle.study.study import Study
from pizzabattle.study.transcript import Transcript
from pizzabattle.teaching.homework.homework import Homework, study_or_homework


def file_name(study: Study, language: str) -> str:
    """Without its ending."""
    return as_file_name(catalogue(language).own(study.title)) or f"{study.game.id}-{study.seed}"


def as_file_name(words: str) -> str:
    return re.sub(r"\W+", "-", words).strip("-")[:60]


class ChosenFile(NamedTuple):
    name: str
    content: bytes | None
    """None if it is past the limit."""

    def read(self) -> bytes:
        if self.content is None:
            raise InvalidSetup(phrase("error-too-big", megabytes=MOST_BYTES // 1_000_000))
        return self.content


def chosen_files(values: Values) -> Iterator[ChosenFile]:
    """Those of a file input. The values of each after the first end in its number."""
    for ending in takewhile(lambda each: f"name{each}" in values, chain([""], count(1))):
        content = values.get(f"base64{ending}")
        yield ChosenFile(values[f"name{ending}"][:80], None if content is None else b64decode(content))


@contextmanager
def opening(values: Values) -> Iterator[bytes]:
    """The content of a file input's one file. A refusal of it names the file."""
    try:
        yield next(chosen_files({"name": "", **values})).read()
    except ValueError as error:
        refused = phrase("error-open", name=values.get("name", "")[:80])
        raise InvalidSetup(refused, *getattr(error, "causes", ())) from None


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
    written: bool = True
    """It holds more than the moves of a game that was played: words, tasks or a position that was built."""

    @classmethod
    def of(cls, study: Study, language: str) -> Discarded:
        nodes = (node for chapter in study.chapters for node in chapter.start.walk())
        noted = any(node.comment or node.name or node.note != Note() for node in nodes)
        written = bool(noted or study.title or not study.seating.players)
        return cls(dumps(study), title_of(study, language), study.node.depth, written)


def _with_room_for(new: Discarded, old: list[Discarded]) -> list[Discarded]:
    """Those that can be kept, in their order. Games that were only played are the first to go."""
    old = [each for each in old if each != new]
    by_worth = [*sorted(old, key=lambda each: each.written), new]
    kept = latest(by_worth, lambda each: len(each.study))
    return [each for each in (*old, new) if each in kept]


class Files:
    def __init__(
        self,
        board: Board,
        shell: Shell,
        check: Callable[[Study], None] = lambda study: None,
        opened: Callable[[bool], object] = lambda from_file: None,
        take_homework: Callable[[Homework], object] = lambda homework: None,
    ) -> None:
        self.board, self.shell, self.study = board, shell, board.study
        self._check, self._opened, self.take_homework = check, opened, take_homework
        self._saved_revision = 0
        self._bin = shell.storage.slot("discarded", list[Discarded], "tab")
        self._replaced = shell.storage.slot("replaced", list[Discarded])
        """Nobody was asked about these, so they must outlast a closed tab or a notebook's kernel."""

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
        with opening(values) as content:
            found = study_or_homework(content, mend=True)
            if isinstance(found, Study):
                self._check(found)
        if isinstance(found, Study):
            self.replace(found, self._arrive, from_file=True)
        else:
            self.take_homework(found)

    def _arrive(self) -> None:
        self.board.autoplay.wait()
        if "record" in self.shell.host.pages and Transcript(self.study).waiting:
            self.shell.go("record/moves")

    def replace(
        self, study: Study, then: Callable[[], object] = lambda: None, from_file: bool = False
    ) -> None:
        """Put a study on the table and call `then`. Unsaved work is put aside, to be brought back.

        It asks only if that would push out something that was written.
        """
        old = Discarded.of(self.study, self.shell.language) if self.unsaved else None
        earlier = self._replaced.get() or []
        kept = _with_room_for(old, earlier) if old else earlier

        def go(save: bool) -> None:
            if save:
                self.save()
            elif old:
                self._put_aside(old)
            with self.study.changing():
                study.table.playback.speed = self.study.table.playback.speed
                study.reseat(replace(study.seating, aids=self.study.seating.aids))
                self.study.open(study.document)
                self.unsaved = False
                self.shell.close()
                self._opened(from_file)
                then()

        if lost := [each for each in earlier if each.written and each not in kept]:
            discard = Option("discard", phrase("unsaved-discard"), partial(go, False))
            save = Option("save first", phrase("unsaved-save"), partial(go, True), ".pill.main")
            self.shell.confirm(
                phrase("unsaved-title"), phrase("unsaved-text", title=lost[0].title), discard, save
            )
        else:
            go(False)

    def _put_aside(self, study: Discarded) -> None:
        self._replaced.put(_with_room_for(study, self._replaced.get() or []))
        if study.written:
            self.shell.tell(phrase("unsaved-put-aside", title=study.title))

    @property
    def _discarded(self) -> list[Discarded]:
        return [*(self._bin.get() or []), *(self._replaced.get() or [])]

    def discard(self, study: Discarded) -> None:
        self._bin.put(latest([*(self._bin.get() or []), study], lambda one: len(one.study)))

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
            for slot in (self._bin, self._replaced):
                slot.put([each for each in slot.get() or [] if each != study] or None)
            self.unsaved = True
            self.board.autoplay.wait()

        self.replace(loads(study.study), arrive)
