"""The panels of the Analyse page as widgets."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING

from markupsafe import Markup

from pizzabattle.app.analyse.best_panel import BestPanel
from pizzabattle.app.analyse.review_panel import ReviewPanel
from pizzabattle.app.analyse.what_if_panel import WhatIfPanel
from pizzabattle.app.app import Screen
from pizzabattle.app.board.analysis_board import AnalysisBoard
from pizzabattle.app.board.board import Board
from pizzabattle.app.board.page import Panel
from pizzabattle.app.panels import PanelScreen, tables
from pizzabattle.app.shell import Shell
from pizzabattle.engine.errors import GameError
from pizzabattle.engine.game import View
from pizzabattle.i18n.text import phrase
from pizzabattle.render.markup import el
from pizzabattle.render.scene import Scene
from pizzabattle.widgets.parts import Advising, Part

if TYPE_CHECKING:
    from pandas import DataFrame


def _screen(board: Board, shell: Shell, panel: Panel, *updates: Callable[[], object]) -> Screen:
    return PanelScreen(board, shell, lambda scene: el("section.side.short", panel.draw(scene)), *updates)


def _mover(board: AnalysisBoard) -> int:
    board.update()
    if board.mover is None:
        raise GameError(phrase("analyse-hidden" if board.study.to_move else "advice-over"))
    return board.mover


class WhatIf(Advising):
    """The choices of the seat to move, side by side: attacks, defences and searches."""

    _still_width = 340

    def _screen(self, board: Board, shell: Shell) -> Screen:
        self._panel = WhatIfPanel(AnalysisBoard(board.study, board.runner), shell)
        return _screen(self._panel.board, shell, self._panel)

    def _rows(self) -> DataFrame:
        """The panel's choices with their chances, as `what_if` gives them, and an attack's `odds`."""
        from pizzabattle.analysis.frames.advice import what_if
        from pizzabattle.analysis.frames.odds import odds

        board, seat = self._panel.board, _mover(self._panel.board)
        choices = self._panel.sheet(self.study.node, seat).candidates
        frame = what_if(self.study, choices or None, seat=seat, deals=board.deals)
        with suppress(GameError):  # Not every game has odds, nor every step an attack.
            if len(counted := odds(self.study, seat)):
                frame[counted.columns] = counted
        return frame


class BestMoves(Advising):
    """Every move of the seat to move, ranked."""

    _still_width = 340

    def _screen(self, board: Board, shell: Shell) -> Screen:
        self._panel = BestPanel(AnalysisBoard(board.study, board.runner))
        return _screen(self._panel.board, shell, self._panel)

    def _rows(self) -> DataFrame:
        """The ranking, as `what_if` gives it."""
        from pizzabattle.analysis.frames.advice import what_if

        board = self._panel.board
        return what_if(self.study, seat=_mover(board), all_cards=self._panel.all_cards, deals=board.deals)


class Review(Part):
    """A finished game's chances move by move, and its costliest decisions."""

    _still_width = 640

    def _screen(self, board: Board, shell: Shell) -> Screen:
        panel = ReviewPanel(AnalysisBoard(board.study, board.runner), shell)

        def draw(scene: Scene[View]) -> Markup:
            """A second try is made on a table, so this brings one if the study has none."""
            lacking = panel.second_try and not any(each._has_table for each in self._of_the_study)
            return el(
                "section.side.short", tables(scene, panel.board) if lacking else None, panel.draw(scene)
            )

        return PanelScreen(panel.board, shell, draw, panel.update)

    def _rows(self) -> DataFrame:
        """A row for each move, as `review` gives it."""
        from pizzabattle.analysis.frames.advice import review

        return review(self.study)
