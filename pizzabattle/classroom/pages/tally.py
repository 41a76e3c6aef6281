"""What the class answered, as bars."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

from markupsafe import Markup

from pizzabattle.classroom.polls import Count, Poll
from pizzabattle.i18n.text import Catalogue
from pizzabattle.render.markup import el, glyph

MOST_ROWS = 4


def tally(
    t: Catalogue,
    poll: Poll,
    counts: Sequence[Count],
    marked: bool,
    after: Callable[[Count], Any] | None = None,
) -> Markup:
    """`marked` ticks the right answers, and `after` adds to a row."""
    total, others = (sum(count.pupils for count in each) for each in (counts, counts[MOST_ROWS:]))

    def row(count: Count) -> Markup:
        right = marked and count.right
        sign = right and el("span", glyph("tick"), role="img", aria_label=t("class-right"))
        words = el("span", sign, poll.words(count.answer, t))
        share = f"--share:{count.pupils / total:.0%}"
        return el(
            "li", words, el("b", count.pupils), after and after(count), style=share, cls={"right": right}
        )

    rows = (
        map(row, counts[:MOST_ROWS]),
        bool(others) and el("li", el("span", t("class-others")), el("b", others)),
    )
    return el("ol.votes", rows, aria_label=t("class-tally"))
