"""A game's timeline, on the real line through a board's position."""

from __future__ import annotations

from functools import cache

from markupsafe import Markup

from pizzabattle.analysis.supposing import last_real, real_end
from pizzabattle.app.board.board import Board
from pizzabattle.engine.game import View
from pizzabattle.render.markup import el
from pizzabattle.render.scene import Scene
from pizzabattle.spec.extras import Stretch, Timeline


class TimelinePanel:
    def __init__(self, board: Board) -> None:
        self.board = board
        self._timelines = cache(lambda spec: spec.load_timeline and spec.load_timeline())

    def draw(self, scene: Scene[View]) -> Markup:
        timeline: Timeline[View] | None = self._timelines(self.board.study.spec)
        if timeline is None:
            return el("p.not-for-this-game", scene.t("error-no-fridge"))
        here = last_real(self.board.study.node)
        return timeline.draw(scene, Stretch(real_end(here), here.depth, self.board.autoplay.step_to))
