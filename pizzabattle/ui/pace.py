"""The moves that play themselves, slowly enough to watch: computers', forced ones, and a replay."""

from __future__ import annotations

from concurrent.futures import Future, wait
from threading import Thread
from typing import TYPE_CHECKING, Any

from markupsafe import Markup

from pizzabattle.analysis.giving_way import step_back
from pizzabattle.core.canvas import Canvas
from pizzabattle.core.errors import GameError
from pizzabattle.core.text import phrase
from pizzabattle.core.tree import Node

if TYPE_CHECKING:
    from pizzabattle.ui.sitting import Sitting

SPEEDS = {"slow": 1600, "steady": 800, "fast": 120}
"""Milliseconds a move."""


class Pace:
    def __init__(self, sitting: Sitting) -> None:
        self.sitting, self.study = sitting, sitting.study
        self.speed = "steady"
        self.replaying = False
        self._running_at: Node | None = None
        self._stopped_at: Node | None = None
        self._thought: tuple[Node, Future[Any]] | None = None
        self._ticks = 0

    @property
    def running(self) -> bool:
        """The game goes on from here. It stands still while someone looks back through it."""
        node = self.study.node
        return node is self._running_at or not (node.children or node is self._stopped_at)

    def run(self) -> None:
        with self.study.changing():
            self._running_at, self._stopped_at, self.replaying = self.study.node, None, False

    def stop(self) -> None:
        with self.study.changing():
            self._running_at, self._stopped_at, self.replaying = None, self.study.node, False

    def step_to(self, node: Node) -> None:
        self._running_at, self.replaying = None, False
        self.study.go_to(node)

    def replay(self) -> None:
        """Step forward through the line, from the start if this is its end."""
        with self.study.changing():
            self.step_to(self.study.node if self.study.node.next else self.study.chapter.start)
            self.replaying = True

    @property
    def moving(self) -> bool:
        return (self.replaying and self.study.node.next is not None) or self._due() is not None

    def _due(self) -> int | None:
        """The seat whose move will play itself next."""
        if not self.running:
            return None
        study, game = self.study, self.study.game
        # The seat that moved last goes on first, so that each turn can be followed to its end.
        for seat in sorted(study.to_move, key=lambda seat: seat != study.node.seat):
            if game.forced(study.state, seat):
                return seat
            if self.sitting.computer(seat) and not game.artist.held_up(game.view(study.state, seat), seat):
                return seat
        return None

    def timer(self, canvas: Canvas) -> Markup | None:
        if not self.moving:
            return None
        thinking = self._thought is not None and self._thought[0] is self.study.node
        key = f"tick {self.study.node.serial} {self._ticks}"
        return canvas.after(100 if thinking else SPEEDS[self.speed], key, self._tick)

    def _tick(self) -> None:
        self._ticks += 1
        with self.study.changing():
            if self.replaying:
                self.study.forward()
                self.replaying = self.study.node.next is not None
            elif (seat := self._due()) is not None:
                self._move(seat)

    def _move(self, seat: int) -> None:
        try:
            if move := self.study.game.forced(self.study.state, seat) or self._think(seat):
                self.study.play(move)
                self.run()
        except Exception as error:
            # A user's own function may fail in any way; the game waits rather than failing again.
            self.stop()
            fault = (
                error.causes if isinstance(error, GameError) else (phrase("error-raised", fault=repr(error)),)
            )
            raise GameError(phrase("error-computer"), *fault) from error

    def _think(self, seat: int) -> Any:
        """The computer's move, or None while it is still thinking, off the click path."""
        node, player = self.study.node, self.sitting.computer(seat)
        assert player
        if self._thought is None or self._thought[0] is not node:
            answer: Future[Any] = Future()

            def think() -> None:
                step_back()
                try:
                    answer.set_result(self.study.ask(player, node, seat))
                except Exception as error:
                    answer.set_exception(error)

            self._thought = node, answer
            Thread(target=think, daemon=True).start()
        thought = self._thought[1]
        if not wait([thought], timeout=0.05).done:
            return None
        self._thought = None
        return thought.result()
