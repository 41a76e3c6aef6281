"""A position drawn small: both pizzas, both hands, and the top of the fridge."""

from __future__ import annotations

from collections.abc import Sequence

from markupsafe import Markup

from pizzabattle.engine.secrets import UNKNOWN
from pizzabattle.games.pizza.ai.what_if import lacking
from pizzabattle.games.pizza.render import art
from pizzabattle.games.pizza.rules.scoring import points
from pizzabattle.games.pizza.rules.state import Cards
from pizzabattle.games.pizza.rules.views import View
from pizzabattle.i18n.text import capital, signed
from pizzabattle.render.markup import el, glyph, mark
from pizzabattle.render.scene import Scene

SHOWN = 7
"""Cards from the top of the fridge. A fight puts at most six there."""


def chips(scene: Scene[View], cards: Cards, new: int = 0, made_up: Sequence[bool] = ()) -> Markup:
    """Cards as small pictures. The first `new` of them are marked, and so is each that is made up."""

    def chip(at: int, id: str) -> Markup:
        name = scene.t("pizza-if-unseen") if id == UNKNOWN else art.describe(scene.view.cards[id], scene.t)
        face = UNKNOWN if id == UNKNOWN else art.icon(scene.view.cards[id].ingredient)
        stand_in = bool(made_up and made_up[at])
        name = f"{name} ({scene.t('pizza-stand-in')})" if stand_in else name
        looks = {"if-back": id == UNKNOWN, "if-new": at < new, "made-up": stand_in}
        return el("span.if-chip", face, cls=looks, role="img", title=name, aria_label=name)

    return el("span.if-chips", (chip(at, id) for at, id in enumerate(cards)))


def standing(scene: Scene[View], view: View, before: View | None = None) -> Markup:
    """With `before`, it says what has changed."""
    seat = view.seat if view.seat < len(view.players) else 0
    sides = (_side(scene, view, before or view, each) for each in (seat, seat ^ 1))
    added = max(len(view.fridge) - len(before.fridge), 0) if before else 0
    top = chips(scene, view.fridge[:SHOWN], added, view.made_up("fridge"))
    fridge = el("p", el("small", scene.t("pizza-if-fridge")), top)
    shown = [
        *view.made_up("fridge")[:SHOWN],
        *view.made_up(f"hand {seat}"),
        *view.made_up(f"hand {seat ^ 1}"),
    ]
    key = any(shown) and el("p.soft", scene.t("pizza-if-made-up"))
    change = before and el("p.soft", _fridge_change(scene, before, added))
    return el(".if-standing", sides, fridge, key, change)


def _side(scene: Scene[View], view: View, before: View, seat: int) -> Markup:
    player, t = view.players[seat], scene.t
    name = el("b", mark(seat), capital(scene.name(seat)), el("small", t("points", count=player.score)))
    held = chips(scene, player.hand, made_up=view.made_up(f"hand {seat}"))
    if player.order is None:
        return el(".if-side", el("span"), name, held)
    was, now = points(before, before.players[seat]), points(view, player)
    facts = {"pizza": view.cards.pizzas[player.order].id, "was": signed(was), "now": signed(now)}
    worth = el(
        "span", capital(t("pizza-if-worth", changed=was != now, **facts)), cls={"if-moved": was != now}
    )
    hand = held if player.hand else el("span.soft", t("pizza-if-no-hand"))
    laid = view.made_up_on_pizza(seat)
    note = bool(laid) and el("small.soft", t("pizza-stand-ins", cards=view.cards.terms(laid)))
    return el(".if-side", _pizza(view, seat), name, worth, el("span", hand, note))


def _pizza(view: View, seat: int) -> Markup:
    player = view.players[seat]
    toppings, hostile = (
        tuple(view.cards[c].ingredient for c in on) for on in (player.toppings, player.hostile)
    )
    drawn = player.order and art.pizza(view.listed(seat), toppings, hostile)
    return el("span", el("svg.pizza", drawn, viewBox="-72 -72 144 144"), aria_hidden=True)


def miniature(scene: Scene[View], view: View) -> Markup:
    """Only the two pizzas, with what each would score, and the two hands."""

    def side(seat: int) -> Markup:
        player = view.players[seat]
        worth = player.order and el("b", signed(points(view, player)))
        name = el("small", el("span", capital(scene.name(seat))), worth)
        return el("span.tree-side", _pizza(view, seat), name, chips(scene, player.hand))

    return el("span.tree-pizzas", side(view.seat ^ 1), side(view.seat))


def _fridge_change(scene: Scene[View], before: View, added: int) -> str:
    lacked = lacking(before)
    for place, card in enumerate(before.fridge, 1):
        if added and card != UNKNOWN and before.cards[card].ingredient in lacked:
            term = before.cards[card].id
            return scene.t("pizza-if-sinks", count=added, card=term, was=place, now=place + added)
    return scene.t("pizza-if-covered", count=added)


def values(scene: Scene[View], cards: Cards) -> Markup:
    total = " + ".join(str(scene.view.cards[card].attack) for card in cards)
    return el("span.if-value", glyph("attack"), total, title=scene.t("pizza-value-attack"))
