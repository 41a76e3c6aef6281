"""The page for playing."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from markupsafe import Markup

from pizzabattle.analysis.accounts import accuracy
from pizzabattle.app.board.board import Board
from pizzabattle.app.board.moves_panel import take_back
from pizzabattle.app.board.page import BoardPage, ScorePanel
from pizzabattle.app.board.win_bar import WinBar
from pizzabattle.app.play.challenges import Challenges
from pizzabattle.app.play.championship import Championship
from pizzabattle.app.play.hint import HintedMoves
from pizzabattle.app.router import Page, Router
from pizzabattle.app.shell import Shell
from pizzabattle.render.canvas import Canvas
from pizzabattle.render.markup import join


class PlayPage(Page):
    def __init__(
        self,
        board: Board,
        shell: Shell,
        router: Router,
        new_game: Callable[[], object],
        challenges: Challenges,
    ) -> None:
        self.challenges, self.scorer = challenges, challenges.scorer
        self.board, self.router, self.new_game = board, router, new_game
        self.championship = Championship(board, shell)
        self.moves = HintedMoves(board, shell)
        panels = self.moves, ScorePanel(board.study, self.championship.summary)
        self.layout = BoardPage(
            board, shell, panels, beside="inspector", win_bar=WinBar(board, optional=True)
        )

    @property
    def advising(self) -> bool:
        """Whether advice has been asked for on the position that is on the table."""
        asked = self.moves.adviser.job.progress.question
        has_bar = bool(self.layout.win_bar and self.layout.win_bar.on)
        return has_bar or (isinstance(asked, tuple) and self.board.study.node in asked)

    def update(self) -> None:
        self.board.update()
        self.challenges.update()

    def draw(self, canvas: Canvas) -> Markup:
        tools = self.moves.tools(canvas)
        if self.board.study.to_move:
            return self.layout.draw(canvas, tools=tools)
        again = canvas.button(".pill.main", "new game", self.new_game, canvas.t("new-game"))
        onward = self.championship.closing(canvas) or self.challenges.closing(canvas) or again
        if challenge := self.challenges.control(canvas):  # In place of the hint, which has no use now.
            tools = join(challenge, take_back(canvas, self.board, ".pill"))
        words, work = self._review(canvas)
        review = canvas.button(".pill", "review", partial(self.router.go, "analyse/review"), words)
        return join(self.layout.draw(canvas, closing=join(review, onward), tools=tools), work)

    def _review(self, canvas: Canvas) -> tuple[str, Markup | None]:
        """The words of the button, and the unseen work that makes the review of a game just played."""
        study, you, words = self.board.study, self.board.cast.you, canvas.t("review-open")
        line = study.node.path()
        if study.node.supposition or not (self.board.playback.moves_made or self.scorer.kept_as(line)):
            return words, None
        answer = self.scorer.review(line)
        if answer.latest and answer.latest.scores and you is not None:
            words = canvas.t("games-reviewed", accuracy=f"{accuracy(answer.latest.made_by(you)):.0%}")
        return words, answer.timer(canvas)
