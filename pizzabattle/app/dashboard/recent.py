"""The studies that other tabs, perhaps closed ones, left unsaved. Only the user takes one away."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from time import time
from typing import Any
from zlib import crc32

from markupsafe import Markup
from msgspec import Struct

from pizzabattle.app.dashboard.kept import Kept, read_kept
from pizzabattle.app.files import Discarded, Files
from pizzabattle.app.storage import decoded
from pizzabattle.engine.errors import GameError
from pizzabattle.i18n.text import Catalogue, phrase
from pizzabattle.render.canvas import Canvas
from pizzabattle.render.markup import el, glyph
from pizzabattle.study.seating import PERSON

AT_A_GLANCE = 3


class Recent:
    def __init__(self, files: Files, lay_out: Callable[[Kept, Callable[[], None]], object]) -> None:
        self.files, self.shell, self._lay_out = files, files.shell, lay_out
        self._texts: dict[str, str] = {}
        """By tab, the newest first."""

    def meet(self, own: str) -> None:
        """A duplicated tab finds its `own` study among the others."""
        storage = self.shell.storage
        left = {tab: slot.text.partition(" ") for tab, slot in storage.slots("", str, "left").items()}
        newest_first = sorted(left, key=lambda tab: left[tab][0], reverse=True)
        self._texts = {
            tab: left[tab][2] for tab in newest_first if tab != storage.tab and left[tab][2] != own
        }

    def leave(self, tab: str, text: str) -> None:
        """Offer a study to other tabs, or with no text stop doing so. The time goes before it."""
        self.shell.storage.slot(tab, str, "left").put(text and f"{time() * 1000:.0f} {text}")

    def set_aside(self, text: str, error: GameError) -> None:
        """This tab's own study cannot be read, and the next change would write over it."""
        tab = f"unread-{crc32(text.encode()):x}"
        self._texts[tab] = text
        self.leave(tab, text)
        self._refuse(tab, error)

    def _refuse(self, tab: str, error: GameError) -> None:
        text = self._texts[tab]

        def save() -> None:
            self.shell.download("kept-study.txt", text.encode(), "text/plain")

        def body(canvas: Canvas) -> Any:
            button = canvas.button(".pill.main", "rescue", save, canvas.t("kept-download"))
            return el("p", error.tell(canvas.t)), el(".buttons", button)

        self.shell.show(phrase("kept-refused"), body)

    def _take_away(self, tab: str) -> None:
        del self._texts[tab]
        self.leave(tab, "")

    def _carry_on(self, tab: str) -> None:
        try:
            self._lay_out(read_kept(self._texts[tab]), partial(self._take_away, tab))
        except GameError as error:
            self._refuse(tab, error)

    def _discard(self, tab: str, kept: Kept) -> None:
        self.files.discard(Discarded(kept.study, kept.title, kept.moves))
        self._take_away(tab)
        if not self._texts:
            self.shell.close()

    def draw(self, canvas: Canvas, page: str) -> Any:
        """The first screen offers them all, and another page those that were left on it."""
        tabs = [tab for tab, text in self._texts.items() if page == "home" or page == _page_of(text)]
        title = phrase("kept-all", count=len(self._texts))
        show = partial(self.shell.show, title, self._list)
        more = len(tabs) > AT_A_GLANCE and canvas.button(
            ".pill.quiet", "all recent", show, canvas.t.say(title)
        )
        heading = bool(tabs) and el("h3.recent-title", canvas.t("kept-continue"))
        return heading, self._rows(canvas, tabs[:AT_A_GLANCE]), more

    def _list(self, canvas: Canvas) -> Markup:
        return el(".studies", self._rows(canvas, list(self._texts)))

    def _rows(self, canvas: Canvas, tabs: list[str]) -> Iterator[Markup]:
        t, seen = canvas.t, Counter[tuple[str, str]]()
        for number, tab in enumerate(tabs):
            key, carry_on = f"recent {number}", partial(self._carry_on, tab)
            try:
                kept = read_kept(self._texts[tab])
            except GameError:
                yield el(".study", canvas.button(".pill.quiet", key, carry_on, t("kept-unread")))
                continue
            name, detail = words = _described(kept, t)
            seen[words] += 1
            name += f" ({seen[words]})" if seen[words] > 1 else ""
            label, discard = t("kept-discard", name=name, detail=detail), partial(self._discard, tab, kept)
            yield el(
                ".study",
                canvas.button(
                    ".pill", key, carry_on, glyph("undo"), el("span", name, " ", el("small", detail))
                ),
                canvas.button(
                    ".close", f"discard {number}", discard, glyph("close"), aria_label=label, title=label
                ),
            )


def _page_of(text: str) -> str | None:
    kept = decoded(text, Kept)
    return kept.page if kept else None


class _Glance(Struct):
    """What a study file says of itself without being replayed."""

    title: Any = None
    seed: int = 0
    seats: list[str] = []
    championship: Any = None


def _described(kept: Kept, t: Catalogue) -> tuple[str, str]:
    """Its name, and what else tells it from the others."""
    study = decoded(kept.study, _Glance) or _Glance()
    people = study.seats.count(PERSON)
    kinds = {
        "walkthrough": kept.page == "teach",
        "analysis": kept.page in ("analyse", "editor"),
        "championship": study.championship,
        "computers": study.seats and not people,
        "computer": people < len(study.seats),
    }
    kind, title = t("kept-kind", kind=next((k for k in kinds if kinds[k]), "game")), kept.title[:60]
    name, other = (title, kind) if study.title else (kind, title)
    return name, t("kept-detail", about=other, moves=kept.moves, seed=str(study.seed)[:20])
