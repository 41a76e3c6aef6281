"""The box of cards and orders from which the editor and the check are filled."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from functools import partial
from typing import Any, TypeVar
from unicodedata import combining, normalize

from markupsafe import Markup

from pizzabattle.games.pizza.render import art
from pizzabattle.games.pizza.rules.cards import Card, CardSet, Pizza
from pizzabattle.i18n.text import Catalogue, Term, capital
from pizzabattle.render.canvas import REPEATS, Canvas, Values
from pizzabattle.render.markup import el, glyph, join

FEW = 20
"""More choices than this are sorted by name, and get a field to find one."""

Choice = TypeVar("Choice", Card, Pizza)


def _plain(text: str) -> str:
    return "".join(letter for letter in normalize("NFD", text.casefold()) if not combining(letter))


class Palette:
    def __init__(self) -> None:
        self.wanted = ""
        """What was typed to find a choice."""

    def cards(
        self,
        canvas: Canvas,
        cards: Iterable[Card],
        pick: Callable[[str], object],
        notes: Mapping[str, str],
        *more: Any,
    ) -> Markup:
        """`notes` has a word or two for some of the cards."""

        def choice(card: Card) -> Markup:
            note = card.id in notes and el("small.stand-in", notes[card.id])
            return mini(canvas, f"pick {card.id}", partial(self._pick, pick, card.id), card, note, REPEATS)

        return self._box(canvas, list(cards), choice, more)

    def pizzas(
        self,
        canvas: Canvas,
        cards: CardSet,
        pick: Callable[[str], object],
        used: Iterable[str | None],
        *more: Any,
    ) -> Markup:
        taken = set(used)

        def choice(pizza: Pizza) -> Markup:
            click, face = partial(self._pick, pick, pizza.id), order_face(pizza, canvas.t)
            tick = pizza.id in taken and glyph("tick")
            return canvas.button(".slip", f"pick {pizza.id}", click, face, tick)

        return self._box(canvas, list(cards.pizzas.values()), choice, more)

    def _pick(self, pick: Callable[[str], object], id: str) -> None:
        self.wanted = ""
        pick(id)

    def _find(self, values: Values) -> None:
        self.wanted = values.get("find", "")[:60]

    def _box(
        self, canvas: Canvas, choices: list[Choice], draw: Callable[[Choice], Markup], more: Any
    ) -> Markup:
        t, field = canvas.t, None
        if len(choices) > FEW:
            label = t("pizza-editor-find")
            typed = el(
                "input", name="find", value=self.wanted, placeholder=label, aria_label=label, type="search"
            )
            field = el(".field", typed, canvas.on_typing("find", self._find))
            names = {choice.id: _plain(t.name(choice.id)) for choice in choices}
            choices = [choice for choice in choices if _plain(self.wanted.strip()) in names[choice.id]]
            choices.sort(key=lambda choice: names[choice.id])
        nothing = not choices and el("p.soft", t("pizza-editor-no-match"))
        return join(el("div", field), el(".box-of-cards", more, map(draw, choices), nothing))


def mini(
    canvas: Canvas, key: str, click: Callable[[], object], card: Card, *more: Any, label: str | None = None
) -> Markup:
    label = label or art.describe(card, canvas.t)
    return canvas.button(
        ".mini", key, click, art.small_face(card, canvas.t), more, aria_label=label, title=label
    )


def usual_cards(cards: CardSet) -> dict[str, str]:
    """The first card of each ingredient, for where only the ingredient matters."""
    return {card.ingredient: str(card.id) for card in reversed(cards.by_id.values())}


def kind_face(kind: Term, t: Catalogue) -> Markup:
    return join(art.icon(kind), el("span.name", capital(t.name(kind))))


def order_face(pizza: Pizza, t: Catalogue) -> Markup:
    """The inside of a `.slip`."""
    needs = el("span", map(art.icon, pizza.ingredients), role="img", aria_label=t.word(pizza.ingredients))
    return join(el("b", capital(t.name(pizza.id))), needs)


def pizza_picture(
    cards: CardSet, order: str | None, toppings: Iterable[str], hostile: Iterable[str]
) -> Markup:
    """A bare crust unless the order is known."""
    listed = cards.pizzas[order].ingredients if order in cards.pizzas else None
    kinds = [tuple(cards[card].ingredient for card in pile) for pile in (toppings, hostile)]
    crust = el("use", href="#pb-crust", x=-70, y=-70, width=140, height=140)
    return el(
        "svg.pizza",
        art.pizza(listed, *kinds) if listed else crust,
        viewBox="-72 -72 144 144",
        aria_hidden=True,
    )
