"""The win bar, which follows the stepping and never holds it up."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from markupsafe import Markup

from pizzabattle.ai.advice import Estimate
from pizzabattle.ai.tasks import Computation
from pizzabattle.analysis.stand_ins import in_the_dark
from pizzabattle.analysis.standing import Standing, played_from, standings
from pizzabattle.app.board.board import Board
from pizzabattle.app.job import WORKING
from pizzabattle.engine.game import Move, View
from pizzabattle.engine.secrets import ALL_CARDS, RECORDER
from pizzabattle.engine.tree import Node
from pizzabattle.render.canvas import Canvas
from pizzabattle.render.markup import el, mark
from pizzabattle.render.scene import Scene
from pizzabattle.render.what_if import chance

REST = 150
"""Milliseconds before any work starts, and between looks at it. A held key steps more often."""
REMEMBERED = 1000
"""Figures, so that stepping back costs nothing."""


class Question(NamedTuple):
    node: Node
    seat: int
    played: tuple[Move, ...]
    deals: int | None


class WinBar:
    """`deals` gives those of the advice beside it. A bar that is `optional` is off until it is asked for."""

    def __init__(
        self, board: Board, deals: Callable[[], int | None] = lambda: None, optional: bool = False
    ) -> None:
        self.board, self.study, self.deals, self.optional = board, board.study, deals, optional
        self._asked_for: Node | None = None
        """The start of the game in which it was turned on. The next game must not get its help unasked."""
        self._found: dict[Question, Standing] = {}
        self._work: tuple[Question, Computation[Standing | None]] | None = None
        self._failed: Question | None = None
        self._ticks = 0

    @property
    def on(self) -> bool:
        return not self.optional or self._asked_for is self.study.chapter.start

    @property
    def question(self) -> Question | None:
        """None if the screen shows no seat's knowledge that could be judged."""
        board, game, node = self.board, self.study.game, self.study.node
        seat, to_move = board.viewer, game.to_move(node.state)
        if seat not in board.seats:
            if to_move and seat != ALL_CARDS and game.has_secrets(node.state):
                return None
            seat = board.near if board.near in to_move or not to_move else to_move[0]
            seat = RECORDER if node.noted is not None and in_the_dark(game, node, seat) else seat
        if to_move and (board.forgetting or (seat != RECORDER and in_the_dark(game, node, seat))):
            return None
        return Question(node, seat, played_from(game, node, seat), self.deals())

    def settled(self, question: Question) -> Estimate | None:
        found = self._found.get(question)
        return found.win if found and found.settled else None

    def wait(self, question: Question) -> Estimate:
        """Work a figure out on the caller's own thread."""
        if not self.settled(question):
            for found in self._standings(question):
                self._keep(question, found)
        return self._found[question].win

    def draw(self, scene: Scene[View]) -> Markup | None:
        t, question = scene.t, self.question
        if not self.on:
            return None
        if not question:
            return el(".win-bar", el("span.soft", t("win-bar-nobody")))
        seat, duel, found = question.seat, len(self.board.seats) == 2, self._found.get(question)
        win = found.win.value if found else self._meanwhile(seat)
        words = scene.say("win-bar-of", seat), " ", el("b", chance(found.win) if found else "…")
        # In a duel each side keeps its end, so the bar does not flip when the view changes.
        first, share = (0, 1 - win) if duel and seat else (seat, win)
        bar = el("span.track", el(f"i.seat{first}", style=f"width:{share:.1%}"), duel and el("i.seat1.rest"))
        return el(
            ".win-bar",
            el("span", mark(seat), words),
            bar,
            title=scene.say("win-bar-basis", seat),
            cls={"pending": not self.settled(question)},
        )

    def switch(self, canvas: Canvas) -> Markup | None:
        if not self.optional:
            return None
        toggle = partial(setattr, self, "_asked_for", None if self.on else self.study.chapter.start)
        return canvas.button(".link.win-switch", "win bar", toggle, canvas.t("win-bar-switch", shown=self.on))

    def timer(self, canvas: Canvas) -> Markup | None:
        """Each step draws another timer in place of this one, so nothing is worked out on the way."""
        question = self.question if self.on else None
        if not question or self.settled(question) or question == self._failed:
            return None
        key = f"{WORKING} win {question.node.depth} {question.seat} {self._ticks}"
        return canvas.after(REST, key, partial(self._tick, question))

    def _meanwhile(self, seat: int) -> float:
        """Where the bar last stood, unless another person's knowledge put it there."""
        for question, found in reversed(self._found.items()):
            if question.seat == seat:
                return found.win.value
            if len(self.board.seats) == 2 and not self.board.sight.rivals:
                return 1 - found.win.value
        return 1 / len(self.board.seats)

    def _task(self, question: Question) -> Computation[Standing | None] | None:
        asked, task = self._work or (None, None)
        return task if task and asked == question and not task.cancelled else None

    def _tick(self, question: Question) -> None:
        self._ticks += 1
        if not (task := self._task(question)):
            if self._work:
                self._work[1].cancel()
            task = self.board.runner.start(
                self._standings(question), lambda: self.study.node is question.node
            )
            self._work = question, task
        task.poll()
        self._keep(question, task.latest)
        if task.error:
            self._failed = question
            raise task.error

    def _standings(self, question: Question) -> Iterator[Standing | None]:
        return standings(self.study.spec, *question)

    def _keep(self, question: Question, found: Standing | None) -> None:
        if found:
            self._found[question] = found
        if len(self._found) > REMEMBERED:
            del self._found[next(iter(self._found))]
