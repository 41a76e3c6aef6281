"""Two settings side by side: their forms, the run, and its results."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from markupsafe import Markup

from pizzabattle.analysis.simulation.setting import within
from pizzabattle.app.cards.own_cards import OwnCards
from pizzabattle.app.files import Files
from pizzabattle.app.job import Answer, Job
from pizzabattle.app.lab.charts import charts
from pizzabattle.app.lab.experiment import Experiment
from pizzabattle.app.lab.setting_form import SettingForm
from pizzabattle.app.shell import Shell
from pizzabattle.registry import GAMES
from pizzabattle.render.canvas import Canvas, Values
from pizzabattle.render.fields import entry, select
from pizzabattle.render.markup import el, glyph, join, mark, seat_colours

MOST_GAMES = 100_000
"""The page keeps every row for the download. The command has no such limit."""
MOST_SEED = 10**15 - 1


class Simulator:
    def __init__(
        self,
        shell: Shell,
        files: Files,
        own_cards: OwnCards,
        to_board: Callable[[], object],
        wanted: Callable[[], bool],
    ) -> None:
        self.shell, self.files, self.to_board, self.wanted = shell, files, to_board, wanted
        # The second starts with other cards or rulings, so that the first run has something to compare.
        readings = (each for spec in GAMES if not spec.load_box for each in spec.game.readings.items())
        other = {ruling: choices[-1] for ruling, choices in readings}
        blanks: list[Values] = [{}, {"cards": [*own_cards.choices(), "", ""][1], **other}]
        self.forms = [SettingForm(shell.drafts, own_cards, *each) for each in enumerate(blanks)]
        self.size = shell.drafts.form("lab size", {"games": "10000", "seed": "0"})
        self.pick = shell.drafts.form("lab pick", {"side": "0", "game": "0"})
        self.job: Job[Experiment] = Job("lab", shell.runner)
        self.experiment: Experiment | None = None
        self._runs = 0
        self._run_with: list[object] = []

    def draw(self, canvas: Canvas) -> Markup:
        t = canvas.t
        start = el(
            "form.lab-row",
            self.size.sent_to(canvas, "simulate", self._start, lasting=True),
            entry(t("lab-games"), "games", self.size.values["games"], inputmode="numeric"),
            entry(t("new-seed"), "seed", self.size.values["seed"], inputmode="numeric"),
            el("button.pill.main", glyph("play"), t("lab-run")),
        )
        settings = el("section.lab-settings", (form.draw(canvas) for form in self.forms), start)
        results = el("section.lab-results", self._results(canvas), aria_label=t("lab-results"))
        return el(".lab-simulator", settings, results, style=seat_colours(("blue", "red")))

    def _start(self, values: Values) -> None:
        games = within(values["games"], "games", 1, MOST_GAMES)
        seed = within(values["seed"], "seed", 0, MOST_SEED)
        self.experiment = Experiment.of([form.setting(seed) for form in self.forms], games)
        self._runs += 1
        self._run_with = [form.choices() for form in self.forms]

    def _results(self, canvas: Canvas) -> Markup:
        t, now = canvas.t, self.experiment
        if now is None:
            return el(".lab-empty", el("h3", t("lab-empty")), el("p.soft", t("lab-speed")))
        # A run that lapsed while the page was away goes on from what was last shown.
        begun = now
        answer: Answer[Experiment] = self.job.ask(
            self._runs, lambda: (answer.latest or begun).carry_on(self.shell.runner), self.wanted
        )
        now = answer.latest or begun
        summaries = [side.summary for side in now.sides]
        compiling = not now.share and any(summary.setting.compiled for summary in summaries)
        counts = (
            el("span", mark(at), t("lab-count", number=at + 1, done=summary.games, games=now.games))
            for at, summary in enumerate(summaries)
        )
        slow = answer.busy and not all(summary.setting.compiled for summary in summaries)
        stale = self._run_with != [form.choices() for form in self.forms]
        return join(
            el("div", stale and el("p.comment", t("lab-stale")), role="status"),
            el("p.lab-counts", counts),
            el(
                "div",
                answer.status(canvas, now.share, compiling),
                slow and el("p.soft", t("lab-speed")),
            ),
            el(
                "div",
                charts(t, summaries),
                bool(now.share) and el("p.soft", t("lab-caveat")),
                cls={"lab-stale": stale},
            ),
            bool(now.share) and self._tools(canvas, now),
        )

    def _tools(self, canvas: Canvas, now: Experiment) -> Markup:
        t, values = canvas.t, self.pick.values
        sides = {str(at): t("lab-setting", number=at + 1) for at, side in enumerate(now.sides) if side.csv}
        return el(
            "form.lab-row",
            self.pick.sent_to(canvas, "replay", partial(self._replay, now), lasting=True),
            select(t("lab-games-of"), "side", sides, values["side"]),
            canvas.button(".pill", "lab csv", partial(self._download, now), glyph("down"), t("lab-download")),
            entry(t("lab-game"), "game", values["game"], inputmode="numeric"),
            el("button.pill", glyph("eye"), t("lab-replay")),
        )

    def _side(self, now: Experiment) -> int:
        played = [at for at, side in enumerate(now.sides) if side.csv]
        return next((at for at in played if str(at) == self.pick.values["side"]), played[0])

    def _download(self, now: Experiment) -> None:
        at = self._side(now)
        self.shell.download(f"setting-{at + 1}.csv", b"".join(now.sides[at].csv), "text/csv")

    def _replay(self, now: Experiment, values: Values) -> None:
        summary, _, moves = now.sides[self._side(now)]
        number = within(values["game"], "game", 0, summary.games - 1)
        study = summary.setting.replay(number, moves[number] if moves else None)
        study.go_to(study.chapter)
        self.files.replace(study, self.to_board)
