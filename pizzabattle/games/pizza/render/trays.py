"""Cards laid out over the worktop for a choice: those seen in a search, and those of a baked pizza."""

from __future__ import annotations

from typing import Any

from markupsafe import Markup

from pizzabattle.engine.secrets import UNKNOWN
from pizzabattle.games.pizza.render import art
from pizzabattle.games.pizza.render.duel import Duel, toggled
from pizzabattle.games.pizza.render.worktop import score_line
from pizzabattle.games.pizza.rules.scoring import score_lines
from pizzabattle.i18n.text import signed
from pizzabattle.render.markup import el
from pizzabattle.render.motion import pad, pile


def tray(duel: Duel) -> Markup | None:
    if duel.pair.search:
        return _search(duel)
    return _stack(duel) if duel.during("stack") else None


def _tray(duel: Duel, title: str, rule: str, *parts: Any) -> Markup:
    head = el("header", el("h3", title), duel.scene.rule_tag(rule))
    return el(".tray", head, parts, role="group", aria_label=title)


def _search(duel: Duel) -> Markup:
    t, view, search = duel.t, duel.view, duel.pair.search
    assert search
    missing = view.missing(duel.seat)
    made_up = view.made_up("fridge")

    def seen(number: int, place: int) -> Markup:
        if view.fridge[place] == UNKNOWN:
            back = el("b.pin", number), "?", {"aria-label": t("pizza-card-unknown")}
            if duel.acting:
                return duel.scene.move_button(".mini.back", duel.move("take", number=number), back)
            return el(".mini.back", back, role="img")
        card = duel.cards[view.fridge[place]]
        needed = card.ingredient in missing
        note = t("pizza-stand-in") if made_up[place] else needed and t("pizza-needed")
        parts = (
            el("b.pin", number),
            art.small_face(card, t),
            note and el("small.stand-in", note),
            {"cls": {"need": needed}, "data-face": card.id},
        )
        if not duel.acting:
            return el(".mini", parts)
        label = t("pizza-take", card=card.id, number=number, needed=needed)
        return duel.scene.move_button(".mini", duel.move("take", number=number), parts, aria_label=label)

    cards = el(
        ".spread",
        (seen(*each) for each in enumerate(view.from_end(search.end, search.depth), 1)),
        pile("fridge"),
    )
    played = el(
        "p", t("pizza-search-played", cards=duel.cards.terms(search.played)), pile(f"air {duel.index}")
    )
    return _tray(
        duel,
        duel.scene.say("pizza-search-title", duel.seat, end=search.end, depth=search.depth),
        "search",
        cards,
        played,
        duel.acting and pad("dig", t("pizza-dig-pad")),
    )


def _stack(duel: Duel) -> Markup:
    t, picked = duel.t, duel.draft.picked

    def laid(place: int, id: str) -> Markup:
        pin = place in picked and el("b.pin", picked.index(place) + 1)
        parts = pin, art.small_face(duel.cards[id], t), duel.marks(place)
        return duel.draft_button(".mini", f"pick {place}", {"picked": toggled(picked, place)}, parts)

    cards = el(".spread", (laid(*each) for each in enumerate(duel.me.toppings + duel.me.hostile)))
    lines = score_lines(duel.view, duel.me)
    title = t(
        "pizza-stack-title",
        pizza=duel.cards.pizzas[duel.me.order or ""].id,
        points=signed(sum(line.points for line in lines)),
    )
    return _tray(
        duel,
        title,
        "stack-all",
        el(".sum", (score_line(line, t) for line in lines)),
        cards,
        {"data-later": True},
    )
