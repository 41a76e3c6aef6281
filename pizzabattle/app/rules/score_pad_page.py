"""The score sheet for a game or a championship played with real cards. It is kept in the browser."""

from __future__ import annotations

from functools import partial
from typing import Annotated, Any, Literal

from markupsafe import Markup
from msgspec import Meta, Struct
from msgspec.structs import replace

from pizzabattle.app.board.rule_card import show_rule
from pizzabattle.app.play.championship import standings_table, verdict
from pizzabattle.app.router import Page
from pizzabattle.app.shell import Shell
from pizzabattle.engine.errors import GameError
from pizzabattle.engine.story import Cast
from pizzabattle.engine.tree import Node
from pizzabattle.i18n.text import Phrase, Term, capital, catalogue, in_every_language, phrase, signed
from pizzabattle.render.canvas import Canvas, Values
from pizzabattle.render.fields import entry
from pizzabattle.render.markup import el, glyph, mark
from pizzabattle.spec.rulebook import PadCalculator
from pizzabattle.study.championship import GAMES, Standings, tally
from pizzabattle.study.study import Study

MOST_ENTRIES = 400
MOST_GAMES = 20
_Seat = Literal[0, 1, 2, 3]
_Name = Annotated[str, Meta(max_length=30)]


class Entry(Struct):
    """Words rather than cards, so that the sheet outlives a change of card set."""

    seat: _Seat
    words: dict[str, str]
    points: Annotated[int, Meta(ge=-100_000, le=100_000)]


_Entries = Annotated[list[Entry], Meta(max_length=MOST_ENTRIES)]


class Pad(Struct):
    format: Literal[1]
    names: Annotated[list[_Name], Meta(min_length=2, max_length=4)]
    entries: _Entries
    """Of the game that is being played."""
    away: list[_Name] = []
    """The names of the seats that have gone. Like their entries, they come back with them."""
    games: Annotated[list[_Entries], Meta(max_length=MOST_GAMES)] = []
    """The finished games of the championship, and then its play-offs."""

    def totals(self, entries: list[Entry]) -> tuple[int, ...]:
        return tuple(sum(each.points for each in entries if each.seat == s) for s in range(len(self.names)))

    @property
    def standings(self) -> Standings:
        return tally([self.totals(game) for game in self.games], len(self.names))


