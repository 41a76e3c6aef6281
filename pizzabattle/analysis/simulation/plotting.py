"""Settings side by side, and a tournament's players, as matplotlib figures."""

from __future__ import annotations

from collections.abc import Sequence
from io import BytesIO
from math import ceil, isfinite

import pandas as pd
from matplotlib.figure import Figure
from matplotlib.layout_engine import ConstrainedLayoutEngine
from matplotlib.ticker import MaxNLocator, PercentFormatter

from pizzabattle.analysis.simulation.summary import Summary, figure
from pizzabattle.engine.errors import GameError
from pizzabattle.engine.reading import read_language
from pizzabattle.i18n.text import catalogue, phrase

COLOURS = ("#2a6483", "#b23524", "#276b47", "#74449a")
ACROSS = 4


class _Chart(Figure):
    def _repr_png_(self) -> bytes:
        """A notebook shows it once, whether or not pyplot has been set up."""
        self.savefig(picture := BytesIO(), format="png")
        return picture.getvalue()


def plot(summaries: Sequence[Summary], labels: Sequence[str] | None, language: str) -> Figure:
    t, count = catalogue(read_language(language)), len(summaries)
    labels = [t("lab-setting", number=at + 1) for at in range(count)] if labels is None else labels
    if len(labels) != count:
        raise GameError(phrase("lab-labels", labels=len(labels), settings=count))
    estimates, setting = [summary.estimates() for summary in summaries], summaries[0].setting
    names = [name for name in setting.lab.measures if any(name in each for each in estimates)]
    rows = ceil(len(names) / ACROSS)
    spacing = ConstrainedLayoutEngine(w_pad=0.12, h_pad=0.1)
    chart = _Chart(figsize=(11, rows * (1 + 0.45 * count) + 0.3), dpi=90, layout=spacing)
    for place, name in enumerate(names):
        axes, share = chart.add_subplot(rows, ACROSS, place + 1), setting.lab.measures[name]
        for at, each in enumerate(estimates):
            if found := each.get(name):
                reach = (
                    [[found.value - found.low], [found.high - found.value]] if isfinite(found.low) else None
                )
                axes.errorbar(
                    found.value, at, xerr=reach, fmt="o", color=COLOURS[at % len(COLOURS)], capsize=3
                )
                above = {"xytext": (0, 7), "textcoords": "offset points", "ha": "center", "size": 9}
                axes.annotate(figure(found.value, share), (found.value, at), **above)  # type: ignore[arg-type]
        axes.set_title(t(f"{setting.game_id}-measure-{name}"), size=10, loc="left")
        axes.set_yticks(range(count), [""] * count if place % ACROSS else labels, parse_math=False)
        axes.set_ylim(count - 0.5, -0.8)
        axes.margins(x=0.2)
        axes.xaxis.set_major_locator(MaxNLocator(3))
        if share:
            axes.xaxis.set_major_formatter(PercentFormatter(1))
        axes.tick_params(left=False, labelsize=9)
        axes.spines[["top", "right", "left"]].set_visible(False)
    chart.supxlabel(t("lab-intervals"), size=9)
    return chart


def plot_shares(standings: pd.DataFrame, language: str) -> Figure:
    t, places = catalogue(read_language(language)), range(len(standings))
    chart = _Chart(figsize=(8, 0.9 + 0.36 * len(standings)), dpi=90, layout="constrained")
    axes, share = chart.add_subplot(), standings["share"]
    reach = [share - standings["low"], standings["high"] - share]
    axes.axvline(0.5, color="0.8", linewidth=1)
    axes.errorbar(share, places, xerr=reach, fmt="o", color=COLOURS[0], capsize=3, clip_on=False)
    axes.set_yticks(places, [name[:30] for name in standings.index], parse_math=False)
    axes.set(xlim=(0, 1), ylim=(len(standings) - 0.5, -0.5), xlabel=t("tournament-share"))
    axes.xaxis.set_major_formatter(PercentFormatter(1))
    axes.tick_params(left=False, pad=8)
    axes.spines[["top", "right", "left"]].set_visible(False)
    return chart
