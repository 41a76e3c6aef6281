"""The page for playing."""

from __future__ import annotations

from markupsafe import Markup

from pizzabattle.core.canvas import Canvas
from pizzabattle.core.markup import join
from pizzabattle.ui.analysis.hint import HintedMoves
from pizzabattle.ui.board_page import BoardPage, ScorePanel
from pizzabattle.ui.championship import Championship
from pizzabattle.ui.visit import Visit


class PlayPage:
    def __init__(self, visit: Visit) -> None:
        self.visit = visit
        self.championship = Championship(visit.sitting, visit.shell)
        panels = HintedMoves(visit.sitting, visit.shell), ScorePanel(self.championship.summary)
        self.board = BoardPage(visit.sitting, visit.shell, panels)

    def draw(self, canvas: Canvas) -> Markup:
        again = canvas.button(".pill.main", "new game", self.visit.new_games.choose, canvas.t("new-game"))
        review = canvas.button(".pill", "review", self._review, canvas.t("review-open"))
        onward = None if self.visit.study.to_move else self.championship.closing(canvas)
        return self.board.draw(canvas, closing=join(review, onward or again))

    def _review(self) -> None:
        self.visit.page("analyse").show("review")
