"""The What-if tab: the game's sheet in short, and side by side in a wide dialog."""

from __future__ import annotations

from typing import Any

from markupsafe import Markup

from pizzabattle.core.advice import Advice
from pizzabattle.core.canvas import Canvas
from pizzabattle.core.markup import el, glyph, join
from pizzabattle.core.registry import part
from pizzabattle.core.scene import Scene
from pizzabattle.core.text import phrase
from pizzabattle.core.tree import Node
from pizzabattle.core.what_if import Sheet, Supposition
from pizzabattle.ui.analysis.advising import Adviser, assumed, basis
from pizzabattle.ui.analysis.desk import Desk
from pizzabattle.ui.shell import Shell
from pizzabattle.ui.staging import stage


class WhatIfPanel:
    name = "what-if"

    def __init__(self, desk: Desk, shell: Shell) -> None:
        self.desk, self.shell, self.study = desk, shell, desk.study
        self.adviser = Adviser(self.study, self.name)
        self._kept: tuple[Node, int, Sheet] | None = None

    def draw(self, scene: Scene[Any]) -> Markup:
        t, seat = scene.t, self.desk.mover
        if seat is None:
            return el(".advice", self.desk.no_mover(scene))
        sheet, advice = self._sheet(seat)
        if not sheet or not (brief := sheet.brief(scene, advice)):
            return el(".advice", el("p.soft", t("if-nothing")))
        wide = scene.canvas.button(".pill.main", "side by side", self._open, glyph("branch"), t("if-open"))
        status = self.adviser.status(scene.canvas) if sheet.candidates else None
        return el(".advice", wide, assumed(advice, t), brief, status, basis(advice, t), tabindex=0)

    def _sheet(self, seat: int) -> tuple[Sheet | None, Advice | None]:
        study = self.study
        if (make := part(study.game, "drawing.what_if:Sheet")) is None:
            return None, None
        if self._kept is None or self._kept[:2] != (study.node, seat):
            self._kept = study.node, seat, make(study.view(seat))
        sheet = self._kept[2]
        return sheet, self.adviser.ask(seat, only=sheet.candidates) if sheet.candidates else None

    def _open(self) -> None:
        self.shell.show(phrase("if-title"), self._dialog, ".widest")

    def _dialog(self, canvas: Canvas) -> Markup:
        scene, seat = stage(canvas, self.desk, self.shell), self.desk.mover
        sheet, advice = (None, None) if seat is None else self._sheet(seat)
        if sheet is None:
            return self.desk.no_mover(scene)
        status = self.adviser.status(canvas) if sheet.candidates else None
        full = sheet.full(scene, advice, self._play_out, status or basis(advice, canvas.t))
        return join(assumed(advice, canvas.t), full)

    def _play_out(self, line: Supposition) -> None:
        self.shell.close()
        line.play_out(self.study)
