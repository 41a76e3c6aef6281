"""The page for playing."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from markupsafe import Markup

from pizzabattle.app.board.board import Board
from pizzabattle.app.board.page import BoardPage, ScorePanel
from pizzabattle.app.board.win_bar import WinBar
from pizzabattle.app.play.championship import Championship
from pizzabattle.app.play.hint import HintedMoves
from pizzabattle.app.router import Page, Router
from pizzabattle.app.shell import Shell
from pizzabattle.render.canvas import Canvas
from pizzabattle.render.markup import join


class PlayPage(Page):
    def __init__(self, board: Board, shell: Shell, router: Router, new_game: Callable[[], object]) -> None:
        self.board, self.router, self.new_game = board, router, new_game
        self.championship = Championship(board, shell)
        self.moves = HintedMoves(board, shell)
        panels = self.moves, ScorePanel(board.study, self.championship.summary)
        self.layout = BoardPage(
            board, shell, panels, beside="inspector", win_bar=WinBar(board, optional=True)
        )

    def update(self) -> None:
        self.board.update()

    def draw(self, canvas: Canvas) -> Markup:
        again = canvas.button(".pill.main", "new game", self.new_game, canvas.t("new-game"))
        review = canvas.button(
            ".pill", "review", partial(self.router.go, "analyse/review"), canvas.t("review-open")
        )
        onward = None if self.board.study.to_move else self.championship.closing(canvas)
        return self.layout.draw(canvas, closing=join(review, onward or again), tools=self.moves.tools(canvas))
