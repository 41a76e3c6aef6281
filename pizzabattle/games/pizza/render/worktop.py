"""The worktop: for each seat a ticket and a lane of five stations, and the oven."""

from __future__ import annotations

from markupsafe import Markup

from pizzabattle.games.pizza.render import art
from pizzabattle.games.pizza.render.duel import Duel
from pizzabattle.games.pizza.rules.scoring import ScoreLine, points, score_lines
from pizzabattle.games.pizza.rules.state import ENDS, STATIONS, Baked, Cards, Player
from pizzabattle.games.pizza.rules.views import View
from pizzabattle.i18n.text import Catalogue, Term, capital, signed
from pizzabattle.render.markup import el, glyph, mark, state
from pizzabattle.render.motion import pad, pile
from pizzabattle.render.scene import Scene


def worktop(duel: Duel) -> Markup:
    sides = ("far", duel.near ^ 1), ("near", duel.near)
    sign = el("text", duel.t("pizza-oven"), x=54, y=202)
    oven = el("use", href="#pb-oven"), sign, duel.scene.part("oven")
    rows = [(_ticket(duel, seat, side), _lane(duel, seat, side)) for side, seat in sides]
    return el(
        ".worktop",
        rows,
        el("svg.oven", oven, viewBox="0 0 108 304", preserveAspectRatio="xMidYMax meet", aria_hidden=True),
        el(".fridge-ends", (el("i", pile(f"fridge {end}"), search_pad(duel.scene, end)) for end in ENDS)),
    )


def search_pad(scene: Scene[View], end: str) -> Markup | None:
    return pad(end, scene.t("pizza-search-end", end=end)) if scene.acting else None


def score_line(line: ScoreLine, t: Catalogue, counted: bool = False) -> Markup:
    """One that is being `counted` appears after the line before."""
    text = t(f"pizza-line-{line.rule}", count=len(line.cards), cards=line.cards)
    return el(
        "p",
        el("span", text),
        el("span", signed(line.points)),
        title=t.word(line.cards) or None,
        data_later=counted,
    )


def _ticket(duel: Duel, seat: int, side: str) -> Markup:
    t, view, player = duel.t, duel.view, duel.view.players[seat]
    style, part = (
        f"article.ticket.{side}-side.seat{seat}",
        duel.scene.part("ticket" if side == "near" else "rival-ticket"),
    )
    if (pizza := view.pizza(seat)) is None:
        return el(style, el("h3", mark(seat), t("pizza-finished")), el("p", t("pizza-finished-note")), part)
    kinds = [duel.cards[card].ingredient for card in player.toppings]
    before = duel.scene.before.players[seat] if duel.scene.before else player
    same = before.order == player.order and len(before.baked) == len(player.baked)
    laid = kinds[len(before.toppings) :] if same else []

    def listed(kind: Term) -> Markup:
        copies = kinds.count(kind)
        parts = glyph("tick" if copies else "ring"), art.icon(kind), el("span", t.name(kind))
        label = t("pizza-listed", ingredient=kind, copies=copies)
        classes = {"lack": not copies, "fresh": kind in laid}
        return el(
            "li",
            parts,
            copies > 1 and el("b.copies", f"×{copies}"),
            cls=classes,
            aria_label=label,
            title=label,
        )

    baked = any(event.kind == "baked" and event.seat == seat for event in duel.scene.events)
    now, was = points(view, player), points(view, before)
    change = same and was != now and el("small.was", t("pizza-was", points=signed(was)))
    total = el("span", t("pizza-would-score", baked=player.station == 0), " ", change), el("b", signed(now))
    sum_ = el(
        ".sum",
        [score_line(line, t, baked) for line in score_lines(view, player)],
        el("p.total", total, data_later=baked),
        duel.scene.part("sum"),
    )
    whose = t("pizza-stand-in") if pizza.id in duel.pair.stand_ins else duel.scene.say("pizza-order-of", seat)
    head = el("h3", mark(seat), el("span", capital(t.name(pizza.id))), el("small", whose))
    return el(style, head, el("ul", map(listed, pizza.ingredients)), sum_, part, pile(f"order {seat}"))