class ScorePadPage(Page):
    def __init__(self, study: Study, shell: Shell) -> None:
        self.study, self.shell = study, shell
        self.pad = Pad(1, ["", ""], [])
        self._calculator: PadCalculator | None = None
        """For the cards and the rulings of the game on the table."""
        self._made_for: Node | None = None
        self._slot, self._stored = shell.storage.slot("score-pad", Pad), ""
        self._correcting: int | None = None
        """The finished game that is on the sheet, in place of the one that is being played."""

    def _catch_up(self) -> None:
        """With what the browser holds, which another tab may have changed."""
        slot = self._slot
        if slot.text != self._stored:
            self._stored, self.pad = slot.text, slot.get() or Pad(1, ["", ""], [])
            if slot.unreadable:
                self.shell.tell(GameError(phrase("stored-newer" if slot.newer else "score-pad-unreadable")))
        if self._correcting not in range(len(self.pad.games)):
            self._correcting = None

    @property
    def _sheet(self) -> list[Entry]:
        return self.pad.entries if self._correcting is None else self.pad.games[self._correcting]

    def update(self) -> None:
        self._catch_up()
        start, load = self.study.chapter.start, self.study.spec.load_score_pad
        if self._made_for is not start:
            self._made_for, self._calculator = start, load()(start.state) if load else None
        self.shell.storage.follow("pad calculator", self._calculator)

    def draw(self, canvas: Canvas) -> Markup:
        t, seats, calculator = canvas.t, range(len(self.pad.names)), self._calculator
        if calculator is None:
            return el(".score-pad", el("p", t("score-pad-none")))
        table = self.pad.standings
        playing = table.winner is None or bool(self.pad.entries) or self._correcting is not None
        game = _game(len(self.pad.games) if self._correcting is None else self._correcting)
        credit = (
            canvas.button(
                ".pill.main",
                f"credit {seat}",
                partial(self._credit, calculator, seat),
                mark(seat),
                t("score-pad-credit", points=signed(calculator.points), name=self._name(seat)),
            )
            for seat in seats
        )
        baking = calculator.draw(canvas, partial(show_rule, self.shell, self.study))
        counts = {count: t("score-pad-players", count=count) for count in (2, 4)}
        tools = (
            canvas.switch("pad players", t("players"), counts, len(seats), self._resize),
            self._slot.can_undo
            and canvas.button(".pill", "pad undo", self._undo, glyph("undo"), t("score-pad-undo")),
            canvas.button(
                ".pill.quiet",
                "pad clear",
                partial(self._change, [], []) if self.pad.entries or self.pad.games else None,
                t("score-pad-clear"),
            ),
        )
        columns = el(
            ".pad-columns",
            (self._column(canvas, seat) for seat in seats),
            canvas.as_typed("pad names", self._rename),
        )
        return el(
            ".score-pad",
            el("header", el("h2", t("page-score-pad")), el("p.soft", t("score-pad-text"))),
            playing and el("section", baking, el(".buttons", credit)),
            el(
                "section",
                playing and (el("h3", capital(t.say(game))), columns),
                self._championship(canvas, table),
                el(".buttons", tools),
            ),
            cls={"decided": not playing},
        )

    def _championship(self, canvas: Canvas, table: Standings) -> Markup:
        t, entries, games = canvas.t, self.pad.entries, self.pad.games
        correct = (
            canvas.button(
                ".pill.quiet",
                f"pad correct {at}",
                partial(setattr, self, "_correcting", at),
                t("score-pad-correct", game=_game(at)),
            )
            for at in range(len(games))
        )
        finish = table.winner is None and canvas.button(
            ".pill",
            "pad finish",
            self._finish if entries else None,
            glyph("flag"),
            t("score-pad-finish", game=_game(len(games))),
        )
        leave = partial(setattr, self, "_correcting", None)
        done = canvas.button(".pill.main", "pad corrected", leave, glyph("tick"), t("score-pad-corrected"))
        buttons = el(".buttons", (correct, finish) if self._correcting is None else done)
        if not games:
            return el(".standings", buttons, el("p.soft", t("score-pad-championship")))
        cast = Cast(tuple(Term(str(seat), name=self._name(seat)) for seat in range(len(self.pad.names))))
        starters = cast.names[len(games) % 2 :: 2]
        return el(
            ".standings",
            buttons,
            el("h3", t("championship")),
            el(".pad-table", standings_table(t, table, cast.names), tabindex=0),
            el("div", verdict(t, table, cast), aria_live="polite"),
            table.winner is None and el("p.soft", t("score-pad-starts", names=starters, count=len(starters))),
        )

    def _name(self, seat: int) -> str:
        return self.pad.names[seat] or catalogue(self.shell.language)("score-pad-player", number=seat + 1)

    def _column(self, canvas: Canvas, seat: int) -> Markup:
        t, entries = canvas.t, self._sheet

        def row(at: int, each: Entry) -> Markup:
            strike = partial(self._write, entries[:at] + entries[at + 1 :])
            label = t("score-pad-strike", entry=t.own(each.words))
            remove = canvas.button(
                ".close", f"strike {at}", strike, glyph("close"), aria_label=label, title=label
            )
            return el("li", el("span", t.own(each.words)), el("b", signed(each.points)), remove)

        totals = self.pad.totals(entries)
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

    def _credit(self, calculator: PadCalculator, seat: Any) -> None:
        if len(self._sheet) >= MOST_ENTRIES:
            raise GameError(phrase("score-pad-full", most=MOST_ENTRIES))
        words = in_every_language(calculator.words)
        self._write([*self._sheet, Entry(seat, words, calculator.points)])
        calculator.clear()

    def _finish(self) -> None:
        if len(self.pad.games) >= MOST_GAMES:
            raise GameError(phrase("score-pad-most-games", most=MOST_GAMES))
        self._change([], [*self.pad.games, self.pad.entries])

    def _write(self, sheet: list[Entry]) -> None:
        if self._correcting is None:
            self._change(sheet, self.pad.games)
        else:
            games = [sheet if at == self._correcting else game for at, game in enumerate(self.pad.games)]
            self._change(self.pad.entries, games)

    def _change(self, entries: list[Entry], games: list[list[Entry]]) -> None:
        self._slot.change(replace(self.pad, entries=entries, games=games))

    def _undo(self) -> None:
        """The entries and the games go back a step, and the players stay as they are."""
        self._slot.undo()
        was = self._slot.get()
        self._put(entries=was.entries if was else [], games=was.games if was else [])

    def _rename(self, values: Values) -> None:
        self._put(names=[values.get(f"name {n}", old).strip()[:30] for n, old in enumerate(self.pad.names)])

    def _resize(self, count: int) -> None:
        names = [*self.pad.names, *self.pad.away, "", ""][:4]
        self._put(names=names[:count], away=names[count:])

    def _put(self, **changes: Any) -> None:
        self._slot.put(replace(self.pad, **changes))


def _game(played: int) -> Phrase:
    """The name of the game that follows so many."""
    playoff = played >= GAMES
    return phrase("score-pad-game", playoff=playoff, number=played + 1 - GAMES * playoff)
