"""A lesson's board, of which a phone shows one part at a time."""

from functools import partial

from markupsafe import Markup

from pizzabattle.app.board.page import in_front, phone_tabs
from pizzabattle.engine.game import View
from pizzabattle.render.markup import el, join
from pizzabattle.render.scene import Scene
from pizzabattle.spec.game_spec import AnySpec


class PhoneTabs:
    def __init__(self) -> None:
        self.chosen: str | None = None
        """What the learner brought to the front."""

    def draw(self, spec: AnySpec, scene: Scene[View], *, playing: bool) -> Markup:
        """A step about the inspector brings it forward, unless there is a move to make on the table."""
        offer, t = spec.syllabus, scene.t
        inside = offer and scene.lit and not playing and all(map(offer.in_inspector, scene.lit))
        front = self.chosen or ("inspector" if inside else "table")
        switch = scene.canvas.switch(
            "front", t("front-label"), phone_tabs(scene), front, partial(setattr, self, "chosen")
        )
        return join(el(".phone-tabs", switch), spec.artist.board(scene, tabindex=0, **in_front(front)))
