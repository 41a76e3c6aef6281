"""A championship on the page: the standings, and the way to the next game."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from markupsafe import Markup

from pizzabattle.app.board.board import Board
from pizzabattle.app.board.rule_card import rule_text, source_tag
from pizzabattle.app.shell import Shell
from pizzabattle.engine.errors import GameError
from pizzabattle.engine.story import Cast
from pizzabattle.i18n.text import Catalogue, capital, phrase
from pizzabattle.render.canvas import Canvas
from pizzabattle.render.markup import el, mark
from pizzabattle.study.championship import GAMES, KEY, Standings, dealt, is_championship, next_game, standings


class Championship:
    def __init__(self, board: Board, shell: Shell) -> None:
        self.board, self.shell, self.study = board, shell, board.study

    def _standings(self) -> Standings | None:
        """None too if an edit of the chapters has broken the championship: its games still open."""
        try:
            return standings(self.study) if is_championship(self.study) else None
        except GameError:
            return None

    @property
    def _cast(self) -> Cast:
        """The championship's players, though the table may show a chapter that has others."""
        study = self.study
        seats = study.game.seats(study.chapters[0].start.state)
        same = seats == study.game.seats(study.state)
        return self.board.cast if same else Cast.named(seats, study.document.seat_names)

    def summary(self, canvas: Canvas) -> Markup | None:
        """For the score sheet."""
        if (table := self._standings()) is None:
            return None
        cast = self._cast
        return el(
            ".standings",
            el("h3", canvas.t("championship")),
            standings_table(canvas.t, table, cast.names),
            verdict(canvas.t, table, cast),
        )

    def closing(self, canvas: Canvas) -> Markup | None:
        """For the end of a game."""
        if (table := self._standings()) is None:
            return None
        text = canvas.t("championship-standings", decided=table.winner is not None)
        return canvas.button(
            ".pill.main", "standings", lambda: self.shell.show(phrase("championship"), self._dialog), text
        )

    def _dialog(self, canvas: Canvas) -> Any:
        t, table = canvas.t, standings(self.study)
        played = len(table.games + table.play_offs)
        games, cast = dealt(self.study), self._cast

        def carry_on() -> None:
            if played == len(games):
                next_game(self.study)
            else:
                self.study.go_to(games[played].start.main_line()[-1])
            self.shell.close()

        text = t("championship-next", number=played + 1, playoff=played >= GAMES)
        onward = table.winner is None and el(
            ".buttons", canvas.button(".pill.main", "next game", carry_on, text)
        )
        ours = el("p.rule", source_tag(True, t), " ", t("championship-ours"))
        how = rule_text(self.study.game, KEY, t) if KEY in self.study.game.rules else ours
        rule = el("details", el("summary", t("championship-how")), how)
        return el(".standings", standings_table(t, table, cast.names), verdict(t, table, cast)), onward, rule


def standings_table(t: Catalogue, table: Standings, names: Sequence[str]) -> Markup:
    def figure(points: Sequence[int] | None, seat: int) -> Markup:
        return el("td", str(points[seat]).replace("-", "−") if points else "–")

    games = [*table.games, *[None] * (GAMES - len(table.games))]
    heads = [t("championship-game", number=n + 1) for n in range(GAMES)] + [t("championship-total")]
    heads += [t("championship-play-off", number=n + 1) for n in range(len(table.play_offs))]
    rows = (
        el(
            "tr",
            el("th", mark(seat), " ", t.word(names[seat]), scope="row"),
            (figure(points, seat) for points in (*games, table.totals, *table.play_offs)),
        )
        for seat in sorted(
            range(len(names)), key=lambda seat: (seat not in table.leaders, -table.totals[seat])
        )
    )
    head = el("tr", el("td"), (el("th", each, scope="col") for each in heads))
    return el("table", el("thead", head), el("tbody", rows))


def verdict(t: Catalogue, table: Standings, cast: Cast) -> Markup:
    if table.winner is not None:
        return el("p.champion", capital(t("championship-won", **cast.about(table.winner))))
    if len(table.games) < GAMES:
        return el("p", t("championship-left", count=GAMES - len(table.games)))
    return el("p", t("championship-tied", leaders=[cast.names[seat] for seat in table.leaders]))
