"""The deal of a real game, as the recorder saw it."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Mapping
from copy import copy
from typing import Any

from pizzabattle.engine.errors import InvalidSetup, unknown
from pizzabattle.engine.reading import read_rulings, to_id
from pizzabattle.engine.secrets import EVERYONE, REAL, RECORDER, UNKNOWN
from pizzabattle.games.pizza.recording.following import Follower
from pizzabattle.games.pizza.recording.spoken import BLANK, is_blank, named_cards, named_orders, notation
from pizzabattle.games.pizza.rules.cards import SHIPPED, Card, CardSet, card_set
from pizzabattle.games.pizza.rules.dealing import PIZZAS
from pizzabattle.games.pizza.rules.state import (
    HAND_LIMIT,
    READINGS,
    Cards,
    Pair,
    Player,
    Rulings,
    State,
    first_station,
)
from pizzabattle.i18n.text import Term, phrase
from pizzabattle.spec.recording import FORGOTTEN, Field, Recording, check_count
from pizzabattle.spec.spoken import Name

KEYWORDS = ("first", "hand", "fridge_top", "order", "rival_order", "next_order", "pizzas", "other_orders")
_FIRST = {"": 0, "0": 0, "me": 0, "io": 0, "1": 1, "rival": 1, "rivale": 1}


def begin(cards: Any = None, rules: Any = None, **given: str) -> Follower:
    box, told = card_set(cards), dict.fromkeys(KEYWORDS, "") | given
    if (first := _FIRST.get(to_id(told["first"]))) is None:
        raise InvalidSetup(unknown("seat", told["first"], ["me", "rival"]))
    orders, menus, size = _orders(box, told)
    hand, top = named_cards(told["hand"], box), named_cards(told["fridge_top"], box)
    deck, dealt = box.deck(), 2 * len(orders) * HAND_LIMIT
    if len(deck) <= dealt:
        raise InvalidSetup(phrase("pizza-deal-cards", cards=len(deck), needed=dealt + 1))
    check_count("pizza", "hand", len(hand), HAND_LIMIT)
    check_count("pizza", "fridge_top", len(top), 1)
    seen = Counter(card for card in hand + top if card != UNKNOWN)
    for card in seen - Counter(deck):
        raise InvalidSetup(
            phrase("error-copies", card=box[card].id, count=seen[card], copies=box[card].copies)
        )

    places = [f"{BLANK}{at}" for at in range(len(deck))]
    for at, card in (*enumerate(hand), (dealt, top[0])):
        places[at] = places[at] if card == UNKNOWN else card
    blanks = copy(box)
    blanks.by_id = box.by_id | {
        id: Card(Term(id), Term(id), 1, 1, 1, False) for id in filter(is_blank, places)
    }
    players = []
    for seat, order in enumerate(order for in_sight in orders for order in in_sight[:2]):
        held = tuple(places[seat * HAND_LIMIT :][:HAND_LIMIT])
        masks = tuple(1 << seat | REAL * (not is_blank(card)) for card in held)
        players.append(Player(held, masks, order, first_station(box.pizzas[order])))
    pairs = tuple(
        Pair((*in_sight[2:], *(f"{BLANK}{pair}:{at}" for at in range(size - 3))), 2 if pair else first)
        for pair, in_sight in enumerate(orders)
    )
    fridge = tuple(places[dealt:])
    masks = (0 if is_blank(fridge[0]) else EVERYONE, *(0 for _ in fridge[1:]))
    start = State(blanks, Rulings(**read_rulings(rules, READINGS)), tuple(players), pairs, fridge, masks)
    return Follower(box, start, start, Counter(deck) - seen, menus)


def _orders(box: CardSet, told: Mapping[str, str]) -> tuple[list[list[str]], tuple[Cards, ...], int]:
    """For each pair the orders in sight, and all that are known to be in play. Then how many each has."""
    number = re.match(r"\s*(\d{1,4})(?![^\s,])", told["pizzas"])
    listed = named_orders(told["pizzas"][number.end() if number else 0 :], box)
    named = {key: named_orders(told[key], box) for key in KEYWORDS if "order" in key}
    ours = {*listed, *named["order"], *named["rival_order"], *named["next_order"]} - {UNKNOWN}
    theirs = [order for order in named["other_orders"] if order != UNKNOWN]
    usual = len(ours) + listed.count(UNKNOWN) if listed else min(PIZZAS, len(box.pizzas))
    if not 2 <= (size := int(number[1]) if number else usual) <= len(box.pizzas):
        raise InvalidSetup(phrase("pizza-deal-pizzas", count=size, most=len(box.pizzas)))
    wanted = {"order": 1, "rival_order": 1, "next_order": int(size > 2)}
    named["other_orders"] = named["other_orders"][: min(size, 3)]
    wanted["other_orders"] = min(size, 3) if named["other_orders"] else 0
    for keyword, count in wanted.items():
        named[keyword] = [order for order in named[keyword] if order != UNKNOWN]
        check_count("pizza", keyword, len(named[keyword]), count)
    menus = tuple(tuple(sorted({*menu})) for menu in (ours, theirs) if menu)
    if (most := max(map(len, menus))) > size:
        raise InvalidSetup(phrase("pizza-record-menu", named=most, count=size))
    pairs = [named["order"] + named["rival_order"] + named["next_order"], named["other_orders"]]
    for orders in pairs:
        if twice := [box.pizzas[order].id for order, count in Counter(orders).items() if count > 1]:
            raise InvalidSetup(phrase("error-twice", name=twice[0]))
    return [orders for orders in pairs if orders], menus, size


def opening(state: State) -> dict[str, str]:
    def noted(cards: tuple[str, ...], masks: tuple[int, ...]) -> str:
        return " ".join(card if by & REAL else UNKNOWN for card, by in zip(cards, masks, strict=True))

    def below(pair: Pair) -> list[str]:
        return sorted({*pair.orders[1:]} - {*pair.stand_ins})

    (pair, *others), me = state.pairs, state.players[RECORDER]
    orders = [player.order or "" for player in state.players]
    their_deck = [order for other in others for order in (*other.orders[:1], *below(other))]
    told = {
        "first": "rival" if pair.turn else "me",
        "hand": noted(me.hand, me.hand_seen),
        "fridge_top": noted(state.fridge[:1], state.fridge_seen[:1]),
        "order": orders[0],
        "rival_order": orders[1],
        "next_order": " ".join(pair.orders[:1]),
        "pizzas": " ".join([str(len(pair.orders) + 2), *below(pair)]),
        "other_orders": " ".join([*orders[2:], *their_deck]),
    }
    return {keyword: text for keyword, text in told.items() if text}


def fields(cards: Any, told: Mapping[str, str]) -> list[Field]:
    def field(keyword: str, choices: Mapping[str, Name], count: int = 1, default: str = "") -> Field:
        return Field(keyword, phrase(f"pizza-record-{keyword}"), choices, count, default)

    box = card_set(cards)
    faces: dict[str, Name] = {str(id): card.id for id, card in box.by_id.items() if card.copies}
    faces[UNKNOWN] = FORGOTTEN.name
    pizzas = {str(id): pizza.id for id, pizza in box.pizzas.items()}
    counts = {str(count): str(count) for count in range(2, len(pizzas) + 1)}
    two = told.get("pizzas", "").split()[:1] == ["2"] or len(pizzas) == 2
    return [
        field("first", {"me": phrase("record-me"), "rival": phrase("record-rival")}, default="me"),
        field("pizzas", counts, default=str(min(PIZZAS, len(pizzas)))),
        field("order", pizzas),
        field("rival_order", pizzas),
        *([] if two else [field("next_order", pizzas)]),
        field("fridge_top", faces),
        field("hand", faces, HAND_LIMIT),
        *([] if two else [Field("pizzas", phrase("pizza-record-menu-rest"), pizzas, 0)]),
        field("other_orders", pizzas, 2 if two else 3)._replace(rare=True),
    ]


def shipped() -> dict[str, Any]:
    return {name: card_set(name).to_json() for name in SHIPPED}


RECORDING = Recording[State](KEYWORDS, begin, opening, fields, notation, shipped)
