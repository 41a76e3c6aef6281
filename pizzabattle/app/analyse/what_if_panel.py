"""The What-if tab: the game's sheet in short, and side by side in a wide dialog."""

from __future__ import annotations

from functools import lru_cache

from markupsafe import Markup

from pizzabattle.ai.advice import Advice
from pizzabattle.analysis.supposing import play_out
from pizzabattle.app.analyse.advising import Adviser, assumed, progress
from pizzabattle.app.analyse.answer import finding, statistics
from pizzabattle.app.board.analysis_board import AnalysisBoard
from pizzabattle.app.board.scene import scene_of
from pizzabattle.app.shell import Shell
from pizzabattle.engine.game import View
from pizzabattle.engine.tree import Node
from pizzabattle.i18n.text import phrase
from pizzabattle.render.canvas import Canvas
from pizzabattle.render.markup import el, glyph, join
from pizzabattle.render.scene import Scene
from pizzabattle.render.what_if import Leading, PlainSheet, Sheet, Supposition


class WhatIfPanel:
    name = "what-if"

    def __init__(self, board: AnalysisBoard, shell: Shell) -> None:
        self.board, self.shell, self.study = board, shell, board.study
        self.adviser = Adviser(self.study, shell.runner, self.name)
        self.sheet = lru_cache(maxsize=1)(self._make_sheet)

    def draw(self, scene: Scene[View]) -> Markup:
        t, seat = scene.t, self.board.mover
        if seat is None:
            return el(".advice", self.board.no_mover(scene))
        sheet, advice, status = self._ask(scene.canvas, seat)
        if not (brief := sheet.brief(scene, advice)):
            return el(".advice", el("p.soft", t("if-nothing")))
        wide = scene.canvas.button(".pill.main", "side by side", self._open, glyph("branch"), t("if-open"))
        lead, more = self._lead(scene, sheet, advice), statistics(self.adviser, scene, advice)
        return el(".advice", assumed(advice, t), lead, wide, brief, more, status, tabindex=0)

    def _lead(self, scene: Scene[View], sheet: Sheet[View], advice: Advice | None) -> Markup | None:
        own = sheet.lead(scene, advice) if isinstance(sheet, Leading) else None
        return own or (finding(self.study, scene, advice) if advice and advice.candidates else None)

    def _make_sheet(self, node: Node, seat: int) -> Sheet[View]:
        spec = self.study.spec
        view = spec.game.view(node.state, seat)
        return (
            spec.load_what_if()(view) if spec.load_what_if else PlainSheet(spec.game, spec.artist, view, seat)
        )

    def _ask(self, canvas: Canvas, seat: int) -> tuple[Sheet[View], Advice | None, Markup | None]:
        sheet = self.sheet(self.study.node, seat)
        answer = self.adviser.ask(seat, include=sheet.candidates, deals=self.board.deals)
        return sheet, answer.latest, progress(canvas, answer)

    def _open(self) -> None:
        self.shell.show(phrase("if-title"), self._dialog, ".widest")

    def _dialog(self, canvas: Canvas) -> Markup:
        scene, seat = scene_of(canvas, self.board, self.shell), self.board.mover
        if seat is None:
            return self.board.no_mover(scene)
        sheet, advice, status = self._ask(canvas, seat)
        full = sheet.full(scene, advice, self._play_out, None)
        more = status or statistics(self.adviser, scene, advice)
        return join(assumed(advice, canvas.t), self._lead(scene, sheet, advice), full, more)

    def _play_out(self, line: Supposition) -> None:
        self.shell.close()
        play_out(line, self.study)
