"""Ingredient cards, pizza cards, and the set that holds them."""

from __future__ import annotations

import re
from collections.abc import Iterable
from copy import deepcopy
from functools import cache, cached_property
from itertools import islice
from pathlib import Path
from typing import Annotated, Any

from msgspec import Meta, Struct

from pizzabattle.engine.errors import MOST_FAULTS, Fault, InvalidSetup, unknown
from pizzabattle.engine.game import Json
from pizzabattle.engine.naming import Box, Names
from pizzabattle.engine.reading import convert, named, shipped_rows, tidy, to_id
from pizzabattle.i18n.text import LANGUAGES, Phrase, Term, catalogue, folded, phrase

SHIPPED = ("classic", "fierce")
MOST_CARDS = 1000
LONGEST_NAME = 80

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
    copies: Annotated[int, Meta(ge=0, le=MOST_CARDS)]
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


class FaultyCards(InvalidSetup):
    """`faults` says which cell each cause is about."""

    def __init__(self, faults: list[Fault]) -> None:
        super().__init__(*(fault.cause for fault in faults))
        self.args = (faults,)
        self.faults = faults


def _is_bad(id: str) -> bool:
    return id in ("", "?", "with") or len(id) > LONGEST_NAME or tidy(id) != id


def _bad_name(id: str) -> Phrase:
    return phrase("pizza-box-bad-name", name=id[:LONGEST_NAME], most=LONGEST_NAME)


class CardSet(Box):
    """The cards of a box. `cards[id]` is a `Card`, and `cards.pizzas[id]` a `Pizza`."""

    def __init__(self, data: Json) -> None:
        rows = convert(data, _Rows, "cards")
        self._data = deepcopy(data)
        self.by_id: dict[str, Card] = {}
        self.ingredients: dict[str, Term] = {}
        self.pizzas: dict[str, Pizza] = {}
        self._staples: dict[str, bool] = {}
        if faults := list(islice(self._fill(rows), MOST_FAULTS)):
            raise FaultyCards(faults)

    def _fill(self, rows: _Rows) -> Iterable[Fault]:
        too_many = phrase("pizza-cards-too-many", most=MOST_CARDS)
        if max(len(rows.ingredients), sum(row.copies for row in rows.ingredients)) > MOST_CARDS:
            yield Fault("ingredients", None, None, too_many)
        if len(rows.pizzas) > MOST_CARDS:
            yield Fault("pizzas", None, None, too_many)
        for at, card in enumerate(rows.ingredients[:MOST_CARDS]):
            yield from (Fault("ingredients", at, *fault) for fault in self._add_card(card))
        for at, pizza in enumerate(rows.pizzas[:MOST_CARDS]):
            yield from (Fault("pizzas", at, *fault) for fault in self._add_pizza(pizza))

    def _add_card(self, row: _IngredientRow) -> Iterable[tuple[str, Phrase]]:
        # Two cards of one ingredient must not read alike, so the second goes by its own name.
        own = row.card and to_id(row.card) != to_id(row.ingredient)
        term = named(row.ingredient, "ingredient", None if own else row.name)
        ingredient = self.ingredients.setdefault(term, term)
        id = named(row.card or "", "card", row.name) if own else term
        column = "card" if own else "ingredient"
        if bad := [name for name in (ingredient, id) if _is_bad(name) or re.search("[,;:]", name)]:
            yield "ingredient" if bad[0] is ingredient else "card", _bad_name(bad[0])
        elif id in self.by_id:
            yield column, phrase("error-twice" if own else "pizza-box-twice", name=str(id))
        elif self._staples.setdefault(ingredient, row.staple) != row.staple:
            yield "staple", phrase("pizza-cards-staple", name=str(ingredient))
        self.by_id[id] = Card(id, ingredient, row.attack, row.search, row.copies, row.staple)

    def _add_pizza(self, row: _PizzaRow) -> Iterable[tuple[str, Phrase]]:
        id, listed = named(row.pizza, "pizza-name", row.name), map(self._meant, row.ingredients)
        if _is_bad(id):
            yield "pizza", _bad_name(id)
        elif id in self.pizzas:
            yield "pizza", phrase("error-twice", name=str(id))
        yield from (("ingredients", cause) for cause in self._recipe_defects(id, row.ingredients))
        self.pizzas[id] = Pizza(id, tuple(self.ingredients[i] for i in listed if i in self.ingredients))

    def _meant(self, name: str) -> str:
        """The id of the ingredient that a recipe names. A name that could mean two means neither."""
        id = to_id(name)
        meant = () if id in self.ingredients else self._also_called.get(folded(id), ())
        return next(iter(meant)) if len(meant) == 1 else id

    @cached_property
    def _also_called(self) -> dict[str, set[str]]:
        """As in a move: its owner's name or ours for an ingredient, in any language, accents aside."""
        found: dict[str, set[str]] = {}
        for kind in self.ingredients.values():
            terms = kind, Term(kind, kind.key)
            for name in (catalogue(language).name(term) for language in LANGUAGES for term in terms):
                found.setdefault(folded(to_id(name)), set()).add(str(kind))
        return found

    def _recipe_defects(self, pizza: Term, written: list[str]) -> Iterable[Phrase]:
        listed = [self._meant(name) for name in written]
        strangers = [name for name in dict.fromkeys(written) if self._meant(name) not in self.ingredients]
        runs = ("-".join(listed[at : at + n]) for at in range(len(listed)) for n in (2, 3, 4))
        split = (run for run in runs if run in self.ingredients and run not in listed)
        if strangers and (name := next(split, None)):
            yield phrase("pizza-box-commas", name=self.ingredients[name])
            return
        if len(listed) < 2 or len(set(listed)) < len(listed):
            yield phrase("pizza-cards-recipe", pizza=pizza)
        yield from (unknown("ingredient", name, self.ingredients) for name in strangers)

    def __getitem__(self, id: str) -> Card:
        return self.by_id[id]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, CardSet) and (self.by_id, self.pizzas) == (other.by_id, other.pizzas)

    def __hash__(self) -> int:
        return hash((len(self.by_id), len(self.pizzas)))

    def __repr__(self) -> str:
        return f"<CardSet: {len(self.deck())} cards, {len(self.pizzas)} pizzas>"

    def card_names(self) -> Names:
        return self.ingredients | {card.id: card.id for card in self.by_id.values()}

    def order_names(self) -> Names:
        return {pizza.id: pizza.id for pizza in self.pizzas.values()}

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
    folder = Path(__file__).parents[1] / "cards" / name
    ingredients = [
        row | {"staple": row["staple"] == "yes"} for row in shipped_rows(folder / "ingredients.csv")
    ]
    pizzas = [
        row | {"ingredients": row["ingredients"].split()} for row in shipped_rows(folder / "pizzas.csv")
    ]
    return CardSet({"ingredients": ingredients, "pizzas": pizzas})
