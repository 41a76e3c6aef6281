"""One player's screen in a shared game. It is drawn from that seat's view, and offers only its moves."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from markupsafe import Markup
from msgspec.structs import replace

from pizzabattle.app.board.board import Board
from pizzabattle.app.board.page import BoardPage, DrawnPanel, ScorePanel
from pizzabattle.app.board.stepping import story
from pizzabattle.app.shell import Option, Shell
from pizzabattle.classroom.games.names import Names
from pizzabattle.classroom.games.shared import GameCopy, SharedGame
from pizzabattle.classroom.games.tables import Tables
from pizzabattle.engine.game import Move, View
from pizzabattle.i18n.text import catalogue, phrase
from pizzabattle.render.canvas import Canvas
from pizzabattle.render.markup import el, glyph, join, mark
from pizzabattle.render.scene import Scene
from pizzabattle.study.seating import Seating

PACE = 650
"""Milliseconds for each move that the screen has yet to show."""
MOST_BEHIND = 20
"""Moves. Past them, the screen jumps to the last."""


class SeatScreen(BoardPage):
    def __init__(self, shell: Shell, tables: Tables, shared: SharedGame, seat: int) -> None:
        self.tables, self.shared, self.seat = tables, shared, seat
        self.copy, self.names = GameCopy(shared), Names(tables.room)
        self.study = study = self.copy.study
        study.reseat(Seating(fixed=seat))
        panels = DrawnPanel("players", self._players), ScorePanel(study)
        super().__init__(Board(study, shell.runner), shell, panels, beside="inspector")
        self._absent: list[int] = []

    @property
    def is_current(self) -> bool:
        return self.study.node is self.copy.line[-1]

    def follow(self, shared: SharedGame) -> None:
        study, was_current, asked = self.study, self.is_current, self.shared.take_back
        if len(shared.moves) < len(self.shared.moves):
            self.board.playback.picks.clear()
            self.shell.tell(phrase("together-taken-back"))
        elif asked and asked.agreed[0] == self.seat and not shared.take_back:
            self.shell.tell(phrase("together-not-taken-back"))
        for gone in {*self.shared.people} - {*shared.people, self.seat}:
            self.shell.tell(phrase("together-stands-in", who=study.cast.names[gone]))
        self.shared = shared
        self.copy.follow(shared)
        if len(shared.moves) - study.node.depth > MOST_BEHIND:
            study.go_to(self.copy.line[-1])
        elif was_current:
            study.forward()
        while self._is_elsewhere():
            study.forward()
        study.seat_names = self.names.at(shared, catalogue(self.shell.language))
        self._absent = [at for at in self.tables.away(shared) if at != self.seat]

    def _is_elsewhere(self) -> bool:
        """Whether the next move is of another pair, and so need not be waited for."""
        game, now, following = self.study.game, self.study.state, self.study.node.next
        if following is None or following.seat is None:
            return False
        return game.on_turn(now, following.seat) != game.on_turn(now, self.seat)

    # What the player can do

    def _change(self, change: Callable[[SharedGame], SharedGame]) -> None:
        self.tables.change(self.shared.code, change)

    def _play(self, *moves: Move) -> None:
        self.board.playback.picks.clear()
        self.shared = self.tables.change(
            self.shared.code, lambda now: self.copy.played(now, self.seat, moves)
        )
        self.board.playback.followed_on.update(self.study.node.path()[::-1][: len(moves) - 1])

    @property
    def _back_to(self) -> int | None:
        """How many moves a take-back would leave. Against the computer, a tournament has none."""
        shared = self.shared
        if shared.scores or shared.take_back or (shared.round and len(shared.people) < 2):
            return None
        node = self.board.last_choice((self.seat,))
        return node.depth if node and self.is_current and self.seat in shared.people else None

    def _agree(self, moves: int) -> None:
        self._change(lambda now: now.agreeing(self.seat, moves))

    def _answer(self, moves: int) -> None:
        """Yes, if the question is still open."""
        self._change(lambda now: now.agreeing(self.seat, moves) if now.take_back else now)

    def _refuse(self) -> None:
        self.shared = replace(self.shared, take_back=None)
        self._change(lambda now: replace(now, take_back=None))

    def _ask_to_leave(self) -> None:
        visitor = self.shared.seats[self.seat].visitor
        leave = Option(
            "really leave", phrase("together-leave"), partial(self.tables.get_up, self.shared.code, visitor)
        )
        self.shell.confirm(phrase("together-leave"), phrase("together-leave-text"), leave)

    # Drawing

    def screen(self, canvas: Canvas, closing: Markup) -> Markup:
        decides = self.is_current and self.seat in self.study.to_move and self.seat in self.shared.people
        moves = self._back_to
        ask = None if moves is None else partial(self._agree, moves)
        back = canvas.button(".pill", "take back", ask, glyph("undo"), canvas.t("take-back"))
        waiting = el("p.thinking", el("i"), el("i"), el("i"), aria_hidden=True)
        table = self.draw(
            canvas,
            acting=(self.seat,) if decides else (),
            on_move=self._play,
            on_moves=self._play,
            stand_by=lambda scene, seat: waiting,
            tools=back,
            closing=closing,
            on_aid=None,
            on_unseen=None,
        )
        return join(
            table, [el(".table-question", *each, role="alert") for each in self._questions(canvas)][:1]
        )

    def stepping(self, scene: Scene[View]) -> Markup | None:
        leave = scene.canvas.button(".pill.quiet", "leave", self._ask_to_leave, scene.t("together-leave"))
        return None if self.shared.scores else el(".tools", leave)

    def timer(self, canvas: Canvas) -> Markup | None:
        key = f"tick follow {self.study.node.depth}"
        return None if self.is_current or canvas.covered else canvas.after(PACE, key, self.study.forward)

    def _questions(self, canvas: Canvas) -> Iterator[tuple[Any, ...]]:
        t, button, shared, names = canvas.t, canvas.button, self.shared, self.study.cast.names
        if shared.scores:
            return
        if self.seat not in shared.people:
            sit = partial(self.tables.hand_over, shared.code, [self.seat], computer=False)
            yield (
                el("p", t("together-replaced")),
                button(".pill.main", "sit again", sit, t("together-sit-again")),
            )
        if (asked := shared.take_back) and self.seat in asked.agreed:
            yield el("p", t("together-asked")), button(".pill", "no take back", self._refuse, t("cancel"))
        elif asked:
            agree = partial(self._answer, asked.moves)
            yield (
                el("p", t("together-asks", who=names[asked.agreed[0]])),
                button(".pill", "no take back", self._refuse, t("together-no")),
                button(".pill.main", f"agree {asked.moves}", agree, t("together-yes")),
            )
        for seat in (each for each in self._absent if each in self.study.to_move):
            stand_in = partial(self.tables.hand_over, shared.code, [seat])
            yield (
                el("p", t("together-absent", who=names[seat])),
                button(".pill.main", f"replace {seat}", stand_in, t("together-replace")),
            )

    def _players(self, scene: Scene[View]) -> Markup:
        def row(at: int) -> Markup:
            seat = self.shared.seats[at]
            helped = seat.visitor and seat.computer
            note = "helped" if helped else "away" if at in self._absent else "you" if at == self.seat else ""
            return el(
                "li",
                mark(at),
                el("b", scene.name(at)),
                el("span.soft", note and scene.t(f"together-is-{note}")),
            )

        return join(
            story(scene, self.board), el("ul.scroll.sitting", map(row, range(len(self.shared.seats))))
        )
