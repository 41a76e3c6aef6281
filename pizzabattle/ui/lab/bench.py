"""Two settings side by side: their forms, the run, and its results."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from markupsafe import Markup

from pizzabattle.analysis.simulation.setting import within
from pizzabattle.core.canvas import Canvas, Values
from pizzabattle.core.fields import entry, select
from pizzabattle.core.markup import el, glyph, join, mark, seat_colours
from pizzabattle.ui.analysis.job import Job
from pizzabattle.ui.lab.charts import charts
from pizzabattle.ui.lab.experiment import Experiment
from pizzabattle.ui.lab.setting_form import SettingForm
from pizzabattle.ui.visit import Visit

MOST_GAMES = 100_000
"""The page keeps every row for the download. The command has no such limit."""
MOST_SEED = 10**15 - 1


class Bench:
    def __init__(self, visit: Visit, wanted: Callable[[], bool]) -> None:
        self.visit, self.wanted = visit, wanted
        # The second starts with other cards, so that the first run has something to compare.
        second = {"cards": [*visit.new_games.card_sets(), "", ""][1]}
        self.forms = SettingForm(visit, 0, {}), SettingForm(visit, 1, second)
        self.values = {"games": "10000", "seed": "0", "side": "0", "game": "0"}
        self.job: Job[Experiment] = Job()
        self.experiment: Experiment | None = None
        self._runs = 0

    def draw(self, canvas: Canvas) -> Markup:
        t = canvas.t
        start = el(
            "form.lab-row",
            canvas.on_submit("simulate", self._start),
            canvas.on_change("size", self.values.update),
            entry(t("lab-games"), "games", self.values["games"], inputmode="numeric"),
            entry(t("new-seed"), "seed", self.values["seed"], inputmode="numeric"),
            el("button.pill.main", glyph("play"), t("lab-run")),
        )
        settings = el("section.lab-settings", (form.draw(canvas) for form in self.forms), start)
        results = el("section.lab-results", self._results(canvas), aria_label=t("lab-results"))
        return el(".lab-bench", settings, results, style=seat_colours(("blue", "red")))

    def _start(self, values: Values) -> None:
        self.values.update(values)
        games = within(self.values["games"], "games", 1, MOST_GAMES)
        seed = within(self.values["seed"], "seed", 0, MOST_SEED)
        self.experiment = Experiment.of([form.setting(seed) for form in self.forms], games)
        self._runs += 1

    def _results(self, canvas: Canvas) -> Markup:
        t, now = canvas.t, self.experiment
        if now is None:
            return el(".lab-empty", el("h3", t("lab-empty")), el("p.soft", t("lab-speed")))
        # A run that lapsed while the page was away goes on from what was last shown.
        now = self.experiment = self.job.look(self._runs, now.carry_on, self.wanted) or now
        summaries = [side.summary for side in now.sides]
        compiling = not now.share and any(summary.setting.compiled for summary in summaries)
        counts = (
            el("span", mark(at), t("lab-count", number=at + 1, done=summary.games, games=now.games))
            for at, summary in enumerate(summaries)
        )
        slow = self.job.busy and not all(summary.setting.compiled for summary in summaries)
        return join(
            el("p.lab-counts", counts),
            el(
                "div",
                self.job.status(canvas, "lab", now.share, compiling),
                slow and el("p.soft", t("lab-speed")),
            ),
            el("div", charts(t, summaries), bool(now.share) and el("p.soft", t("lab-caveat"))),
            bool(now.share) and self._tools(canvas, now),
        )

    def _tools(self, canvas: Canvas, now: Experiment) -> Markup:
        t, values = canvas.t, self.values
        sides = {str(at): t("lab-setting", number=at + 1) for at, side in enumerate(now.sides) if side.csv}
        return el(
            "form.lab-row",
            canvas.on_submit("replay", partial(self._replay, now)),
            canvas.on_change("pick", values.update),
            select(t("lab-games-of"), "side", sides, values["side"]),
            canvas.button(".pill", "lab csv", partial(self._download, now), glyph("down"), t("lab-download")),
            entry(t("lab-game"), "game", values["game"], inputmode="numeric"),
            el("button.pill", glyph("eye"), t("lab-replay")),
        )

    def _side(self, now: Experiment) -> int:
        played = [at for at, side in enumerate(now.sides) if side.csv]
        return next((at for at in played if str(at) == self.values["side"]), played[0])

    def _download(self, now: Experiment) -> None:
        at = self._side(now)
        self.visit.shell.download(f"setting-{at + 1}.csv", b"".join(now.sides[at].csv), "text/csv")

    def _replay(self, now: Experiment, values: Values) -> None:
        self.values.update(values)
        summary, _, moves = now.sides[self._side(now)]
        number = within(self.values["game"], "game", 0, summary.games - 1)
        study = summary.setting.replay(number, moves[number] if moves else None)
        study.go_to(study.chapter)
        self.visit.files.replace(study, lambda: self.visit.page("analyse").show("moves"))
