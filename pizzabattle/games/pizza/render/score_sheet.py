"""The score sheet: every baked pizza line by line, and what is still to come."""

from __future__ import annotations

from markupsafe import Markup

from pizzabattle.engine.secrets import UNKNOWN
from pizzabattle.games.pizza.render.worktop import score_line
from pizzabattle.games.pizza.rules.scoring import points, score_lines
from pizzabattle.games.pizza.rules.state import Baked, Player
from pizzabattle.games.pizza.rules.views import View
from pizzabattle.i18n.text import capital, signed
from pizzabattle.render.markup import el, mark
from pizzabattle.render.scene import Scene


def score_sheet(scene: Scene[View]) -> Markup:
    view, t = scene.view, scene.t

    def entry(pizza: Baked | Player) -> Markup:
        name = capital(t.name(view.cards.pizzas[pizza.order or ""].id))
        baked = isinstance(pizza, Baked)
        head = (
            el("span", name if baked else t("pizza-on-worktop", pizza=name)),
            el("b", signed(points(view, pizza))),
        )
        return el(
            ".sum",
            el("p.total", head),
            (score_line(line, t) for line in score_lines(view, pizza)),
            cls={"pending": not baked},
        )

    def column(seat: int, player: Player) -> Markup:
        earlier = player.score - sum(baked.points for baked in player.baked)
        carried = bool(earlier) and el(
            ".sum", el("p.total", el("span", t("pizza-earlier")), el("b", signed(earlier)))
        )
        head = el("h3", mark(seat), scene.name(seat), el("b", t("points", count=player.score)))
        return el("section", head, carried, map(entry, player.baked), bool(player.station) and entry(player))

    def to_come(index: int) -> Markup | None:
        pair = view.pairs[index]
        orders = sorted(order for order in pair.orders + view.unseen_orders[index] if order != UNKNOWN)
        names = [view.cards.pizzas[order].id for order in orders if order not in pair.stand_ins]
        return (
            el("p.soft", t("pizza-to-come", pizzas=names, pair="AB"[index], pairs=len(view.pairs)))
            if names
            else None
        )

    return el(
        ".sheet", (column(*each) for each in enumerate(view.players)), map(to_come, range(len(view.pairs)))
    )
