"""The page with the table, the inspector, and a side panel of tabs."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import Any, Protocol

from markupsafe import Markup

from pizzabattle.core.canvas import Canvas
from pizzabattle.core.markup import el, join, state
from pizzabattle.core.picture import board
from pizzabattle.core.scene import Scene
from pizzabattle.ui.shell import Drawing, Shell
from pizzabattle.ui.sitting import Sitting
from pizzabattle.ui.staging import curtain, peeking, stage
from pizzabattle.ui.stepping import steps


class Panel(Protocol):
    name: str
    """Its tab is `tab-NAME` in the catalogue."""

    def draw(self, scene: Scene[Any]) -> Markup: ...


class ScorePanel:
    name = "score"

    def __init__(self, above: Drawing = lambda canvas: None) -> None:
        self.above = above

    def draw(self, scene: Scene[Any]) -> Markup:
        return el(".scroll", self.above(scene.canvas), scene.game.artist.score_sheet(scene), tabindex=0)


class BoardPage:
    def __init__(self, sitting: Sitting, shell: Shell, panels: Sequence[Panel]) -> None:
        self.sitting, self.shell = sitting, shell
        self.panels = {panel.name: panel for panel in panels}
        self.tab = panels[0].name
        self.front = "table"
        """On a phone, which of the table, the inspector and the side panel is in front."""

    def draw(self, canvas: Canvas, **scene_fields: Any) -> Markup:
        scene, t = stage(canvas, self.sitting, self.shell, **scene_fields), canvas.t

        def tab(name: str) -> Markup:
            choose = partial(setattr, self, "tab", name)
            return canvas.button(
                "", f"tab {name}", choose, t(f"tab-{name}"), aria_pressed=state(name == self.tab)
            )

        tabs = el(".tabs", map(tab, self.panels), role="group", aria_label=t("tab-label"))
        panel = el(".panel", self.panels[self.tab].draw(scene))
        side = el(
            "section.side",
            tabs,
            peeking(scene, self.sitting),
            panel,
            steps(scene, self.sitting),
            aria_label=t("tab-label"),
        )
        fronts = {
            "table": t("front-table"),
            "inspector": t(f"{scene.game.id}-inspector"),
            "side": t(f"tab-{self.tab}"),
        }
        switch = canvas.switch("front", t("front-label"), fronts, self.front, partial(setattr, self, "front"))
        narrow = el(".fronts", switch, peeking(scene, self.sitting))
        drawn = curtain(scene, self.sitting)
        return join(
            drawn,
            narrow,
            board(scene, side, data_front=self.front, inert=bool(drawn)),
            self.sitting.pace.timer(canvas),
        )
