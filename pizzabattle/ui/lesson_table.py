"""A lesson on the real table, with the coach beside it."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import Any

from markupsafe import Markup

from pizzabattle.core.canvas import Canvas
from pizzabattle.core.markup import el, seat_colours
from pizzabattle.core.scene import Scene
from pizzabattle.core.story import Cast
from pizzabattle.core.text import Term
from pizzabattle.teaching.notes import aids_at
from pizzabattle.teaching.taking import Taking
from pizzabattle.ui.coach import Coach
from pizzabattle.ui.fronts import Fronts
from pizzabattle.ui.pace import SPEEDS
from pizzabattle.ui.rule_card import show_rule
from pizzabattle.ui.shell import Shell


class LessonTable:
    def __init__(
        self, taking: Taking, shell: Shell, leave: Callable[[], None], finish: Callable[[], None]
    ) -> None:
        self.taking, self.shell = taking, shell
        self.coach = Coach(taking, leave, finish)
        self._drafts: dict[int, Any] = {}
        self._fronts = Fronts()
        self._place: object = None
        self._ticks = 0

    def draw(self, canvas: Canvas) -> Markup:
        taking = self.taking
        if (place := (taking.study.node, taking.tries)) != self._place:
            self._place, self._drafts, self._fronts = place, {}, Fronts()
        scene = self._scene(canvas)
        board = self._fronts.draw(scene, playing=bool(taking.step.solution))
        timer = taking.moving and canvas.after(SPEEDS["steady"], f"tick lesson {self._ticks}", self._tick)
        classes = {"watching": not taking.step.solution or taking.mark or taking.arriving}
        parts = self.coach.draw(scene), board, timer
        return el(".lesson", parts, cls=classes, style=seat_colours(scene.game.seats(scene.view)))

    def _scene(self, canvas: Canvas) -> Scene[Any]:
        taking, seat = self.taking, self.taking.seat
        names = list(taking.game.seats(taking.study.state))
        if len(names) == 2:
            names = [Term("rival", "seat-rival")] * 2
        names[seat] = Term("you", "seat-you")
        scene = Scene.of(canvas, taking.game, taking.study.node, seat, cast=Cast(tuple(names), seat))
        scene.near, scene.acting, scene.drafts = seat, (seat,) if taking.deciding else (), self._drafts
        scene.on_move, scene.on_rule = taking.play, partial(show_rule, self.shell, taking.study)
        scene.lit, scene.untaught = taking.lit, taking.untaught
        scene.aids = aids_at(taking.game, taking.study.node)
        return scene

    def _tick(self) -> None:
        self._ticks += 1
        self.taking.tick()
