"""A lesson on the real table, with the coach beside it."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import Any

from markupsafe import Markup

from pizzabattle.app.board.autoplay import SPEEDS
from pizzabattle.app.board.rule_card import show_rule
from pizzabattle.app.learn.coach import Coach
from pizzabattle.app.learn.phone_tabs import PhoneTabs
from pizzabattle.app.shell import Shell
from pizzabattle.engine.game import View
from pizzabattle.engine.story import Cast
from pizzabattle.render.canvas import Canvas
from pizzabattle.render.markup import el, seat_colours
from pizzabattle.render.scene import Scene
from pizzabattle.teaching.attempt import Attempt
from pizzabattle.teaching.notes import setting_at


class LessonTable:
    def __init__(
        self,
        attempt: Attempt,
        shell: Shell,
        leave: Callable[[], None],
        finish: Callable[[], None],
        page: str = "learn",
    ) -> None:
        self.attempt, self.shell = attempt, shell
        self.coach = Coach(attempt, shell.drafts, leave, finish, page)
        self._picks: dict[int, Any] = {}
        self._phone_tabs = PhoneTabs()
        self._place: object = None
        self._ticks = 0

    def update(self) -> None:
        # Other widgets may show this study, and must keep to the learner's cards.
        self.attempt.study.look(self.attempt.seat)
        if (place := (self.attempt.study.node, self.attempt.tries)) != self._place:
            self._place, self._picks, self._phone_tabs = place, {}, PhoneTabs()

    def draw(self, canvas: Canvas) -> Markup:
        attempt, scene = self.attempt, self._scene(canvas)
        board = self._phone_tabs.draw(attempt.spec, scene, playing=attempt.step.by_moves)
        timer = attempt.moving and canvas.after(SPEEDS["steady"], f"tick lesson {self._ticks}", self._tick)
        classes = {"watching": not attempt.step.by_moves or attempt.mark or attempt.arriving}
        parts = self.coach.draw(scene), board, timer
        return el(".lesson", parts, cls=classes, style=seat_colours(scene.game.seats(scene.view)))

    def _scene(self, canvas: Canvas) -> Scene[View]:
        attempt, seat = self.attempt, self.attempt.seat
        study, game = attempt.study, attempt.game
        return Scene.of(
            canvas,
            game,
            study.node,
            seat,
            cast=Cast.around(study.cast.names, seat),
            near=seat,
            acting=(seat,) if attempt.deciding else (),
            picks=self._picks,
            on_move=attempt.play,
            on_rule=partial(show_rule, self.shell, study),
            lit=attempt.lit,
            untaught=attempt.untaught,
            aids=setting_at(attempt.spec, study.node).aids,
        )

    def _tick(self) -> None:
        self._ticks += 1
        self.attempt.tick()