def _lane(duel: Duel, seat: int, side: str) -> Markup:
    t, view, player = duel.t, duel.view, duel.view.players[seat]
    part = duel.scene.part("pizza" if side == "near" else "rival-pizza")
    if player.order is None:
        served = (
            el(".stop.here", _pizza(duel, baked), el("b", signed(baked.points))) for baked in player.baked
        )
        return el(f".lane.{side}-side", el(".served", served), part, cls={"bare": not player.baked})
    stops = []
    for station in range(STATIONS, 0, -1):
        if station == player.station or (station == 1 and player.station == 0):
            here = el(
                "b",
                t("pizza-station", station=player.station),
                el("small", t("pizza-turns-left", count=player.station, last=view.last_turn(seat))),
            )
            parts = _pizza(duel, player), here, _stand_ins(duel, view.made_up_on_pizza(seat))
            piece = {
                "data-piece": f"pizza {seat} {player.order}",
                **pile(f"toppings {seat}", f"hostile {seat}"),
            }
            stops.append(el(".stop.here", parts, piece, cls={"baking": player.station == 0}))
        else:
            stops.append(el(".stop", el("i.spot", station), aria_hidden=True))
    drops = {"attack": "pizza-attack"} if side == "far" else {"add": "pizza-top", "defend": "pizza-defend"}
    pads = duel.acting and (pad(name, t(words)) for name, words in drops.items())
    return el(f".lane.{side}-side", stops, _intruders(duel, seat), pads, part)


def _stand_ins(duel: Duel, cards: Cards) -> Markup | None:
    words = duel.t("pizza-stand-ins", cards=duel.cards.terms(cards)) if cards else None
    return el("small.stand-in.named", words, title=words) if words else None


def _pizza(duel: Duel, pizza: Player | Baked) -> Markup:
    toppings, hostile = (
        tuple(duel.cards[c].ingredient for c in cards) for cards in (pizza.toppings, pizza.hostile)
    )
    drawing = art.pizza(duel.cards.pizzas[pizza.order or ""].ingredients, toppings, hostile)
    label = duel.t("pizza-picture", toppings=toppings, count=len(toppings))
    return el("svg.pizza", drawing, viewBox="-72 -72 144 144", role="img", aria_label=label)


def _intruders(duel: Duel, seat: int) -> Markup:
    """The hostiles on a pizza, which their owner clicks to remove, and any attacker bearing down on it."""
    t, tags = duel.t, []
    for place, id in enumerate(duel.view.players[seat].hostile):
        card = duel.cards[id]
        label = t("pizza-hostile", card=card.id, attack=card.attack)
        parts = art.icon(card.ingredient), glyph("attack"), card.attack, {"aria-label": label, "title": label}
        if seat == duel.seat and duel.during("actions") and "remove" not in duel.scene.untaught:
            pressed = state(place in duel.draft.hostiles)
            tags.append(
                duel.draft_button(
                    ".intruder", f"hostile {place}", duel.pick_hostile(place), parts, aria_pressed=pressed
                )
            )
        else:
            tags.append(el("span.intruder", parts, role="img"))
    attacker = None
    if duel.pair.attacker and seat == duel.seat:
        card = duel.cards[duel.pair.attacker]
        made_up = any(duel.view.made_up(f"air {duel.index}")) and el("small.stand-in", t("pizza-stand-in"))
        face = el(".mini", art.small_face(card, t), made_up or None)
        attacker = el(".attacker", el("small", t("pizza-attacker")), face, pile(f"air {duel.index}"))
    hostiles = bool(tags) and el(
        ".hostiles", el("small", t("pizza-hostiles", count=len(tags))), tags, duel.scene.part("hostiles")
    )
    # They stand at whichever end of the lane the pizza has left free.
    return el(".intruders", hostiles, attacker, cls={"ahead": (duel.view.players[seat].station or 0) > 3})
