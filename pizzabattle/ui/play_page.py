"""The page for playing."""

from __future__ import annotations

from markupsafe import Markup

from pizzabattle.core.canvas import Canvas
from pizzabattle.ui.board_page import BoardPage, ScorePanel
from pizzabattle.ui.moves_panel import MovesPanel
from pizzabattle.ui.visit import Visit


class PlayPage:
    def __init__(self, visit: Visit) -> None:
        self.visit = visit
        panels = MovesPanel(visit.sitting, visit.shell), ScorePanel()
        self.board = BoardPage(visit.sitting, visit.shell, panels)

    def draw(self, canvas: Canvas) -> Markup:
        again = canvas.button(".pill.main", "new game", self.visit.new_games.choose, canvas.t("new-game"))
        return self.board.draw(canvas, closing=again)
