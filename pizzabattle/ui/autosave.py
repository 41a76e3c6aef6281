"""Keeping a dashboard's study in the browser, since a reload starts a new kernel."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING, Any

import msgspec
from markupsafe import Markup

from pizzabattle.core.canvas import Canvas
from pizzabattle.core.errors import GameError
from pizzabattle.core.markup import el, glyph
from pizzabattle.core.secrets import ALL_CARDS
from pizzabattle.core.study_file import dumps, loads
from pizzabattle.core.text import phrase
from pizzabattle.core.tree import Node
from pizzabattle.ui.kept import FORMAT, Kept, read_kept

if TYPE_CHECKING:
    from pizzabattle.ui.visit import Visit

DELAY = 300
"""Milliseconds after a change, so that saving is never part of a click."""


class Autosave:
    """Each tab keeps its own study. The browser also holds the last few of any tab, as `recent TAB`."""

    def __init__(self, visit: Visit) -> None:
        self.visit, self.sitting, self.study = visit, visit.sitting, visit.study
        self._kept: tuple[object, Node] | None = None
        """None until a browser that keeps studies has greeted."""
        self._timers = 0
        self._timed_at: Node | None = None
        self._recent: dict[str, Kept] = {}
        self._continues: str | None = None
        """The tab whose study this one has taken up."""

    def _now(self) -> tuple[object, Node]:
        visit, sitting = self.visit, self.sitting
        table = sitting.players, sitting.viewpoint, sitting.aids
        editor = visit.opened_page("editor")
        place = visit.at, visit.bookmark, editor and editor.revision
        return (self.study.edits, visit.files.unsaved, table, place), self.study.node

    def start(self, browser: Mapping[str, str]) -> Kept | None:
        """Bring back this tab's study, if it has one. Later greetings change nothing."""
        if self._kept is not None or "kept" not in browser:
            return None
        try:
            for name, text in browser.items():
                if name.startswith("recent ") and text != browser["kept"]:
                    with suppress(GameError):
                        self._recent[name.removeprefix("recent ")] = read_kept(text)
            return self._restore(read_kept(browser["kept"])) if browser["kept"] else None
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

    def _lay_out(self, kept: Kept, then: Callable[[], None]) -> None:
        def settle() -> None:
            self.visit.files.unsaved = kept.unsaved
            self.sitting.viewpoint = ALL_CARDS if kept.all_cards else None
            self.sitting.aids = frozenset(kept.aids)
            then()

        self.visit.files.replace(loads(kept.study), settle)

    def _take_over(self, tab: str) -> None:
        self._continues = tab
        del self._recent[tab]
        self.visit.go("play")

    def _restore(self, kept: Kept) -> Kept:
        visit = self.visit

        def reopen() -> None:
            try:
                if kept.draft:
                    visit.page("editor").reopen(kept.draft)
                if kept.lesson:
                    visit.reopen(kept.lesson, kept.hash)
            finally:
                visit.go(kept.page if visit.has_page(kept.page) else "play")

        self._lay_out(kept, reopen)
        return kept

    def recent(self, canvas: Canvas) -> list[Markup]:
        """A button for each study that another tab, perhaps a closed one, left unsaved."""

        def button(number: int, tab: str, kept: Kept) -> Markup:
            text = canvas.t("kept-continue", title=kept.title[:60], moves=kept.moves)
            carry_on = partial(self._lay_out, kept, partial(self._take_over, tab))
            return canvas.button(".pill", f"recent {number}", carry_on, glyph("undo"), text)

        return [button(number, *each) for number, each in enumerate(self._recent.items())]

    def timer(self, canvas: Canvas) -> Markup | None:
        """A step starts the wait again, since it puts no work at stake and another may well follow."""
        if self._kept is None or (now := self._now()) == self._kept:
            return None
        work, node = now
        if work == self._kept[0] and node is not self._timed_at:
            self._timers, self._timed_at = self._timers + 1, node
        return canvas.after(DELAY, f"tick keep {self._timers}", partial(self._keep, canvas))

    def _keep(self, canvas: Canvas) -> None:
        visit, study, t = self.visit, self.study, canvas.t
        self._kept, self._timers = self._now(), self._timers + 1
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
            visit.bookmark,
            editor.draft() if (editor := visit.opened_page("editor")) else None,
        )
        text, continues, self._continues = msgspec.json.encode(kept).decode(), self._continues, None
        visit.shell.outbox.append({"keep": text, "unsaved": kept.unsaved, "continues": continues})
