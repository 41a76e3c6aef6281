"""PizzaBattle's card set as two tables that its owner fills in."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from itertools import islice
from typing import Any

from pizzabattle.cardsets.box import Box, Checked, Draft
from pizzabattle.cardsets.tables import Cells, Column, Layout, is_error_code, items, whole_number, yes_or_no
from pizzabattle.engine.errors import MOST_FAULTS, Fault
from pizzabattle.engine.game import Json
from pizzabattle.engine.reading import to_id
from pizzabattle.games.pizza.rules.cards import MOST_CARDS, SHIPPED, CardSet, FaultyCards, card_set
from pizzabattle.games.pizza.rules.state import HAND_LIMIT
from pizzabattle.i18n.text import LANGUAGES, Phrase, Term, phrase

MOST_TOPPINGS = 17
"""A full hand, and three cards drawn before each of four more turns. No other move gains a card."""

_NAMES = (
    Column("name", ("nome", "display name"), required=False),
    *(Column(f"name {language}", (f"nome {language}",), required=False) for language in LANGUAGES),
)
INGREDIENTS = Layout(
    "ingredients",
    ("ingredient", "ingredienti", "ingrediente"),
    (
        Column(
            "ingredient",
            ("ingrediente",),
            stand_ins=("ingredients", "ingredienti", "name", "nome", "card", "carta"),
        ),
        Column(
            "attack",
            ("attack value", "attacco", "valore attacco", "valore di attacco", "valore d attacco"),
            "number",
        ),
        Column(
            "search", ("search value", "ricerca", "cerca", "valore ricerca", "valore di ricerca"), "number"
        ),
        Column(
            "copies",
            ("copie", "numero di copie", "n copie"),
            "number",
            stand_ins=("quantity", "quantita", "count", "qty", "qta"),
        ),
        Column("staple", ("staples", "base", "di base", "ingrediente base", "fondamentale"), "flag"),
        Column("card", ("carta", "card id"), required=False),
        *_NAMES,
    ),
)
PIZZAS = Layout(
    "pizzas",
    ("pizza", "pizze", "orders", "ordinazioni"),
    (
        Column("pizza", ("pizzas", "pizze"), stand_ins=("name", "nome", "order", "ordinazione")),
        Column(
            "ingredients", ("ingredienti",), "list", stand_ins=("recipe", "ricetta", "toppings", "ingredient")
        ),
        *_NAMES,
    ),
)


class PizzaBox:
    def __init__(self) -> None:
        self.layouts: tuple[Layout, ...] = INGREDIENTS, PIZZAS
        self.shipped: Mapping[str, Phrase] = {name: phrase(f"pizza-set-{name}") for name in SHIPPED}

    def check(self, draft: Draft) -> Checked:
        faults: list[Fault] = []
        data: Json = {}
        places: dict[str, list[int]] = {}
        for layout in self.layouts:
            rows = {at: row for at, row in enumerate(draft.get(layout.key, ())) if any(row.values())}
            for at, row in rows.items():
                faults += (Fault(layout.key, at, *fault) for fault in _cell_faults(layout, row))
            named = {at: row for at, row in rows.items() if row.get(layout.columns[0].key)}
            places[layout.key], data[layout.key] = list(named), _rows(layout, list(named.values()))

        def placed(fault: Fault) -> Fault:
            return fault if fault.row is None else fault._replace(row=places[fault.table][fault.row])

        if not faults:
            faults += _too_few(data)
        try:
            cards = CardSet(data)
        except FaultyCards as error:
            # Without its ingredients, every pizza would be at fault for the one cause.
            faults += (placed(f) for f in error.faults if data["ingredients"])
        if faults:
            in_order = sorted(faults, key=lambda fault: (fault.table, fault.row or 0))
            return Checked(None, in_order[:MOST_FAULTS], [])
        for pizza in data["pizzas"]:  # They stayed as written until now, for the faults to quote.
            pizza["ingredients"] = [str(kind) for kind in cards.pizzas[pizza["pizza"]].ingredients]
        return Checked(data, [], [placed(warning) for warning in islice(_warnings(cards), MOST_FAULTS)])

    def draft(self, cards: Any) -> Draft:
        box = card_set(cards)
        ingredients = [
            {"ingredient": _written(box.ingredients[card.ingredient])}
            | {key: str(getattr(card, key)) for key in ("attack", "search", "copies")}
            | {"staple": "yes" if card.staple else "no"}
            | ({} if card.id == card.ingredient else {"card": _written(card.id)})
            | _name_cells(card.id)
            for card in box.by_id.values()
        ]
        pizzas = [
            {"pizza": _written(pizza.id), "ingredients": ", ".join(map(_written, pizza.ingredients))}
            | _name_cells(pizza.id)
            for pizza in box.pizzas.values()
        ]
        return {"ingredients": ingredients, "pizzas": pizzas}

    def summary(self, cards: Json) -> Phrase:
        box = card_set(cards)
        return phrase(
            "pizza-box-summary", cards=len(box.deck()), kinds=len(box.ingredients), pizzas=len(box.pizzas)
        )


def _cell_faults(layout: Layout, row: Cells) -> Iterator[tuple[str, Phrase]]:
    for column in layout.columns:
        cell = row.get(column.key, "")
        facts = {"column": phrase(f"cards-column-{to_id(column.key)}"), "cell": cell[:60]}
        if is_error_code(cell):
            yield column.key, phrase("table-error-code", **facts)
        elif column.kind == "flag":
            if yes_or_no(cell) is None:
                yield column.key, phrase("table-not-flag", **facts)
        elif column.required and not cell and column.kind != "list":
            yield column.key, phrase("table-cell-empty", **facts)
        elif column.kind == "number" and _number(row, column.key) is None:
            yield column.key, phrase("table-not-number", least=_least(column.key), most=MOST_CARDS, **facts)


def _least(column: str) -> int:
    return 0 if column == "copies" else 1


def _number(row: Cells, column: str) -> int | None:
    number = whole_number(row.get(column, ""))
    return number if number is not None and _least(column) <= number <= MOST_CARDS else None


def _rows(layout: Layout, rows: list[Cells]) -> list[Json]:
    """A cell at fault gets a stand-in, so that the faults between rows are found in the same pass."""
    key, ours = layout.columns[0].key, card_set()
    # Where we know every name, each reader gets them in their own language, however they were typed.
    known = all(to_id(row[key]) in (ours.pizzas if layout is PIZZAS else ours.by_id) for row in rows)
    found = []
    for row in rows:
        data: Json = {key: to_id(row[key])}
        if layout is PIZZAS:
            data["ingredients"] = items(row.get("ingredients", ""))
        else:
            numbers = {column: _number(row, column) for column in ("attack", "search", "copies")}
            data |= {column: 1 if number is None else number for column, number in numbers.items()}
            data["staple"] = bool(yes_or_no(row.get("staple", "")))
        written = row.get("card") or row[key]
        if to_id(written) != data[key]:
            data["card"] = to_id(written)
        names = {language: name for language in LANGUAGES if (name := row.get(f"name {language}"))}
        as_written = written != to_id(written) and ("card" in data or not known)
        name = row.get("name") or (written if as_written else None)
        if names:
            data["name"] = dict.fromkeys(LANGUAGES, name) | names if name else names
        elif name:
            data["name"] = name
        found.append(data)
    return found


def _too_few(data: Json) -> Iterator[Fault]:
    if (cards := sum(row["copies"] for row in data["ingredients"])) < 2 * HAND_LIMIT:
        yield Fault("ingredients", None, None, phrase("pizza-deal-cards", cards=cards, needed=2 * HAND_LIMIT))
    if len(data["pizzas"]) < 2:
        yield Fault("pizzas", None, None, phrase("pizza-box-few-pizzas"))


def _warnings(cards: CardSet) -> Iterator[Fault]:
    if len(cards.deck()) < 4 * HAND_LIMIT:
        yield Fault("ingredients", None, None, phrase("pizza-box-two-players", needed=4 * HAND_LIMIT))
    stocked = {card.ingredient for card in cards.by_id.values() if card.copies}
    for at, pizza in enumerate(cards.pizzas.values()):
        if lacking := [kind for kind in pizza.ingredients if kind not in stocked]:
            cause = phrase("pizza-box-no-copies", pizza=pizza.id, lacking=lacking)
            yield Fault("pizzas", at, "ingredients", cause)
        elif len(pizza.ingredients) > MOST_TOPPINGS:
            cause = phrase("pizza-box-too-long", pizza=pizza.id, most=MOST_TOPPINGS)
            yield Fault("pizzas", at, "ingredients", cause)


def _written(term: Term) -> str:
    return term.name if isinstance(term.name, str) and to_id(term.name) == term else str(term)


def _name_cells(term: Term) -> Cells:
    if isinstance(term.name, Mapping):
        return {f"name {language}": term.name[language] for language in LANGUAGES if language in term.name}
    return {"name": term.name} if term.name and term.name != _written(term) else {}


BOX: Box = PizzaBox()
