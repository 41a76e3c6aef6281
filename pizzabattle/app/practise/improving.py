"""Am I improving? Accuracy over time, the costliest kind of mistake, and the record against each level."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from math import sqrt
from statistics import fmean, variance
from typing import TYPE_CHECKING

from markupsafe import Markup

from pizzabattle.ai.computers import LEVELS
from pizzabattle.app.job import Job
from pizzabattle.app.play.scorer import reviewing
from pizzabattle.app.practise.history import History, Played
from pizzabattle.app.shell import Shell
from pizzabattle.engine.errors import InvalidSetup
from pizzabattle.i18n.text import Catalogue, phrase
from pizzabattle.render.canvas import Canvas
from pizzabattle.render.markup import el, glyph, join
from pizzabattle.study.files import loads
from pizzabattle.study.links import read_link
from pizzabattle.study.study import Study
from pizzabattle.teaching.habits import habits

if TYPE_CHECKING:
    from pizzabattle.analysis.review import Review

RECENT, FEWEST_COMPARED, CHARTED, LISTED = 10, 3, 40, 10


def trend(accuracies: Sequence[float]) -> tuple[str, int, float, float]:
    """Which way accuracy goes, over how many games, and its mean in those and in as many before.

    It is "up" or "down" only by more than twice the standard error, so that one good game is no news.
    """
    count = min(RECENT, len(accuracies) // 2)
    if count < FEWEST_COMPARED:
        return "early", len(accuracies), fmean(accuracies), 0
    now, before = accuracies[-count:], accuracies[-2 * count : -count]
    change, doubt = (
        fmean(now) - fmean(before),
        max(0.01, 2 * sqrt((variance(now) + variance(before)) / count)),
    )
    return (
        "up" if change > doubt else "down" if change < -doubt else "steady",
        count,
        fmean(now),
        fmean(before),
    )


class Improving:
    """`learn` opens a lesson, and `practise` a theme's puzzles."""

    def __init__(
        self,
        study: Study,
        shell: Shell,
        learn: Callable[[str], object],
        practise: Callable[[str], object],
        reopen: Callable[[Study], object] | None,
    ) -> None:
        self.study, self.shell, self.learn, self.practise = study, shell, learn, practise
        self.reopen = reopen
        """Puts a game on the table for its review, where there is a table."""
        self.job: Job[Review] = Job("games", shell.runner)
        self._failed: set[object] = set()
        self._listed = LISTED

    @property
    def history(self) -> History:
        return History(self.shell.storage, self.study.spec)

    def update(self) -> None:
        progress = self.job.progress
        played = self.history.get(progress.question) if isinstance(progress.question, str) else None
        if played and played.accuracy is None and progress.done:
            if progress.latest and progress.latest.scores == played.scores:
                self.history.put_review(played, progress.latest)
            else:
                self._failed.add(played.deal)

    def draw(self, canvas: Canvas) -> Markup | None:
        t, games = canvas.t, self.history.finished
        if not games:
            return None
        counted = [each for each in games if each.counts]
        accuracies = [each.accuracy for each in counted if each.accuracy is not None]
        if accuracies:
            case, count, now, before = trend(accuracies)
            finding = t("games-trend", case=case, count=count, now=f"{now:.0%}", before=f"{before:.0%}")
        else:
            finding = t("games-no-accuracy", counted=bool(counted))
        return el(
            "section.homework-box.improving",
            el("div", el("h3", t("games-title")), el("p", finding), self._habit(canvas, counted)),
            len(accuracies) > 1 and _chart(t, accuracies[-CHARTED:]),
            bool(counted) and el("details", el("summary", t("games-record")), _record(t, counted)),
            el("details", el("summary", t("games-list", count=len(games))), self._list(canvas, games)),
            self._catch_up(canvas, counted),
        )

    def _catch_up(self, canvas: Canvas, games: list[Played]) -> Markup | None:
        """Review the games that were left too soon, or the accuracy would be that of the happy ones."""
        waiting = [
            each for each in games if each.accuracy is None and each.link and each.deal not in self._failed
        ]
        if not waiting:
            return None

        def work() -> Iterator[Review]:
            study = _opened(waiting[-1])
            return reviewing(study.spec, study.node.line())

        answer = self.job.ask(waiting[-1].deal, work, lambda: True)
        return answer.status(canvas, answer.latest.done / answer.latest.total if answer.latest else 0)

    def _habit(self, canvas: Canvas, games: list[Played]) -> Markup | None:
        t, spec, costs = canvas.t, self.study.spec, defaultdict[str, float](float)
        for played in games[-RECENT:]:
            for id in habits(spec):
                costs[id] += played.costs.get(id, 0)
        if not any(costs.values()):
            return None
        id = max(costs, key=costs.__getitem__)
        habit, share = habits(spec)[id], f"{costs[id] / sum(costs.values()):.0%}"
        lesson = canvas.button(".pill", "habit lesson", partial(self.learn, habit.lesson), t("games-lesson"))
        puzzles = canvas.button(
            ".pill.main",
            "habit puzzles",
            partial(self.practise, habit.theme),
            t("games-puzzles"),
            glyph("right"),
        )
        told = el("b", t("games-habit", habit=t(f"{spec.id}-habit-{id}"))), " ", t("games-share", share=share)
        return join(el("p", told), el(".buttons", lesson, puzzles))

    def _list(self, canvas: Canvas, games: list[Played]) -> Markup:
        t = canvas.t

        def row(played: Played) -> Markup:
            own = played.scores[played.seat]
            review = (self.reopen and played.link) and canvas.button(
                ".link", f"reopen {played.deal}", partial(self._reopen, played), t("tab-review")
            )
            aside = not played.counts and el("small", t("games-uncounted", helped=played.helped))
            return el(
                "tr",
                el("th", t(f"level-{_level(played)}"), aside, scope="row"),
                el("td", t("games-score", own=own, other=own - played.lead)),
                el("td", "–" if played.accuracy is None else f"{played.accuracy:.0%}"),
                el("td", review or None),
            )

        heads = t("games-level"), t("challenge-score"), t("review-accuracy")
        head = el("tr", (el("th", each, scope="col") for each in heads), el("td"))
        table = el("table.figures", el("thead", head), el("tbody", map(row, games[::-1][: self._listed])))
        more = partial(setattr, self, "_listed", self._listed + 2 * LISTED)
        return join(
            table,
            len(games) > self._listed and canvas.button(".link", "more games", more, t("games-more")),
            el("p.basis", t("games-rule")),
        )

    def _reopen(self, played: Played) -> None:
        assert self.reopen
        self.reopen(_opened(played))


