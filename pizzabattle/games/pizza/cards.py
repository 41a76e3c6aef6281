"""Ingredient cards, pizza cards, and the set that holds them."""

from __future__ import annotations

import re
from collections.abc import Iterable
from copy import deepcopy
from functools import cache
from pathlib import Path
from typing import Annotated, Any

from msgspec import Meta, Struct

from pizzabattle.core.errors import InvalidSetup, unknown
from pizzabattle.core.game import Json
from pizzabattle.core.reading import convert, named, shipped_rows, to_id
from pizzabattle.core.text import Phrase, Term, phrase

SHIPPED = ("classic", "fierce")
MOST_CARDS = 1000

_Value = Annotated[int, Meta(ge=1, le=MOST_CARDS)]


class Card(Struct, frozen=True):
    """An ingredient card. Several cards may share an `ingredient` and differ in their values."""

    id: Term
    ingredient: Term
    attack: int
    search: int
    copies: int
    staple: bool


class Pizza(Struct, frozen=True):
    id: Term
    ingredients: tuple[Term, ...]


class _IngredientRow(Struct):
    ingredient: str
    attack: _Value
    search: _Value
    copies: _Value
    staple: bool = False
    card: str | None = None
    name: str | dict[str, str] | None = None


class _PizzaRow(Struct):
    pizza: str
    ingredients: list[str]
    name: str | dict[str, str] | None = None


class _Rows(Struct):
    ingredients: list[_IngredientRow]
    pizzas: list[_PizzaRow]


class CardSet:
    """The cards of a box. `cards[id]` is a `Card`, and `cards.pizzas[id]` a `Pizza`."""

    def __init__(self, data: Json) -> None:
        rows = convert(data, _Rows, "cards")
        self._data = deepcopy(data)
        self.by_id: dict[str, Card] = {}
        self.ingredients: dict[str, Term] = {}
        self.pizzas: dict[str, Pizza] = {}
        defects = [defect for row in rows.ingredients for defect in self._add_card(row)]
        defects += [defect for row in rows.pizzas for defect in self._add_pizza(row)]
        if sum(card.copies for card in self.by_id.values()) > MOST_CARDS or len(self.pizzas) > MOST_CARDS:
            defects.append(phrase("pizza-cards-too-many", most=MOST_CARDS))
        if defects:
            raise InvalidSetup(*defects)

    def _add_card(self, row: _IngredientRow) -> Iterable[Phrase]:
        term = named(row.ingredient, "ingredient", row.name)
        ingredient = self.ingredients.setdefault(term, term)
        # Two cards of one ingredient must not read alike, so the second goes by its own name.
        own = row.card and to_id(row.card) != ingredient
        id = named(row.card or "", "card", row.name) if own else term
        if not id or not ingredient or id in ("?", "with") or re.search("[,;:]", id):
            yield phrase("error-bad-name", name=row.card or row.ingredient)
        elif id in self.by_id:
            yield phrase("error-twice", name=str(id))
        elif any(c.ingredient == ingredient and c.staple != row.staple for c in self.by_id.values()):
            yield phrase("pizza-cards-staple", name=str(ingredient))
        self.by_id[id] = Card(id, ingredient, row.attack, row.search, row.copies, row.staple)

    def _add_pizza(self, row: _PizzaRow) -> Iterable[Phrase]:
        id, listed = named(row.pizza, "pizza-name", row.name), [to_id(name) for name in row.ingredients]
        if not id or id == "?":
            yield phrase("error-bad-name", name=row.pizza)
        elif id in self.pizzas:
            yield phrase("error-twice", name=str(id))
        if len(listed) < 2 or len(set(listed)) < len(listed):
            yield phrase("pizza-cards-recipe", pizza=id)
        yield from (unknown("ingredient", i, self.ingredients) for i in listed if i not in self.ingredients)
        self.pizzas[id] = Pizza(id, tuple(self.ingredients[i] for i in listed if i in self.ingredients))

    def __getitem__(self, id: str) -> Card:
        return self.by_id[id]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, CardSet) and (self.by_id, self.pizzas) == (other.by_id, other.pizzas)

    def __hash__(self) -> int:
        return hash((len(self.by_id), len(self.pizzas)))

    def __repr__(self) -> str:
        return f"<CardSet: {len(self.deck())} cards, {len(self.pizzas)} pizzas>"

    def deck(self) -> list[str]:
        """Every copy of every ingredient card."""
        return [str(card.id) for card in self.by_id.values() for _ in range(card.copies)]

    def terms(self, ids: Iterable[str]) -> list[Term]:
        """Cards as the facts of a sentence."""
        return [self.by_id[id].id for id in ids]

    def attack(self, ids: Iterable[str]) -> int:
        total = 0
        for id in ids:  # Every conceivable defence is summed, so this avoids the cost of a generator.
            total += self.by_id[id].attack
        return total

    def to_json(self) -> Json:
        return deepcopy(self._data)


def card_set(source: Any = None) -> CardSet:
    """The set that a study file's `cards` names or holds."""
    if isinstance(source, CardSet):
        return source
    if source is None or isinstance(source, str):
        name = SHIPPED[0] if source is None else to_id(source)
        if name not in SHIPPED:
            raise InvalidSetup(unknown("card-set", source, SHIPPED))
        return _shipped(name)
    return CardSet(source)


@cache
def _shipped(name: str) -> CardSet:
    folder = Path(__file__).parent / "card_sets" / name
    ingredients = [
        row | {"staple": row["staple"] == "yes"} for row in shipped_rows(folder / "ingredients.csv")
    ]
    pizzas = [
        row | {"ingredients": row["ingredients"].split()} for row in shipped_rows(folder / "pizzas.csv")
    ]
    return CardSet({"ingredients": ingredients, "pizzas": pizzas})
