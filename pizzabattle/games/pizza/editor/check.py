"""“Was that legal?”: the attacker, its target and the defenders on a small table, and the verdict."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import Any, Literal

from markupsafe import Markup
from msgspec.structs import replace

from pizzabattle.engine.errors import GameError
from pizzabattle.engine.rules import Refusal
from pizzabattle.games.pizza.editor.dispute import Dispute, Reading, Verdict
from pizzabattle.games.pizza.editor.edits import without
from pizzabattle.games.pizza.editor.palette import (
    Palette,
    kind_face,
    order_face,
    pizza_picture,
    usual_cards,
)
from pizzabattle.games.pizza.render import art
from pizzabattle.games.pizza.rules.cards import MOST_CARDS, SHIPPED, CardSet, card_set
from pizzabattle.games.pizza.rules.state import HAND_LIMIT, State
from pizzabattle.i18n.text import Term, phrase
from pizzabattle.render.canvas import Canvas
from pizzabattle.render.markup import el, glyph, join, state
from pizzabattle.render.workshop import counter, place
from pizzabattle.spec.editing import from_text, to_text

_Zone = Literal["attacker", "order", "recipe", "defenders"]


class Check:
    def __init__(self, like: State) -> None:
        self.dispute, self.printed = Dispute(like.cards, like.rules), like.cards
        self.zone = "attacker"
        self.palette = Palette()

    def draw(self, canvas: Canvas, on_rule: Callable[[str], object]) -> Markup:
        t, dispute = canvas.t, self.dispute
        again = canvas.button(".pill.quiet", "clear", self._clear, glyph("close"), t("pizza-check-clear"))
        reset = dispute.cards != self.printed and canvas.button(
            ".pill.quiet", "reset", self._reset, glyph("undo"), t("pizza-check-reset")
        )
        attacker = dispute.attacker and self._fighter(canvas, "attacker", dispute.attacker, attacker=None)
        defenders = (
            self._fighter(canvas, f"defender {at}", card, defenders=without(dispute.defenders, at))
            for at, card in enumerate(dispute.defenders)
        )
        table = el(
            "section.cloth.dispute",
            self._place(canvas, "attacker", attacker),
            self._target(canvas),
            self._place(canvas, "defenders", defenders),
        )
        verdict = el("section.ruling", _Verdict(canvas, dispute, on_rule).draw(), aria_live="polite")
        box = el("section.card-box", self._box(canvas))
        name = next(
            (f"pizza-set-{n}" for n in SHIPPED if card_set(n) == self.printed), "pizza-editor-own-set"
        )
        source = el("p.soft", t("pizza-check-source", cards=phrase(name)))
        return el(
            ".workshop.for-check",
            el(".workshop-tools", el("h2", t("page-check")), again, reset, source),
            table,
            box,
            verdict,
        )

    def kept(self) -> str:
        return to_text((self.dispute, self.printed, self.zone))

    def restore(self, text: str) -> None:
        if not (work := from_text(text, tuple[Dispute, CardSet, _Zone], CardSet)):
            return
        dispute, printed, zone = work
        cards = {dispute.attacker, *dispute.toppings, *dispute.defenders}
        known = cards <= {None, *dispute.cards.by_id} and dispute.order in (None, *dispute.cards.pizzas)
        if known and (printed, dispute.rules) == (self.printed, self.dispute.rules):
            self.dispute, self.zone = dispute, zone

    # What the controls do

    def _change(self, **changes: Any) -> None:
        self.dispute = replace(self.dispute, **changes)

    def _choose(self, zone: str) -> None:
        self.zone, self.palette.wanted = zone, ""

    def _clear(self) -> None:
        self.dispute, self.zone = Dispute(self.dispute.cards, self.dispute.rules), "attacker"

    def _reset(self) -> None:
        self.dispute = replace(self.dispute, cards=self.printed).with_order(self.dispute.order)

    def _pick(self, id: str) -> None:
        dispute = self.dispute
        if self.zone == "recipe" and dispute.order:
            listed, kind = dispute.cards.pizzas[dispute.order].ingredients, dispute.cards[id].ingredient
            self.dispute = dispute.with_recipe(
                tuple(k for k in listed if k != kind) if kind in listed else (*listed, kind)
            )
            return
        if self.zone == "order":
            self.dispute = dispute.with_order(id)
        elif self.zone == "attacker":
            self._change(attacker=id)
        elif len(dispute.defenders) < HAND_LIMIT:
            self._change(defenders=(*dispute.defenders, id))
        else:
            raise GameError(phrase("pizza-check-hand", most=HAND_LIMIT))
        self.zone = (
            "attacker" if not self.dispute.attacker else "defenders" if self.dispute.order else "order"
        )

    def _revalue(self, card: str, value: int) -> None:
        self.dispute = self.dispute.with_attack(card, value)

    # Drawing

    def _place(self, canvas: Canvas, zone: str, *cards: Any) -> Markup:
        name = canvas.t(f"pizza-check-zone-{zone}")
        return place(canvas, zone, name, name, zone == self.zone, partial(self._choose, zone), cards)

    def _fighter(self, canvas: Canvas, key: str, id: str, **when_taken: Any) -> Markup:
        t, card = canvas.t, self.dispute.cards[id]
        label, take = t("editor-take", what=card.id), partial(self._change, **when_taken)
        face = canvas.button(".card", f"take {key}", take, art.face(card, t), aria_label=label, title=label)
        name, revalue = t("pizza-check-value", card=card.id), partial(self._revalue, id)
        return el(
            ".fighter", face, counter(canvas, f"value {key}", name, card.attack, revalue, 1, MOST_CARDS)
        )

    def _target(self, canvas: Canvas) -> Markup:
        t, dispute, cards = canvas.t, self.dispute, self.dispute.cards
        picture = pizza_picture(cards, dispute.order, dispute.toppings, ())
        if dispute.order is None:
            return el(".target", self._place(canvas, "order", picture))
        pizza = cards.pizzas[dispute.order]
        first = usual_cards(cards)

        def topping(kind: Term) -> Markup:
            on = first[kind] in dispute.toppings
            toppings = tuple({*dispute.toppings} ^ {first[kind]})
            face = kind_face(kind, t), glyph("tick" if on else "ring")
            style, toggle = ".mini" if on else ".mini.lacking", partial(self._change, toppings=toppings)
            return canvas.button(style, f"top {kind}", toggle, face, aria_pressed=state(on))

        slip = canvas.button(".slip", "change order", partial(self._choose, "order"), order_face(pizza, t))
        caption = el("p.cap", t("pizza-check-toppings"))
        recipe = canvas.button(
            ".pill",
            "zone recipe",
            partial(self._choose, "recipe"),
            t("pizza-check-zone-recipe"),
            aria_pressed=state(self.zone == "recipe"),
        )
        toppings = el(".toppings-asked", caption, el(".laid", map(topping, pizza.ingredients)))
        return el(".target", self._place(canvas, "order", picture, el(".stacked", slip, recipe)), toppings)

    def _box(self, canvas: Canvas) -> Markup:
        t, dispute = canvas.t, self.dispute
        head = el(
            "header",
            el("h2", t(f"pizza-check-zone-{self.zone}")),
            el("p.soft", t(f"pizza-check-hint-{self.zone}")),
        )
        if self.zone == "order":
            return join(head, self.palette.pizzas(canvas, dispute.cards, self._pick, [dispute.order]))
        cards = dispute.cards.by_id.values()
        listed = (
            dispute.cards.pizzas[dispute.order].ingredients if self.zone == "recipe" and dispute.order else ()
        )
        notes: dict[str, str] = {
            card.id: t("pizza-check-listed") for card in cards if card.ingredient in listed
        }
        return join(head, self.palette.cards(canvas, cards, self._pick, notes))


class _Verdict:
    """The verdict in words."""

    def __init__(self, canvas: Canvas, dispute: Dispute, on_rule: Callable[[str], object]) -> None:
        self.canvas, self.t, self.dispute, self.on_rule = canvas, canvas.t, dispute, on_rule

    def draw(self) -> Markup:
        t, dispute = self.t, self.dispute
        if not (dispute.attacker and dispute.order):
            return el("p", t("pizza-check-ask"))
        rulings = (
            el(
                ".both-readings",
                el("p", t("pizza-check-decided", ruling=ruling)),
                el("div", map(self._reading, readings)),
            )
            for ruling, readings in dispute.readings()
        )
        verdict = dispute.verdict()
        return join(self._headline("h2", verdict), self._reasons(verdict), rulings)

    def _headline(self, tag: str, verdict: Verdict) -> Markup:
        legal = not (verdict.attack or verdict.defence)
        outcome = "attack" if verdict.attack or not self.dispute.defenders else "defence"
        text = self.t(f"pizza-check-{outcome}", legal=legal)
        return el(f"{tag}.ruled", glyph("tick" if legal else "no"), text, cls={"against": not legal})

    def _reading(self, reading: Reading) -> Markup:
        name = el(
            "p", el("b", self.t.say(reading.name)), " ", reading.in_force and self.t("pizza-check-in-force")
        )
        refusal = reading.verdict.attack or reading.verdict.defence
        return el(
            "div",
            name,
            self._headline("h3", reading.verdict),
            refusal and el("p", self.t.say(refusal.reason)),
        )

    def _reasons(self, verdict: Verdict) -> Markup:
        t, dispute, cards = self.t, self.dispute, self.dispute.cards
        attacker = cards[dispute.attacker or ""]
        lines = [
            self._reason(
                verdict.attack, "own-kind", t("pizza-check-may-attack", ingredient=attacker.ingredient)
            )
        ]
        if not verdict.attack:
            values = " + ".join(str(cards[card].attack) for card in dispute.defenders)
            key = "pizza-check-beats" if dispute.defenders else "pizza-check-needs"
            lines.append(
                self._reason(verdict.defence, "must-exceed", t(key, sum=values, against=attacker.attack))
            )
        return el("ul", lines)

    def _reason(self, refusal: Refusal | None, rule: str, allowed: str) -> Markup:
        t, ours = self.t, bool(refusal and refusal.ours)
        rule = refusal.rule if refusal else rule
        title = t("pizza-check-rule", ours=ours, title=t(f"pizzabattle-rule-{rule}"))
        tag = self.canvas.button(
            ".tag", f"rule {rule}", partial(self.on_rule, rule), title, cls={"ours": ours}
        )
        return el("li", t.say(refusal.reason) if refusal else allowed, " ", tag)