def _opened(played: Played) -> Study:
    if not isinstance(study := read_link(played.link, loads), Study):
        raise InvalidSetup(phrase("link-damaged"))
    return study


def _level(played: Played) -> str:
    """Among several rivals the weakest, so that a table of beginners is no win over the expert."""
    return min(played.rivals, key=LEVELS.index)


def _record(t: Catalogue, games: list[Played]) -> Markup:
    def row(level: str) -> Markup:
        leads = [each.lead for each in games if _level(each) == level]
        counts = sum(n > 0 for n in leads), leads.count(0), sum(n < 0 for n in leads)
        return el("tr", el("th", t(f"level-{level}"), scope="row"), (el("td", n) for n in counts))

    heads = t("games-level"), t("games-won"), t("games-tied"), t("games-lost")
    head = el("tr", (el("th", each, scope="col") for each in heads))
    return el("table.figures", el("thead", head), el("tbody", map(row, LEVELS)))


def _chart(t: Catalogue, accuracies: Sequence[float]) -> Markup:
    floor, last = min(50, int(10 * min(accuracies)) * 10), len(accuracies) - 1
    points = [f"{at},{100 - 100 * each:.1f}" for at, each in enumerate(accuracies)]
    dots = el("path.dots", d="".join(f"M{point}h0" for point in points))
    box = {"viewBox": f"0 0 {last} {100 - floor}", "preserveAspectRatio": "none"}
    said = ", ".join(f"{each:.0%}" for each in accuracies)
    plot = el("svg", el("polyline", points=" ".join(points)), dots, box, role="img", aria_label=said)
    return el(
        "figure.chance-chart",
        el("figcaption", el("span.cap", t("games-chart"))),
        el(".chart-scale", el("span", "100%"), el("span", f"{floor}%"), aria_hidden=True),
        el(".chart-plot", plot),
        el(".chart-moves", el("span", t("games-ago", count=last)), el("span", t("games-latest"))),
    )
