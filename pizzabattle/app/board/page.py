"""The page with the table, the inspector, and a side panel of tabs."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, Protocol

from markupsafe import Markup

from pizzabattle.app.board.board import Board
from pizzabattle.app.board.scene import curtain, peeking, scene_of
from pizzabattle.app.board.stepping import steps
from pizzabattle.app.board.supposed import supposed
from pizzabattle.app.board.timeline import TimelinePanel
from pizzabattle.app.board.win_bar import WinBar
from pizzabattle.app.shell import Drawing, Shell
from pizzabattle.engine.game import View
from pizzabattle.i18n.text import phrase
from pizzabattle.render.canvas import Canvas
from pizzabattle.render.markup import el, glyph, join, state
from pizzabattle.render.scene import Scene
from pizzabattle.study.study import Study


class Panel(Protocol):
    name: str
    """Its tab is `tab-NAME` in the catalogue."""

    def draw(self, scene: Scene[View]) -> Markup: ...


class DrawnPanel:
    """A panel whose page draws it."""

    def __init__(self, name: str, draw: Callable[[Scene[View]], Markup]) -> None:
        self.name, self._draw = name, draw

    def draw(self, scene: Scene[View]) -> Markup:
        return self._draw(scene)


class ScorePanel:
    name = "score"

    def __init__(self, study: Study, above: Drawing = lambda canvas: None) -> None:
        self.study, self.above = study, above

    def draw(self, scene: Scene[View]) -> Markup:
        return el(".scroll", self.above(scene.canvas), self.study.spec.artist.score_sheet(scene), tabindex=0)


def phone_tabs(scene: Scene[View]) -> dict[str, str]:
    """What a phone can bring to the front: each table, and the inspector if the game has one."""
    game, seats = scene.game, range(len(scene.cast.names))
    keys = {"table": "front-table", "other": "front-other", "inspector": f"{game.id}-inspector"}
    if len({game.on_turn(scene.view, seat) for seat in seats}) == 1:
        del keys["other"]
    return {front: scene.t(key) for front, key in keys.items() if key in scene.t}


def in_front(front: str) -> dict[str, Any]:
    """The attributes that tell a board which tab is chosen."""
    return {"data-front": "table" if front == "other" else front, "data-other": front == "other"}


class BoardPage:
    def __init__(
        self,
        board: Board,
        shell: Shell,
        panels: Sequence[Panel],
        beside: str = "side",
        win_bar: WinBar | None = None,
    ) -> None:
        """`beside` is what a tablet shows by the table until a tab is chosen: "inspector" or "side"."""
        self.beside, self.win_bar = beside, win_bar
        self.board, self.shell = board, shell
        self.panels = {panel.name: panel for panel in panels}
        self.tab = panels[0].name
        self.timeline = TimelinePanel(board)
        self._turned_at: object = None
        self.front = "table"
        """On a phone, which of the table, the inspector and the side panel is in front."""

    def draw(self, canvas: Canvas, **scene_fields: Any) -> Markup:
        scene, t = scene_of(canvas, self.board, self.shell, **scene_fields), canvas.t
        if self.board.study.spec.load_timeline:
            title = phrase(f"{scene.game.id}-timeline")
            show = partial(self.shell.show, title, self._timeline, ".widest")
            about = {"title": t.say(title), "aria-label": t.say(title)}
            over_time = canvas.button(".pill", "timeline", show, glyph("timeline"), about)
            scene = scene.but(viewpoints=el(".viewpoints", scene.viewpoints, over_time))

        def tab(name: str) -> Markup:
            choose = partial(setattr, self, "tab", name)
            return canvas.button(
                "", f"tab {name}", choose, t(f"tab-{name}"), aria_pressed=state(name == self.tab)
            )

        tabs = el(".tabs", map(tab, self.panels), role="group", aria_label=t("tab-label"))
        panel = el(".panel", self.panels[self.tab].draw(scene))
        bar = self.win_bar and self.win_bar.draw(scene)
        side = el(
            "section.side",
            tabs,
            peeking(scene, self.board),
            panel,
            self.win_bar and self.win_bar.switch(canvas),
            bar,
            self.stepping(scene),
            aria_label=t("tab-label"),
        )
        names = phone_tabs(scene) | {"side": t(f"tab-{self.tab}")}
        front = self.front if self.front in names else "table"
        if self._turned_at is not self.board.study.node and self.board.study.spec.artist.opens_inspector(
            scene
        ):
            front = "inspector"
        switch = canvas.switch("front", t("front-label"), names, front, self._turn_to)
        notice = self.front != "side" and supposed(scene, self.board)
        chosen = front if front in ("inspector", "side") else self.beside
        beside: dict[str, Any] = {"data-beside": chosen if "inspector" in names else "side"}
        narrow = el(
            ".phone-tabs.shared",
            switch,
            peeking(scene, self.board),
            notice,
            front == "table" and bar,
            beside,
            cls={"four": "other" in names},
        )
        drawn = curtain(scene, self.board)
        return join(
            drawn,
            narrow,
            self.board.study.spec.artist.board(
                scene, side, inert=bool(drawn), data_tab=self.tab, **in_front(front), **beside
            ),
            self.timer(canvas),
            self.win_bar and self.win_bar.timer(canvas),
        )

    def stepping(self, scene: Scene[View]) -> Markup | None:
        return steps(scene, self.board)

    def timer(self, canvas: Canvas) -> Markup | None:
        return self.board.autoplay.timer(canvas)

    def _turn_to(self, front: str) -> None:
        self.front, self._turned_at = front, self.board.study.node

    def _timeline(self, canvas: Canvas) -> Markup:
        scene = scene_of(canvas, self.board, self.shell)
        return join(peeking(scene, self.board), self.timeline.draw(scene))
