"""The score sheet for a game played with real cards. It is kept in the browser."""

from __future__ import annotations

from functools import partial
from typing import Annotated, Any, Literal

import msgspec
from markupsafe import Markup
from msgspec import Meta, Struct

from pizzabattle.core.canvas import Canvas, Values
from pizzabattle.core.errors import GameError
from pizzabattle.core.fields import entry
from pizzabattle.core.markup import el, glyph, mark
from pizzabattle.core.registry import part
from pizzabattle.core.text import catalogue, in_every_language, phrase, signed
from pizzabattle.ui.rule_card import show_rule
from pizzabattle.ui.visit import Visit

STORE = "score-pad"
MOST_ENTRIES = 400
_Seat = Literal[0, 1, 2, 3]


class Entry(Struct):
    """Words rather than cards, so that the sheet outlives a change of card set."""

    seat: _Seat
    words: dict[str, str]
    points: Annotated[int, Meta(ge=-100_000, le=100_000)]


class Pad(Struct):
    format: Literal[1]
    names: Annotated[list[Annotated[str, Meta(max_length=30)]], Meta(min_length=2, max_length=4)]
    entries: Annotated[list[Entry], Meta(max_length=MOST_ENTRIES)]


class ScorePadPage:
    """The game's `score_pad:Calculator` is a rulebook's calculator with `words`, `points` and `clear`."""

    def __init__(self, visit: Visit) -> None:
        self.visit, self.study = visit, visit.study
        self.pad = Pad(1, ["", ""], [])
        self._undo: list[Entry] | None = None
        self._made: tuple[Any, Any] = None, None
        self._stored = ""

    def _catch_up(self) -> None:
        """With what the browser holds, which another tab may have changed."""
        if (stored := self.visit.shell.stored.get(STORE, "")) != self._stored:
            self._stored, self._undo = stored, None
            try:
                self.pad = msgspec.json.decode(stored, type=Pad) if stored else self.pad
            except (msgspec.DecodeError, RecursionError, UnicodeError):
                self.visit.shell.tell(GameError(phrase("score-pad-unreadable")))

    @property
    def _calculator(self) -> Any:
        """For the cards and the rulings of the game on the table."""
        start = self.study.chapter.start
        if self._made[0] is not start:
            self._made = start, part(self.study.game, "score_pad:Calculator")(start.state)
        return self._made[1]

    def draw(self, canvas: Canvas) -> Markup:
        self._catch_up()
        t, seats = canvas.t, range(len(self.pad.names))
        if not part(self.study.game, "score_pad:Calculator"):
            return el(".score-pad", el("p", t("score-pad-none")))
        calculator = self._calculator
        credit = (
            canvas.button(
                ".pill.main",
                f"credit {seat}",
                partial(self._credit, seat),
                mark(seat),
                t("score-pad-credit", points=signed(calculator.points), name=self._name(seat)),
            )
            for seat in seats
        )
        baking = calculator.draw(canvas, partial(show_rule, self.visit.shell, self.study))
        counts = {count: t("score-pad-players", count=count) for count in (2, 4)}
        tools = (
            canvas.switch("pad players", t("players"), counts, len(seats), self._resize),
            self._undo is not None
            and canvas.button(
                ".pill", "pad undo", partial(self._change, self._undo), glyph("undo"), t("score-pad-undo")
            ),
            canvas.button(
                ".pill.quiet",
                "pad clear",
                partial(self._change, []) if self.pad.entries else None,
                t("score-pad-clear"),
            ),
        )
        columns = el(
            ".pad-columns",
            (self._column(canvas, seat) for seat in seats),
            canvas.on_change("pad names", self._rename),
        )
        return el(
            ".score-pad",
            el("header", el("h2", t("score-pad")), el("p.soft", t("score-pad-text"))),
            el("section", baking, el(".buttons", credit)),
            el("section", columns, el(".buttons", tools)),
        )

    def _name(self, seat: int) -> str:
        return self.pad.names[seat] or catalogue(self.visit.shell.language)(
            "score-pad-player", number=seat + 1
        )

    def _column(self, canvas: Canvas, seat: int) -> Markup:
        t, entries = canvas.t, self.pad.entries

        def row(at: int, each: Entry) -> Markup:
            strike = partial(self._change, entries[:at] + entries[at + 1 :])
            label = t("score-pad-strike", entry=t.own(each.words))
            remove = canvas.button(
                ".close", f"strike {at}", strike, glyph("close"), aria_label=label, title=label
            )
            return el("li", el("span", t.own(each.words)), el("b", signed(each.points)), remove)

        totals = [sum(each.points for each in entries if each.seat == s) for s in range(len(self.pad.names))]
        leads = (
            bool(entries)
            and totals[seat] == max(totals)
            and el("small", t("score-pad-leads", alone=totals.count(max(totals)) == 1))
        )
        name = entry(
            t("score-pad-player", number=seat + 1),
            f"name {seat}",
            self.pad.names[seat],
            maxlength=30,
            placeholder=t("score-pad-name"),
        )
        total = el(
            "p.pad-total", mark(seat), el("b", t("points", count=totals[seat])), leads, aria_live="polite"
        )
        return el(
            "div",
            name,
            total,
            el("ol", (row(at, each) for at, each in enumerate(entries) if each.seat == seat)),
        )

    def _credit(self, seat: Any) -> None:
        if len(self.pad.entries) >= MOST_ENTRIES:
            raise GameError(phrase("score-pad-full", most=MOST_ENTRIES))
        calculator = self._calculator
        words = in_every_language(calculator.words)
        self._change([*self.pad.entries, Entry(seat, words, calculator.points)])
        calculator.clear()

    def _change(self, entries: list[Entry]) -> None:
        self._undo, self.pad.entries = self.pad.entries, entries
        self._keep()

    def _rename(self, values: Values) -> None:
        self.pad.names = [values.get(f"name {seat}", "").strip()[:30] for seat in range(len(self.pad.names))]
        self._keep()

    def _resize(self, count: int) -> None:
        """Entries of the seats that go are kept, and come back with them."""
        self.pad.names = [*self.pad.names, "", ""][:count]
        self._keep()

    def _keep(self) -> None:
        self._stored = msgspec.json.encode(self.pad).decode()
        self.visit.shell.store(STORE, self._stored)
