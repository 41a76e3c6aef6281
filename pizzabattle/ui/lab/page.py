"""The rulings lab's page."""

from __future__ import annotations

from functools import partial

from markupsafe import Markup

from pizzabattle.core.canvas import Canvas
from pizzabattle.core.markup import el
from pizzabattle.core.registry import has_part
from pizzabattle.ui.lab.bench import Bench
from pizzabattle.ui.lab.readings import Readings
from pizzabattle.ui.visit import Visit


class LabPage:
    def __init__(self, visit: Visit) -> None:
        self.visit, self.half = visit, "position"
        self.readings = Readings(visit)
        self.bench = Bench(visit, wanted=lambda: visit.at == "lab" and self.half == "games")

    def draw(self, canvas: Canvas) -> Markup:
        t, simulates = canvas.t, has_part(self.visit.study.game, "lab")
        half = self.half if simulates else "position"
        halves = {each: t(f"lab-half-{each}") for each in ("position", "games")}
        switch = simulates and canvas.switch(
            "half", t("page-lab"), halves, half, partial(setattr, self, "half")
        )
        header = el("header", el("h2", t("page-lab")), switch, el("p.soft", t(f"lab-half-{half}-text")))
        return el(".lab", header, (self.readings if half == "position" else self.bench).draw(canvas))
