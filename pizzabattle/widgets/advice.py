"""The panels of the Analyse page as widgets."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from pizzabattle.app.analyse.best_panel import BestPanel
from pizzabattle.app.analyse.review_panel import ReviewPanel
from pizzabattle.app.analyse.what_if_panel import WhatIfPanel
from pizzabattle.app.app import Screen
from pizzabattle.app.board.analysis_board import AnalysisBoard
from pizzabattle.app.board.board import Board
from pizzabattle.app.board.page import Panel
from pizzabattle.app.panels import PanelScreen
from pizzabattle.app.shell import Shell
from pizzabattle.engine.errors import GameError
from pizzabattle.i18n.text import phrase
from pizzabattle.render.markup import el
from pizzabattle.widgets.parts import Part

if TYPE_CHECKING:
    from pandas import DataFrame


def _screen(board: Board, shell: Shell, panel: Panel, *updates: Callable[[], object]) -> Screen:
    return PanelScreen(board, shell, lambda scene: el("section.side.short", panel.draw(scene)), *updates)


def _mover(board: AnalysisBoard) -> int:
    board.update()
    if board.mover is None:
        raise GameError(phrase("analyse-hidden" if board.study.to_move else "advice-over"))
    return board.mover


class WhatIf(Part):
    """The choices of the seat to move, side by side: attacks, defences and searches."""

    _still_size = 340, 608

    def _screen(self, board: Board, shell: Shell) -> Screen:
        self._panel = WhatIfPanel(AnalysisBoard(board.study, board.runner), shell)
        return _screen(self._panel.board, shell, self._panel)

    @property
    def frame(self) -> DataFrame:
        """The choices with their chances, as `what_if` gives them."""
        from pizzabattle.analysis.frames.advice import what_if

        seat = _mover(self._panel.board)
        return what_if(self.study, self._panel.sheet(self.study.node, seat).candidates or None, seat=seat)


class BestMoves(Part):
    """Every move of the seat to move, ranked."""

    _still_size = 340, 608

    def _screen(self, board: Board, shell: Shell) -> Screen:
        self._panel = BestPanel(AnalysisBoard(board.study, board.runner))
        return _screen(self._panel.board, shell, self._panel)

    @property
    def frame(self) -> DataFrame:
        """The ranking, as `what_if` gives it."""
        from pizzabattle.analysis.frames.advice import what_if

        return what_if(self.study, seat=_mover(self._panel.board), all_cards=self._panel.all_cards)


class Review(Part):
    """A finished game's chances move by move, and its costliest decisions."""

    _still_size = 640, 608

    def _screen(self, board: Board, shell: Shell) -> Screen:
        panel = ReviewPanel(AnalysisBoard(board.study, board.runner), shell)
        return _screen(panel.board, shell, panel, panel.update)

    @property
    def frame(self) -> DataFrame:
        """A row for each move, as `review` gives it."""
        from pizzabattle.analysis.frames.advice import review

        return review(self.study)
