"""Keeping a dashboard's study in the browser, since a reload starts a new kernel."""

from __future__ import annotations

from collections.abc import Mapping
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING, Any

import msgspec
from markupsafe import Markup
from msgspec import Struct

from pizzabattle.core.canvas import Canvas
from pizzabattle.core.errors import GameError, InvalidSetup
from pizzabattle.core.markup import el, glyph
from pizzabattle.core.secrets import ALL_CARDS
from pizzabattle.core.study_file import dumps, loads
from pizzabattle.core.text import phrase

if TYPE_CHECKING:
    from pizzabattle.ui.visit import Visit

FORMAT = 1
DELAY = 300
"""Milliseconds after a change, so that saving is never part of a click."""


class Kept(Struct):
    format: int
    study: str
    page: str = "play"
    unsaved: bool = True
    all_cards: bool = False
    aids: list[str] = []
    hash: str = ""
    title: str = ""
    moves: int = 0


class Autosave:
    """Each tab keeps its own study. The browser also holds the last few of any tab, as `recent N`."""

    def __init__(self, visit: Visit) -> None:
        self.visit, self.sitting, self.study = visit, visit.sitting, visit.study
        self._kept: object = None
        self._saves = 0
        self._recent: list[Kept] = []
        self.on = False

    def _now(self) -> object:
        visit, sitting = self.visit, self.sitting
        table = sitting.players, sitting.viewpoint, sitting.aids
        return self.study.edits, self.study.node, visit.at, visit.files.unsaved, table

    def start(self, browser: Mapping[str, str]) -> Kept | None:
        """Bring back this tab's study, if it has one. Later greetings change nothing."""
        if self.on or "kept" not in browser:
            return None
        self.on = True
        try:
            for text in (text for name, text in sorted(browser.items()) if name.startswith("recent ")):
                with suppress(GameError):
                    self._recent.append(_read(text))
            return self._restore(_read(browser["kept"])) if browser["kept"] else None
        except GameError as error:
            self._refuse(error, browser["kept"])
            return None
        finally:
            self._kept = self._now()

    def _refuse(self, error: GameError, text: str) -> None:
        """What cannot be read may still be wanted, and the next change will overwrite it."""
        shell = self.visit.shell

        def body(canvas: Canvas) -> Any:
            save = partial(shell.download, "kept-study.txt", text.encode(errors="replace"), "text/plain")
            button = canvas.button(".pill.main", "rescue", save, canvas.t("kept-download"))
            return el("p", error.tell(canvas.t)), el(".buttons", button)

        shell.show(phrase("kept-refused"), body)

    def _restore(self, kept: Kept) -> Kept:
        def settle() -> None:
            self.visit.files.unsaved = kept.unsaved
            self.sitting.viewpoint = ALL_CARDS if kept.all_cards else None
            self.sitting.aids = frozenset(kept.aids)
            self.visit.go(kept.page if self.visit.has_page(kept.page) else "play")

        self.visit.files.replace(loads(kept.study), settle)
        return kept

    def recent(self, canvas: Canvas) -> list[Markup]:
        """A button for each study that another tab, perhaps a closed one, left unsaved."""

        def button(number: int, kept: Kept) -> Markup:
            text = canvas.t("kept-continue", title=kept.title[:60], moves=kept.moves)
            carry_on = partial(self._restore, msgspec.structs.replace(kept, page="play"))
            return canvas.button(".pill", f"recent {number}", carry_on, glyph("undo"), text)

        return [button(*each) for each in enumerate(self._recent)]

    def timer(self, canvas: Canvas) -> Markup | None:
        due = self.on and self._now() != self._kept
        return canvas.after(DELAY, f"tick keep {self._saves}", partial(self._keep, canvas)) if due else None

    def _keep(self, canvas: Canvas) -> None:
        visit, study, t = self.visit, self.study, canvas.t
        self._kept, self._saves = self._now(), self._saves + 1
        kept = Kept(
            FORMAT,
            dumps(study),
            visit.at,
            visit.files.unsaved,
            self.sitting.viewpoint == ALL_CARDS,
            sorted(self.sitting.aids),
            visit.browser.get("hash", ""),
            t.own(study.title) or t(f"{study.game.id}-title"),
            study.node.depth,
        )
        visit.shell.outbox.append({"keep": msgspec.json.encode(kept).decode(), "unsaved": kept.unsaved})


class _Version(Struct):
    format: int


def _read(text: str) -> Kept:
    try:
        if (version := msgspec.json.decode(text, type=_Version).format) != FORMAT:
            raise InvalidSetup(phrase("error-format", found=version, newer=version > FORMAT, known=FORMAT))
        return msgspec.json.decode(text, type=Kept)
    except (msgspec.DecodeError, RecursionError, UnicodeError):
        raise InvalidSetup(phrase("kept-damaged")) from None
