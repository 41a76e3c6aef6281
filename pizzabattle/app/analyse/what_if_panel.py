"""The What-if tab: the game's sheet in short, and side by side in a wide dialog."""

from __future__ import annotations

from collections.abc import Hashable, Iterator, Mapping
from functools import lru_cache, partial
from random import Random

from markupsafe import Markup

from pizzabattle.ai.advice import Advice
from pizzabattle.analysis.supposing import play_out
from pizzabattle.app.analyse.advising import Adviser, assumed, progress
from pizzabattle.app.analyse.answer import finding, statistics
from pizzabattle.app.board.analysis_board import AnalysisBoard
from pizzabattle.app.board.scene import scene_of
from pizzabattle.app.job import Job
from pizzabattle.app.shell import Shell
from pizzabattle.engine.game import View
from pizzabattle.engine.tree import Node
from pizzabattle.i18n.text import phrase
from pizzabattle.render.canvas import Canvas
from pizzabattle.render.markup import el, glyph, join
from pizzabattle.render.scene import Scene
from pizzabattle.render.what_if import Asked, Leading, PlainSheet, Sheet, Supposition
from pizzabattle.spec.game_spec import AnySpec


class WhatIfPanel:
    name = "what-if"

    def __init__(self, board: AnalysisBoard, shell: Shell) -> None:
        self.board, self.shell, self.study = board, shell, board.study
        self.adviser = Adviser(self.study, shell.runner, self.name)
        self.sequels: Job[dict[Hashable, float]] = Job("answers", shell.runner)
        self.sheet = lru_cache(maxsize=1)(self._make_sheet)

    def draw(self, scene: Scene[View]) -> Markup:
        t, seat = scene.t, self.board.mover
        if seat is None:
            return el(".advice", self.board.no_mover(scene))
        sheet, asked, status = self._ask(scene.canvas, seat)
        if not (brief := sheet.brief(scene, asked)):
            return el(".advice", el("p.soft", t("if-nothing")))
        # It comes first, where nothing that grows can move it.
        wide = scene.canvas.button(".pill", "side by side", self._open, glyph("branch"), t("if-open"))
        lead = self._own_lead(scene, sheet, asked.advice) or self._finding(scene, asked.advice)
        more = statistics(self.adviser, scene, asked.advice)
        return el(".advice.what-if", wide, assumed(asked.advice, t), lead, brief, more, status, tabindex=0)

    def _own_lead(self, scene: Scene[View], sheet: Sheet[View], advice: Advice | None) -> Markup | None:
        return sheet.lead(scene, advice) if isinstance(sheet, Leading) else None

    def _finding(self, scene: Scene[View], advice: Advice | None) -> Markup | None:
        return finding(self.study, scene, advice) if advice and advice.candidates else None

    def _make_sheet(self, node: Node, seat: int) -> Sheet[View]:
        spec = self.study.spec
        view = spec.game.view(node.state, seat)
        return (
            spec.load_what_if()(view) if spec.load_what_if else PlainSheet(spec.game, spec.artist, view, seat)
        )

    def _ask(self, canvas: Canvas, seat: int) -> tuple[Sheet[View], Asked, Markup | None]:
        """The advice, and after it the worth of the sheet's sequels."""
        study, node = self.study, self.study.node
        sheet = self.sheet(node, seat)
        answer = self.adviser.ask(seat, include=sheet.candidates, deals=self.board.deals)
        asked, status = Asked(answer.latest, self._play_out), progress(canvas, answer)
        if status or not isinstance(sheet, Leading) or not sheet.sequels:
            return sheet, asked, status
        work = partial(_worths, study.spec, seat, sheet.sequels)
        valued = self.sequels.ask((node, seat), work, lambda: study.node is node)
        return sheet, asked._replace(worths=valued.latest or {}), valued.status(canvas, 1)

    def _open(self) -> None:
        self.shell.show(phrase("if-title"), self._dialog, ".widest")

    def _dialog(self, canvas: Canvas) -> Markup:
        scene, seat = scene_of(canvas, self.board, self.shell), self.board.mover
        if seat is None:
            return self.board.no_mover(scene)
        sheet, asked, status = self._ask(canvas, seat)
        lead = self._own_lead(scene, sheet, asked.advice)
        # No room can be kept for a finding, so it goes under the controls.
        under = None if lead else self._finding(scene, asked.advice)
        more = status or statistics(self.adviser, scene, asked.advice)
        return join(assumed(asked.advice, canvas.t), lead, sheet.full(scene, asked), under, more)

    def _play_out(self, line: Supposition) -> None:
        self.shell.close()
        play_out(line, self.study)


def _worths(spec: AnySpec, seat: int, sequels: Mapping[Hashable, View]) -> Iterator[dict[Hashable, float]]:
    """What Best moves gives the seat in each. It yields nothing to show until it has them all."""
    from pizzabattle.analysis.best_moves import advise  # It loads numpy, which a table does without.

    worths = {}
    for key, view in sequels.items():
        for advice in advise(spec, spec.game.deal(view, Random(0)), seat):
            if advice.done:
                worths[key] = advice.best.win.value
            yield {}
    yield worths
