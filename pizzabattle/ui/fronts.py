"""A lesson's board, of which a phone shows one part at a time."""

from functools import partial
from typing import Any

from markupsafe import Markup

from pizzabattle.core.markup import el, join
from pizzabattle.core.picture import board
from pizzabattle.core.scene import Scene
from pizzabattle.teaching.notes import syllabus


class Fronts:
    def __init__(self) -> None:
        self.chosen: str | None = None
        """What the learner brought to the front."""

    def draw(self, scene: Scene[Any], *, playing: bool) -> Markup:
        """A step about the inspector brings it forward, unless there is a move to make on the table."""
        offer, t = syllabus(scene.game), scene.t
        inside = offer and scene.lit and not playing and all(map(offer.in_inspector, scene.lit))
        front = self.chosen or ("inspector" if inside else "table")
        names = {"table": t("front-table"), "inspector": t(f"{scene.game.id}-inspector")}
        switch = scene.canvas.switch(
            "front", t("front-label"), names, front, partial(setattr, self, "chosen")
        )
        return join(el(".fronts", switch), board(scene, data_front=front, tabindex=0))
