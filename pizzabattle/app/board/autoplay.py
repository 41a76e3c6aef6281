"""The moves that play themselves, slowly enough to watch: computers', forced ones, and a replay."""

from __future__ import annotations

from collections.abc import Callable, Iterator

from markupsafe import Markup

from pizzabattle.ai.tasks import Runner
from pizzabattle.engine.errors import GameError
from pizzabattle.engine.game import Move, Player
from pizzabattle.engine.tree import Node
from pizzabattle.i18n.text import phrase
from pizzabattle.render.canvas import Canvas
from pizzabattle.study.study import Study
from pizzabattle.study.table import Playback

SPEEDS = {"slow": 1600, "steady": 800, "fast": 120}
"""Milliseconds a move."""


class Autoplay:
    def __init__(
        self,
        study: Study,
        runner: Runner,
        playback: Callable[[], Playback],
        computer: Callable[[int], str | Player | None],
    ) -> None:
        self.study, self.runner, self._playback, self._computer = study, runner, playback, computer
        self._ticks = 0

    @property
    def playback(self) -> Playback:
        return self._playback()

    @property
    def running(self) -> bool:
        """The game goes on from here. It stands still while someone looks back through it."""
        node = self.study.node
        played_on = node.children and not (node.children[0].is_supposition or node.shut)
        return node is self.playback.running_at or not (played_on or node is self.playback.stopped_at)

    def run(self) -> None:
        self._set(running_at=self.study.node, stopped_at=None)

    def stop(self) -> None:
        self._set(running_at=None, stopped_at=self.study.node)

    def wait(self) -> None:
        """A game that has just been opened waits, so that its owner can see where it stands."""
        if self.moving:
            self.stop()

    def step_to(self, node: Node) -> None:
        with self.study.changing():
            self._set(running_at=None, stopped_at=self.playback.stopped_at)
            self.study.go_to(node)

    def _set(self, running_at: Node | None, stopped_at: Node | None) -> None:
        with self.study.changing():
            playback = self.playback
            playback.running_at, playback.stopped_at, playback.replaying = running_at, stopped_at, False

    def replay(self) -> None:
        """Step forward through the line, from the start if this is its end."""
        with self.study.changing():
            self.step_to(self.study.node if self.study.node.next else self.study.chapter.start)
            self.playback.replaying = True

    @property
    def moving(self) -> bool:
        return (self.playback.replaying and self.study.node.next is not None) or self._due() is not None

    def _due(self) -> int | None:
        return self.study.due(self._computer) if self.running else None

    def timer(self, canvas: Canvas) -> Markup | None:
        """The game waits under a dialog, which may well be about the move that is on the table."""
        if canvas.covered or not self.moving:
            return None
        thinking = self.playback.thinking is not None and self.playback.thinking[0] is self.study.node
        key = f"tick {self.study.node.serial} {self._ticks}"
        return canvas.after(100 if thinking else SPEEDS[self.playback.speed], key, self._tick)

    def _tick(self) -> None:
        self._ticks += 1
        with self.study.changing():
            if self.playback.replaying:
                self.study.forward()
                self.playback.replaying = self.study.node.next is not None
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

    def _think(self, seat: int) -> Move | None:
        """The computer's move, or None while it is still thinking, off the click path."""
        study, playback, node, player = self.study, self.playback, self.study.node, self._computer(seat)
        assert player

        def think() -> Iterator[Move | None]:
            yield (yield from study.asking(player, node, seat))

        task = playback.thinking[1] if playback.thinking and playback.thinking[0] is node else None
        # A task that lapsed while the page was away may have found its move all the same.
        if task is None or (task.cancelled and not task.latest):
            task = self.runner.start(think(), lambda: study.node is node, urgent=True)
            playback.thinking = node, task
        task.poll(wait=0.05)
        move, error = task.latest, task.error
        if move or error:
            playback.thinking = None
        if error:
            raise error
        return move
