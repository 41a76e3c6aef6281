"""The explorer's parts, for a layout of one's own. Parts of one study move together."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from markupsafe import Markup

from pizzabattle.core.canvas import Canvas
from pizzabattle.core.game import Player
from pizzabattle.core.markup import el, seat_colours
from pizzabattle.core.reading import read_language
from pizzabattle.core.scene import Scene
from pizzabattle.core.secrets import ALL_CARDS
from pizzabattle.core.study import Study
from pizzabattle.ui.moves_panel import MovesPanel
from pizzabattle.ui.shell import Shell
from pizzabattle.ui.sitting import Sitting
from pizzabattle.ui.staging import curtain, peeking, stage
from pizzabattle.ui.stepping import steps
from pizzabattle.ui.surface import Surface


class Part(Surface):
    """A widget that follows `study`. The options are those of `explore`, and hold for all its widgets."""

    def __init__(
        self,
        study: Study,
        *,
        players: Sequence[str | Player] | None = None,
        all_cards: bool | None = None,
        language: str | None = None,
    ) -> None:
        super().__init__(Shell(None if language is None else read_language(language)))
        self.study, self._sitting = study, Sitting.of(study)
        with study.changing():
            if players is not None:
                self._sitting.seat(players)
            if all_cards is not None:
                self._sitting.viewpoint = ALL_CARDS if all_cards else None
        self._build()
        study.listen(self._redraw)
        self._redraw()

    def _style(self) -> str:
        return seat_colours(self.study.game.seats(self.study.state))

    def _build(self) -> None:
        """Make whatever the part keeps between drawings."""

    def _draw(self, canvas: Canvas) -> Markup:
        scene = stage(canvas, self._sitting, self._shell)
        return el(
            ".part",
            el("p.trouble.lost-line", canvas.t("lost-kernel"), role="alert"),
            peeking(scene, self._sitting),
            self._show(scene),
            self._sitting.pace.timer(canvas),
        )

    def _show(self, scene: Scene[Any]) -> Any:
        raise NotImplementedError


class Table(Part):
    """The table, on which every move can be made."""

    def _show(self, scene: Scene[Any]) -> Any:
        return scene.game.artist.tables(scene), curtain(scene, self._sitting)


class Fridge(Part):
    """The fridge inspector."""

    def _show(self, scene: Scene[Any]) -> Any:
        return scene.game.artist.inspector(scene)


class MoveList(Part):
    """The last step in words, the moves with their branches, and the stepping buttons."""

    def _build(self) -> None:
        self._panel = MovesPanel(self._sitting, self._shell)

    def _show(self, scene: Scene[Any]) -> Any:
        return el("section.side", el(".panel", self._panel.draw(scene)), steps(scene, self._sitting))


class Score(Part):
    """The score sheet."""

    def _show(self, scene: Scene[Any]) -> Any:
        return el("section.side.short", scene.game.artist.score_sheet(scene))
