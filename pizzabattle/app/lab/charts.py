"""Each measure of two settings, as dots with their intervals."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from math import isfinite

from markupsafe import Markup

from pizzabattle.ai.advice import Estimate
from pizzabattle.analysis.simulation.summary import Summary, figure
from pizzabattle.i18n.text import Catalogue
from pizzabattle.render.markup import el, mark


def charts(t: Catalogue, summaries: Sequence[Summary]) -> Markup:
    setting, estimates = summaries[0].setting, [summary.estimates() for summary in summaries]
    return el(
        ".lab-charts",
        (
            _chart(t, t(f"{setting.game_id}-measure-{name}"), share, found)
            for name, share in setting.lab.measures.items()
            if (found := {side: each[name] for side, each in enumerate(estimates) if name in each})
        ),
    )


def _chart(t: Catalogue, title: str, share: bool, found: Mapping[int, Estimate]) -> Markup:
    ends = [x for each in found.values() for x in (each.low, each.value, each.high) if isfinite(x)]
    least, most = min(ends), max(ends)

    def words(value: float) -> str:
        return figure(value, share).replace(".", t("lab-decimal-mark"))

    def place(value: float) -> str:
        return f"{0.04 + 0.92 * (min(max(value, least), most) - least) / (most - least or 1):.1%}"

    def row(side: int, each: Estimate) -> Markup:
        span = t("lab-range", low=words(each.low), high=words(each.high))
        plot = el(
            f"svg.seat{side}",
            el("line.track", x1="0", x2="100%", y1=8, y2=8),
            el("line", x1=place(each.low), x2=place(each.high), y1=8, y2=8),
            el("circle", cx=place(each.value), cy=8, r=5),
            role="img",
            aria_label=t("lab-setting", number=side + 1),
        )
        return el("p", mark(side), plot, el("b", words(each.value)), el("small.soft", span))

    verdict = None
    if len(found) == 2:
        clear = (found[1] - found[0]).clear
        key = ("lab-higher" if found[1].value > found[0].value else "lab-lower") if clear else "lab-unclear"
        verdict = el("small", t(key), cls={"tag": clear, "soft": not clear})
    return el("figure", el("figcaption", el("b", title), verdict), (row(*each) for each in found.items()))
