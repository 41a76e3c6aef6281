"""The rulings lab's page."""

from __future__ import annotations

from functools import partial

from markupsafe import Markup

from pizzabattle.app.board.board import Board
from pizzabattle.app.cards.own_cards import OwnCards
from pizzabattle.app.files import Files
from pizzabattle.app.lab.readings import Readings
from pizzabattle.app.lab.simulator import Simulator
from pizzabattle.app.router import Page, Router
from pizzabattle.app.shell import Shell
from pizzabattle.render.canvas import Canvas
from pizzabattle.render.markup import el


class LabPage(Page):
    def __init__(self, table: Board, shell: Shell, router: Router, files: Files, own_cards: OwnCards) -> None:
        self.study, self.half = table.study, "position"
        to_board = partial(router.go, "analyse/moves")
        self.readings = Readings(table, shell, to_board)
        self.simulator = Simulator(
            shell, files, own_cards, to_board, lambda: router.at == "lab" and self.half == "games"
        )

    def update(self) -> None:
        self.readings.board.update()

    def draw(self, canvas: Canvas) -> Markup:
        t, simulates = canvas.t, self.study.spec.load_lab is not None
        half = self.half if simulates else "position"
        halves = {each: t(f"lab-half-{each}") for each in ("position", "games")}
        switch = simulates and canvas.switch(
            "half", t("page-lab"), halves, half, partial(setattr, self, "half")
        )
        header = el("header", el("h2", t("page-lab")), switch, el("p.soft", t(f"lab-half-{half}-text")))
        return el(".lab", header, (self.readings if half == "position" else self.simulator).draw(canvas))
