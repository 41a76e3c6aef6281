"""Ingredients, magic powder, spells and recipes."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from copy import deepcopy
from functools import cache
from pathlib import Path
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from pizzabattle.engine.errors import InvalidSetup, unknown
from pizzabattle.engine.game import Json
from pizzabattle.engine.naming import Box, Names
from pizzabattle.engine.reading import convert, named, shipped_rows, to_id
from pizzabattle.i18n.text import Phrase, Term, phrase

SHIPPED = ("glastonbury",)
COLOURS = ("red", "blue", "green", "yellow")
SPELLS = ("detour", "summon", "vanish", "peek")
POWDER = "powder"
VALUES = (1, 2, 3, 4)
MOST_ROWS = 100


class Card(Struct, frozen=True):
    id: Term
    kind: Term
    """The ingredient, or else `powder` or the spell."""
    steps: int = 0
    """How far it walks a wizard whose cauldron it tops. For an ingredient this is its value."""
    colour: str | None = None
    copies: int = 1
    guise: Literal["", "covered", "invented"] = ""
    """Only for drawing: see `guises.py`."""

    @property
    def is_spell(self) -> bool:
        return self.kind in SPELLS

    @property
    def is_ingredient(self) -> bool:
        return self.kind != POWDER and not self.is_spell

    @property
    def fact(self) -> Phrase:
        """The card as a sentence names it: "toad 3"."""
        if self.guise == "covered":
            return phrase("glastonbury-card-covered")
        return phrase("glastonbury-card", kind=self.kind, value=self.steps * self.is_ingredient)


class Recipe(Struct, frozen=True):
    id: Term
    needs: tuple[Term, ...]
    points: int


class _IngredientRow(Struct):
    ingredient: str
    colour: str | None = None


class _SpecialRow(Struct):
    card: str
    copies: Annotated[int, Meta(ge=0, le=20)]
    steps: Annotated[int, Meta(ge=0, le=19)] | Annotated[str, Meta(max_length=0)] | None = None


class _RecipeRow(Struct):
    recipe: str
    needs: list[str]
    points: Annotated[int, Meta(ge=0, le=1000)]


class _Rows(Struct):
    ingredients: Annotated[list[_IngredientRow], Meta(max_length=MOST_ROWS)]
    specials: list[_SpecialRow] = []
    recipes: Annotated[list[_RecipeRow], Meta(max_length=MOST_ROWS)] = []


class CardSet(Box):
    def __init__(self, data: Json) -> None:
        self.by_id: dict[str, Card] = {}
        self.ingredients: dict[str, Term] = {}
        self.recipes: dict[str, Recipe] = {}
        if defects := list(self._read(convert(data, _Rows, "cards"))):
            raise InvalidSetup(*defects)
        self._data = deepcopy(data)

    def _read(self, rows: _Rows) -> Iterator[Phrase]:
        cards = []
        for row in rows.ingredients:
            kind, colour = named(row.ingredient, "glastonbury-kind"), to_id(row.colour or "") or None
            if not kind or kind in (POWDER, *SPELLS):
                yield phrase("error-bad-name", name=row.ingredient)
            if colour and colour not in COLOURS:
                yield unknown("colour", colour, COLOURS)
            self.ingredients[kind] = kind
            cards += [Card(Term(f"{kind}{value}"), kind, value, colour) for value in VALUES]
        for special in rows.specials:
            kind = named(to_id(special.card), "glastonbury-kind")
            if kind not in (POWDER, *SPELLS):
                yield unknown("card", kind, (POWDER, *SPELLS))
            elif kind == POWDER and not special.steps:
                yield phrase("glastonbury-cards-powder")
            cards.append(Card(kind, kind, int(special.steps or 0), None, special.copies))
        self.by_id = {card.id: card for card in cards}
        for recipe in rows.recipes:
            id, needs = named(recipe.recipe, "glastonbury-recipe"), [to_id(need) for need in recipe.needs]
            yield from (
                unknown("ingredient", n, self.ingredients) for n in needs if n not in self.ingredients
            )
            self.recipes[id] = Recipe(
                id, tuple(self.ingredients.get(n, Term(n)) for n in needs), recipe.points
            )
        for names in ([card.id for card in cards], [to_id(row.recipe) for row in rows.recipes]):
            yield from (
                phrase("error-twice", name=str(n)) for n, count in Counter(names).items() if count > 1
            )

    def __getitem__(self, id: str) -> Card:
        return self.by_id[id]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, CardSet) and (self.by_id, self.recipes) == (other.by_id, other.recipes)

    def __hash__(self) -> int:
        return len(self.by_id)

    def card_names(self) -> Names:
        return {**self.ingredients, **{card.id: card.fact for card in self.by_id.values()}}

    def order_names(self) -> Names:
        return {recipe.id: recipe.id for recipe in self.recipes.values()}

    def deck(self) -> list[str]:
        return [str(card.id) for card in self.by_id.values() for _ in range(card.copies)]

    def to_json(self) -> Json:
        return deepcopy(self._data)


def card_set(source: Any = None) -> CardSet:
    """The set that a study file's `cards` names or holds."""
    if isinstance(source, str) and to_id(source) not in SHIPPED:
        raise InvalidSetup(unknown("card-set", source, SHIPPED))
    return _shipped() if source is None or isinstance(source, str) else CardSet(source)


@cache
def _shipped() -> CardSet:
    folder = Path(__file__).parents[1] / "cards"
    rows = {table: shipped_rows(folder / f"{table}.csv") for table in _Rows.__struct_fields__}
    return CardSet(rows | {"recipes": [row | {"needs": row["needs"].split()} for row in rows["recipes"]]})
