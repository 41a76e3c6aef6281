"""The chance that a search finds what the pizza wants, by end and by cards spent."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from markupsafe import Markup

from pizzabattle.games.pizza.ai.odds import finds
from pizzabattle.games.pizza.ai.what_if import lacking, reaches, search_line, wanted
from pizzabattle.games.pizza.render import art
from pizzabattle.games.pizza.render.outcome import chips
from pizzabattle.games.pizza.rules.state import ENDS, Cards, End
from pizzabattle.games.pizza.rules.views import View
from pizzabattle.i18n.text import capital, percent
from pizzabattle.render.markup import el, glyph, join
from pizzabattle.render.scene import Scene
from pizzabattle.render.what_if import Supposition


def search_odds(
    scene: Scene[View], view: View, play_out: Callable[[Supposition], object] | None = None
) -> Markup | None:
    """Without `play_out` it is the short form. None if no search is possible or nothing is wanted."""
    t, kinds, rows = scene.t, wanted(view), list(reaches(view))
    if not kinds or not rows:
        return None
    search = view.pairs[view.seat // 2].search
    ends = (search.end,) if search else ENDS
    # Spending more than is sure to do would only add rows of 100%.
    sure = [all(finds(view, end, depth, kinds) == 1 for end in ends) for _, depth in rows]
    rows = rows[: sure.index(True) + 1] if any(sure) else rows
    if sure[0] and play_out is None:
        cards = rows[0][0]
        return el("p", t("pizza-if-search-sure", cards=view.cards.terms(cards), count=len(cards)))

    def cell(end: End, cards: Cards, depth: int) -> Markup:
        any_ = el("b", percent(finds(view, end, depth, kinds)))
        if play_out is None:
            return el("td", any_)
        each = (
            el("span", art.icon(k), capital(t.name(k)), " ", percent(finds(view, end, depth, [k])))
            for k in (kinds if len(kinds) > 1 else ())
        )
        go = bool(cards) and scene.canvas.button(
            ".pill.quiet",
            f"line search {end} {len(cards)}",
            partial(play_out, search_line(view, end, cards)),
            glyph("branch"),
            t("if-play-out"),
        )
        return el("td", el(".if-find", any_, el("small", each), go))

    def row(cards: Cards, depth: int) -> Markup:
        spent = chips(scene, cards) if cards else t("pizza-if-seen-already")
        return el("tr", el("th", spent, scope="row"), el("td", depth), (cell(e, cards, depth) for e in ends))

    heads = [t(f"pizza-if-column-{name}") for name in ("spent", "depth", *ends)]
    table = el("table.if-table", el("tr", (el("th", h, scope="col") for h in heads)), (row(*r) for r in rows))
    lead = t("pizza-if-search", kinds=kinds, count=len(kinds), lacks=bool(lacking(view)))
    copies = sum(view.cards[card].ingredient in kinds for card in view.unseen)
    why = play_out and el("p.soft", t("pizza-if-search-why", copies=copies, unseen=len(view.unseen)))
    return join(el("p", lead), table, why)
