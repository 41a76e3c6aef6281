"""The Best-moves tab."""

from __future__ import annotations

from functools import partial

from markupsafe import Markup

from pizzabattle.ai.advice import Advice, Candidate
from pizzabattle.analysis.standing import played_from
from pizzabattle.app.analyse.advising import Adviser, assumed, progress, why
from pizzabattle.app.analyse.answer import finding, in_a_row, play_plan, statistics, steps
from pizzabattle.app.board.analysis_board import AnalysisBoard
from pizzabattle.engine.game import Move, View
from pizzabattle.render.canvas import Values
from pizzabattle.render.fields import is_ticked, tick_box
from pizzabattle.render.markup import el, glyph
from pizzabattle.render.scene import Scene
from pizzabattle.render.what_if import win_bar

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
        played = played_from(study.game, study.node, seat)
        answer = self.adviser.ask(seat, all_cards=self.all_cards, include=played, deals=self.board.deals)
        advice = answer.latest
        option = el(
            "div",
            tick_box(t("best-all-cards"), "all", self.all_cards),
            scene.canvas.on_change("all", self._set),
        )
        warning = self.all_cards and el("p.hindsight", glyph("eye"), t("best-hindsight"))
        ranked = self._ranked(scene, advice, played) if advice and advice.candidates else None
        status = progress(scene.canvas, answer)
        said = finding(study, scene, advice) if advice and advice.candidates else None
        more = statistics(self.adviser, scene, advice)
        settled = advice and advice.done and advice.doubt and not (advice.best.exact or self.board.deals)
        deeper = settled and scene.canvas.button(".link", "deeper", self.board.look_deeper, t("best-deeper"))
        parts = option, warning, assumed(advice, t), said, deeper or None, ranked, more, status
        return el(".advice", parts, tabindex=0)

    def _set(self, values: Values) -> None:
        self.all_cards = is_ticked(values, "all")

    def _ranked(self, scene: Scene[View], advice: Advice, played: tuple[Move, ...]) -> list[Markup]:
        rows = [
            self._row(scene, advice, rank, each, each.move in played)
            for rank, each in enumerate(advice.candidates, 1)
            if rank <= LISTED or self.whole_list or each.move in played
        ]
        parts = [el("ol.candidates", rows)]
        if hidden := len(advice.candidates) - len(rows):
            more = partial(setattr, self, "whole_list", True)
            parts.append(scene.canvas.button(".link", "more moves", more, scene.t("best-more", count=hidden)))
        return parts

    def _row(self, scene: Scene[View], advice: Advice, rank: int, each: Candidate, played: bool) -> Markup:
        t, button, (first, *rest) = scene.t, scene.canvas.button, steps(self.study, scene, advice, each)
        name = button(
            ".link", f"candidate {each.move}", partial(scene.on_move, each.move), first, title=t("best-play")
        )
        level = rank > 1 and advice.level(each.move)
        tags = [t(f"best-{tag}") for tag, holds in (("level", level), ("played", played)) if holds]
        head = el(
            "p", el("b", "=" if level else f"{rank}."), name, bool(tags) and el("span.tag", " · ".join(tags))
        )
        plan = None
        if rest:
            # The key names the whole plan, so that a click never plays another than the one that was read.
            key, go = f"plan {', '.join(map(str, each.plan))}", partial(play_plan, self.board, advice, each)
            then = rank > 1 and el("span", t("answer-then", rest=in_a_row(rest)))
            plan = el("p.plan", then, button(".link", key, go, t("best-play-plan")))
        # The sentence above has the reason for the best.
        because = rank > 1 and advice.done and not level and why(self.study, scene, advice, each)
        return el("li", head, win_bar(scene, each.win, each.margin), plan, because and el("p.soft", because))
