"""A duel's table: the turn, the far seat, the worktop, and the near seat with its hand."""

from __future__ import annotations

from functools import partial

from markupsafe import Markup

from pizzabattle.engine.movements import Movement, Spot
from pizzabattle.engine.secrets import UNKNOWN
from pizzabattle.games.pizza.render import art
from pizzabattle.games.pizza.render.decision import decision
from pizzabattle.games.pizza.render.duel import Duel, toggled
from pizzabattle.games.pizza.render.shortcuts import uses
from pizzabattle.games.pizza.render.trays import tray
from pizzabattle.games.pizza.render.worktop import worktop
from pizzabattle.games.pizza.rules.legality import gate
from pizzabattle.games.pizza.rules.state import HAND_LIMIT
from pizzabattle.games.pizza.rules.views import View
from pizzabattle.i18n.text import capital, signed, true_minus
from pizzabattle.render.markup import el, glyph, join
from pizzabattle.render.motion import draggable, flights, pile
from pizzabattle.render.prompts import following, turn_bar
from pizzabattle.render.scene import Scene

_PHASES = {"stack": 2, "draw": 3, "over": 0}


def table(scene: Scene[View], index: int) -> Markup:
    duel = Duel(scene, index)
    far = el(".far", _seat(duel, duel.near ^ 1), _far_hand(duel), _order_deck(duel))
    edge = el(".edge", _seat(duel, duel.near), _pizza_moves(duel))
    near = el(".near", _hand(duel), el(".decision", decision(duel), scene.part("decision")), tabindex=-1)
    laid_out = tray(duel)
    moment = duel.pair.step, duel.seat, len(duel.me.hand), duel.draft.hostiles
    top = el(
        ".tabletop",
        _turn(duel),
        far,
        el(".bench", worktop(duel), laid_out),
        following(scene, moment, "button.intruder, .tray"),
        cls={
            "laid-out": laid_out,
            "idle": duel.during("actions") and duel.draft.picked and not duel.draft.hostiles,
        },
    )
    name = duel.t("pizza-table", pair="AB"[index], pairs=len(duel.view.pairs))
    own = scene.near if scene.near in scene.acting else next(iter(scene.acting), scene.near)
    classes = {"acting": duel.acting, "other": own // 2 != index}
    cloth = el(".cloth", top, scene.news_line(duel.near, own // 2 == index), edge, near)
    in_flight = not index and flights(scene, partial(token, duel.view), partial(_otherwise, duel.view))
    return el("section.table", cloth, in_flight, aria_label=name, data_step=duel.pair.step, cls=classes)


def token(view: View, movement: Movement) -> Markup:
    """The picture of a card or an order on its way."""
    if movement.start[0].startswith("order"):
        return el(
            "svg.i", el("use", href="#pb-crust", width=32, height=32), viewBox="0 0 32 32", aria_hidden=True
        )
    return art.icon(view.cards[movement.card].ingredient)


def _otherwise(view: View, spot: Spot) -> str:
    """The ends of the oven stand for those of a fridge that is out of sight."""
    return (
        ("fridge top" if 2 * spot[1] < len(view.fridge) else "fridge bottom") if spot[0] == "fridge" else ""
    )


def _turn(duel: Duel) -> Markup:
    t, view, seat = duel.t, duel.view, duel.pair.turn
    now, player = _PHASES.get(duel.pair.step, 1), view.players[seat]
    if not now:
        return el(".turn", el("h2", t("pizza-over", pairs=len(view.pairs))))

    def allowance(verb: str, used: bool) -> Markup:
        closed = used or now > 1 or (duel.pair.step == "actions" and gate(view, seat, verb) is not None)
        text = t(f"pizza-left-{verb}", left="used" if used else "closed" if closed else "open")
        return el(
            "span", glyph("no" if closed else "tick"), text, duel.scene.part(verb), cls={"used": closed}
        )

    left = [
        allowance("add", False),
        allowance("attack", duel.pair.attacked),
        allowance("search", duel.pair.searched),
    ]
    to = 0 if view.last_turn(seat) else max((player.station or 0) - 1, 0)
    details = (
        el("span.left", (seat == duel.seat or bool(duel.scene.lit)) and left),  # They are not the defender's.
        t("pizza-phase-moved") if now > 2 else t("pizza-phase-to", station=to),
        t("pizza-phase-room", count=HAND_LIMIT - len(player.hand)),
    )
    phases = [(t(f"pizza-phase-{n}"), detail) for n, detail in enumerate(details, 1)]
    return turn_bar(duel.scene, duel.seat, phases, now)


def _seat(duel: Duel, seat: int) -> Markup:
    player, t = duel.view.players[seat], duel.t
    last = player.baked[-1] if player.baked else None
    note = last and t("pizza-last-baked", points=signed(last.points), pizza=duel.cards.pizzas[last.order].id)
    figure = true_minus(player.score)
    about = {"title": t("points", count=player.score), "cls": {"long": len(figure) > 2}}
    score = el(f"b.points.seat{seat}", figure, about)
    return el(
        ".seat",
        score,
        el("div", el("h3", duel.scene.name(seat)), el("small", note)),
        duel.scene.part("score"),
        pile(f"baked {seat}"),
    )


def _far_hand(duel: Duel) -> Markup:
    seat = duel.near ^ 1
    player = duel.view.players[seat]

    def held(card: str, made_up: bool) -> Markup:
        if card == UNKNOWN:
            return el("li.mini.back", "?", aria_label=duel.t("pizza-card-unknown"))
        face = art.small_face(duel.cards[card], duel.t), _stand_in(duel, made_up)
        return el("li.mini", face, data_face=card, aria_label=art.describe(duel.cards[card], duel.t))

    cards = map(held, player.hand, duel.view.made_up(f"hand {seat}"))
    asks = UNKNOWN in player.hand and duel.scene.unseen(f"hand {seat}")
    question = duel.scene.say("pizza-belief-ask", seat) if asks else None
    return el(
        "ul.held",
        cards,
        question
        and el("li.ask-hand", el("button", asks, type="button", title=question, aria_label=question)),
        pile(f"hand {seat}", cards=".mini"),
        duel.scene.part("rival-hand"),
        aria_label=duel.scene.say("pizza-hand-of", seat),
    )


def _stand_in(duel: Duel, made_up: bool) -> Markup | None:
    return el("small.stand-in", duel.t("pizza-stand-in")) if made_up else None


def _order_deck(duel: Duel) -> Markup:
    t, orders, part = duel.t, duel.pair.orders, {**duel.scene.part("orders"), **pile(f"orders {duel.index}")}
    if not orders:
        return el(".pile.empty", t("pizza-no-orders"), part)
    count = el("small", t("pizza-next-order", count=len(orders)))
    if orders[0] in duel.pair.stand_ins:
        return el(".pile", count, el("h3", t("pizza-order-unknown")), part)
    pizza = duel.cards.pizzas[orders[0]]
    needs = el("div", map(art.icon, pizza.ingredients), role="img", aria_label=t.word(pizza.ingredients))
    below = [order for order in orders[1:] if order != UNKNOWN] + list(duel.view.unseen_orders[duel.index])
    names = [duel.cards.pizzas[order].id for order in below if order not in duel.pair.stand_ins]
    more = t("pizza-orders-below", pizzas=names, hidden=UNKNOWN in orders) if names else None
    return el(".pile", count, el("h3", capital(t.name(pizza.id))), needs, part, title=more)


def _pizza_moves(duel: Duel) -> Markup | None:
    if not duel.during("actions"):
        return None
    t, scene = duel.t, duel.scene
    to = 0 if duel.view.last_turn(duel.seat) else (duel.me.station or 1) - 1
    label = t("pizza-advance", station=to)
    advance = scene.move_button(
        ".pill.go", duel.move("advance"), label, glyph("right"), scene.part("advance")
    )
    if not to:
        return advance
    if refused := duel.gate("bake"):
        reason = el(
            "span", el("b", t("pizza-bake")), el("span", ": ", t("pizza-bake-missing", **refused.facts))
        )
        why = partial(scene.on_rule, refused.rule)
        bake = scene.canvas.button(
            ".pill.no", "rule early-bake", why, glyph("no"), reason, scene.part("bake")
        )
    else:
        bake = scene.move_button(
            ".pill.hot", duel.move("bake"), glyph("flame"), t("pizza-bake"), scene.part("bake")
        )
    return join(bake, advance)


def _hand(duel: Duel) -> Markup:
    player, before, draft = duel.view.players[duel.near], duel.scene.before, duel.draft
    gained = len(player.hand) - len(before.players[duel.near].hand) if before else 0
    made_up = duel.view.made_up(f"hand {duel.near}")
    several = duel.during("defence") or bool(draft.hostiles)

    def held(place: int, card: str) -> Markup:
        tilt = {"style": f"--r:{(place - (len(player.hand) - 1) / 2) * 1.4:.1f}deg"}
        if card == UNKNOWN:
            return el(".card.back", "?", tilt, role="img", aria_label=duel.t("pizza-card-unknown"))
        about = {"aria-label": art.describe(duel.cards[card], duel.t), "data-card": card, "data-face": card}
        fresh = {"cls": {"fresh": duel.near == duel.view.seat and place >= len(player.hand) - gained}}
        face = art.face(duel.cards[card], duel.t), _stand_in(duel, made_up[place])
        can = uses(duel, card)
        tops = "add" in can and el("span.tops", glyph("add"), title=duel.t("pizza-top"))
        verbs = {"data-can": duel.during("actions") and " ".join(can)}
        parts = (
            face,
            tops,
            tilt,
            about,
            fresh,
            verbs,
            draggable(duel.scene, can),
            duel.scene.part(f"card:{card}"),
        )
        if duel.during("search"):
            return duel.scene.move_button(".card", duel.move("dig", (card,)), parts)
        if not duel.during("actions", "defence"):
            return el(".card", parts, role="img")
        picked = toggled(draft.picked if several or place in draft.picked else (), place)
        return duel.draft_button(".card", f"pick {place}", {"picked": picked}, parts, duel.marks(place))

    cards = [held(*each) for each in enumerate(player.hand)] or el("p", duel.t("pizza-hand-empty"))
    return el(
        ".hand",
        cards,
        duel.scene.part("hand"),
        pile(f"hand {duel.near}", cards=".card"),
        role="group",
        aria_label=duel.scene.say("pizza-hand-of", duel.near),
    )
