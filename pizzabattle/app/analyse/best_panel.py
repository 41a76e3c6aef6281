"""The Best-moves tab."""

from __future__ import annotations

from functools import partial

from markupsafe import Markup

from pizzabattle.ai.advice import Advice, Candidate
from pizzabattle.app.analyse.advising import Adviser, assumed, basis, move_text, progress, reason
from pizzabattle.app.board.analysis_board import AnalysisBoard
from pizzabattle.engine.game import Move, View
from pizzabattle.render.canvas import Values
from pizzabattle.render.fields import tick_box
from pizzabattle.render.markup import el, glyph
from pizzabattle.render.scene import Scene
from pizzabattle.render.what_if import spread, win_bar
from pizzabattle.study.study import Study

LISTED = 5
"""Candidates shown until more are asked for. The move that was played is always shown."""


class BestPanel:
    name = "best"

    def __init__(self, board: AnalysisBoard) -> None:
        self.board, self.study = board, board.study
        self.adviser = Adviser(self.study, board.runner, self.name)
        self.all_cards = self.whole_list = False

    def draw(self, scene: Scene[View]) -> Markup:
        seat, study, t = self.board.mover, self.study, scene.t
        if seat is None:
            return el(".advice", self.board.no_mover(scene))
        played = tuple(
            study.game.choice(n.move) for n in study.node.children[:1] if n.move and n.seat == seat
        )
        answer = self.adviser.ask(seat, all_cards=self.all_cards, include=played)
        advice = answer.latest
        option = el(
            "div",
            tick_box(t("best-all-cards"), "all", self.all_cards),
            scene.canvas.on_change("all", self._set),
        )
        warning = self.all_cards and el("p.hindsight", glyph("eye"), t("best-hindsight"))
        ranked = self._ranked(scene, advice, played) if advice and advice.candidates else None
        status = progress(scene.canvas, answer)
        return el(
            ".advice", option, warning, assumed(advice, t), ranked, status, basis(advice, t), tabindex=0
        )

    def _set(self, values: Values) -> None:
        self.all_cards = "all" in values

    def _ranked(self, scene: Scene[View], advice: Advice, played: tuple[Move, ...]) -> list[Markup]:
        rows = [
            self._row(scene, advice, rank, each, each.move in played)
            for rank, each in enumerate(advice.candidates, 1)
            if rank <= LISTED or self.whole_list or each.move in played
        ]
        parts = [el("p.finding", verdict(scene, self.study, advice)), el("ol.candidates", rows)]
        if hidden := len(advice.candidates) - len(rows):
            more = partial(setattr, self, "whole_list", True)
            parts.append(scene.canvas.button(".link", "more moves", more, scene.t("best-more", count=hidden)))
        return parts

    def _row(self, scene: Scene[View], advice: Advice, rank: int, each: Candidate, played: bool) -> Markup:
        text = move_text(self.study, self.study.node, advice.seat, each.move, scene.t)
        play = partial(scene.on_move, each.move)
        name = scene.canvas.button(".link", f"candidate {each.move}", play, text, title=scene.t("best-play"))
        head = el("p", el("b", f"{rank}."), name, played and el("span.tag", scene.t("best-played")))
        why = reason(self.study, scene, each)
        return el("li", head, win_bar(scene, each.win, each.margin), why and el("p.soft", why))


def verdict(scene: Scene[View], study: Study, advice: Advice) -> str:
    """Whether the best move stands out."""
    if len(advice.candidates) == 1:
        return scene.t("best-only")
    first, second = (each.move for each in advice.candidates[:2])
    gap = advice.gap(first, second)
    names = [move_text(study, study.node, advice.seat, move, scene.t) for move in (first, second)]
    case = "close" if advice.too_close else "win" if gap.win.clear else "margin"
    facts = {"first": names[0], "second": names[1], "win": spread(gap.win, 100), "margin": spread(gap.margin)}
    return scene.t(f"best-verdict-{case}", **facts)
