"""Keeping a dashboard's study in the browser, since a reload starts a new kernel."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial
from typing import Any

import msgspec
from markupsafe import Markup

from pizzabattle.app.dashboard.kept import FORMAT, Kept, read_kept
from pizzabattle.app.dashboard.links import FollowedLinks
from pizzabattle.app.editor.page import EditorPage
from pizzabattle.app.files import Files
from pizzabattle.app.learn.page import LearnPage
from pizzabattle.app.router import Router
from pizzabattle.engine.errors import GameError
from pizzabattle.engine.secrets import ALL_CARDS
from pizzabattle.engine.tree import Node
from pizzabattle.i18n.text import catalogue, phrase
from pizzabattle.render.canvas import Canvas
from pizzabattle.render.markup import el, glyph
from pizzabattle.study.files import dumps, loads

DELAY = 300
"""Milliseconds after a change, so that saving is never part of a click."""


class Autosave:
    """Each tab keeps its own study. The browser also holds the last few of any tab, as `recent TAB`."""

    def __init__(
        self, router: Router, files: Files, learn: LearnPage, editor: EditorPage, followed: FollowedLinks
    ) -> None:
        self.router, self.files, self.learn, self.editor, self.followed = (
            router,
            files,
            learn,
            editor,
            followed,
        )
        self.study, self.shell = files.study, files.shell
        self._kept: tuple[object, Node] | None = None
        """None until a browser that keeps studies has greeted."""
        self._timers, self._due = 0, False
        self._timed_at: Node | None = None
        self._recent: dict[str, Kept] = {}
        self._continues: str | None = None
        """The tab whose study this one has taken up."""

    def _now(self) -> tuple[object, Node]:
        seating = self.study.seating
        table = seating.players, seating.viewpoint, seating.aids
        place = self.router.at, self.learn.bookmark, self.editor.revision, self.followed.lesson_link
        return (self.study.revision, self.files.unsaved, table, place), self.study.node

    def start(self, browser: Mapping[str, str]) -> None:
        """Bring back this tab's study, if it has one. Later greetings change nothing."""
        if self._kept is not None or "kept" not in browser:
            return
        try:
            for name, text in browser.items():
                if name.startswith("recent ") and text != browser["kept"]:
                    with suppress(GameError):
                        self._recent[name.removeprefix("recent ")] = read_kept(text)
            if browser["kept"]:
                self._restore(read_kept(browser["kept"]))
        except GameError as error:
            self._refuse(error, browser["kept"])
        finally:
            self._kept = self._now()

    def _refuse(self, error: GameError, text: str) -> None:
        """What cannot be read may still be wanted, and the next change will overwrite it."""
        shell = self.shell

        def body(canvas: Canvas) -> Any:
            save = partial(shell.download, "kept-study.txt", text.encode(errors="replace"), "text/plain")
            button = canvas.button(".pill.main", "rescue", save, canvas.t("kept-download"))
            return el("p", error.tell(canvas.t)), el(".buttons", button)

        shell.show(phrase("kept-refused"), body)

    def _lay_out(self, kept: Kept, then: Callable[[], None]) -> None:
        def settle() -> None:
            self.files.unsaved = kept.unsaved
            self.study.seating.viewpoint = ALL_CARDS if kept.all_cards else None
            self.study.seating.aids = frozenset(kept.aids)
            then()

        self.files.replace(loads(kept.study), settle)

    def _take_over(self, tab: str) -> None:
        self._continues = tab
        del self._recent[tab]
        self.router.go("play")

    def _restore(self, kept: Kept) -> None:
        def reopen() -> None:
            try:
                self.followed.recall(kept.hash)
                self.followed.recall(kept.table_link)
                if kept.draft:
                    self.editor.reopen(kept.draft)
                if kept.lesson:
                    self.learn.reopen(kept.lesson)
            finally:
                self.router.go(kept.page if kept.page in self.router.pages else "play")

        self._lay_out(kept, reopen)

    def recent(self, canvas: Canvas) -> list[Markup]:
        """A button for each study that another tab, perhaps a closed one, left unsaved."""

        def button(number: int, tab: str, kept: Kept) -> Markup:
            text = canvas.t("kept-continue", title=kept.title[:60], moves=kept.moves)
            carry_on = partial(self._lay_out, kept, partial(self._take_over, tab))
            return canvas.button(".pill", f"recent {number}", carry_on, glyph("undo"), text)

        return [button(number, *each) for number, each in enumerate(self._recent.items())]

    def update(self) -> None:
        """A step starts the wait again, since it puts no work at stake and another may well follow."""
        work, node = now = self._now()
        self._due = self._kept is not None and now != self._kept
        if self._kept and self._due and work == self._kept[0] and node is not self._timed_at:
            self._timers, self._timed_at = self._timers + 1, node

    def timer(self, canvas: Canvas) -> Markup | None:
        return canvas.after(DELAY, f"tick keep {self._timers}", self._keep) if self._due else None

    def _keep(self) -> None:
        study, t = self.study, catalogue(self.shell.language)
        self._kept, self._timers = self._now(), self._timers + 1
        kept = Kept(
            FORMAT,
            dumps(study),
            self.router.at,
            self.files.unsaved,
            self.study.seating.viewpoint == ALL_CARDS,
            sorted(self.study.seating.aids),
            self.followed.lesson_link,
            t.own(study.title) or t(f"{study.game.id}-title"),
            study.node.depth,
            self.learn.bookmark,
            self.editor.keep(),
            self.followed.table_link,
        )
        text, continues, self._continues = msgspec.json.encode(kept).decode(), self._continues, None
        self.shell.do({"keep": text, "unsaved": kept.unsaved, "continues": continues})
