"""Shuffling and dealing a new game."""

from __future__ import annotations

from collections.abc import Sequence
from numbers import Integral
from random import Random
from typing import Any

from pizzabattle.engine.errors import InvalidSetup, unknown
from pizzabattle.engine.reading import convert, read_rulings, to_id
from pizzabattle.games.pizza.rules.cards import CardSet, card_set
from pizzabattle.games.pizza.rules.setup import PairSetup, PlayerSetup, Setup, to_state
from pizzabattle.games.pizza.rules.state import HAND_LIMIT, READINGS, Rulings, State, first_station
from pizzabattle.i18n.text import phrase

PIZZAS = 6
OPTIONS = ("players", "cards", "pizzas", "rules", "first")


def new_state(
    rng: Random,
    /,
    *,
    players: int = 2,
    cards: Any = None,
    pizzas: int | Sequence[str] | None = None,
    rules: Any = None,
    first: int = 0,
) -> State:
    """`pizzas` is how many to pick at random, or which. `first` is the seat of each pair that starts."""
    players, first = convert(players, int, "players"), convert(first, int, "first")
    box = card_set(cards)
    deck = box.deck()
    if players not in (2, 4):
        raise InvalidSetup(phrase("pizza-deal-players", players=str(players)))
    if first not in (0, 1):
        raise InvalidSetup(unknown("seat", first, ["0", "1"]))
    if len(deck) < players * HAND_LIMIT:
        raise InvalidSetup(phrase("pizza-deal-cards", cards=len(deck), needed=players * HAND_LIMIT))
    rng.shuffle(deck)
    menu = _menu(rng, box, pizzas)
    setup = Setup([], deck[players * HAND_LIMIT :], [])
    for pair in range(players // 2):
        # Four players are ranked together, so both pairs get the same pizzas, each in its own sequence.
        orders = rng.sample(menu, len(menu))
        for seat, order in enumerate(orders[:2], 2 * pair):
            hand = deck[seat * HAND_LIMIT :][:HAND_LIMIT]
            setup.players.append(PlayerSetup(hand, order, first_station(box.pizzas[order])))
        setup.pairs.append(PairSetup(orders[2:], 2 * pair + first))
    return to_state(setup, box, Rulings(**read_rulings(rules, READINGS)))


def _menu(rng: Random, box: CardSet, pizzas: int | Sequence[str] | None) -> list[str]:
    known = [str(id) for id in box.pizzas]
    if pizzas is None:
        pizzas = min(PIZZAS, len(known))
    if isinstance(pizzas, str):
        pizzas = [pizzas]
    pizzas = int(pizzas) if isinstance(pizzas, Integral) else convert(pizzas, list[str], "pizzas")
    count = pizzas if isinstance(pizzas, int) else len(pizzas)
    if not 2 <= count <= len(known):
        raise InvalidSetup(phrase("pizza-deal-pizzas", count=count, most=len(known)))
    if isinstance(pizzas, int):
        return rng.sample(known, count)
    menu = [to_id(name) for name in pizzas]
    defects = [unknown("pizza", name, known) for name in menu if name not in known]
    defects += [phrase("error-twice", name=name) for name in known if menu.count(name) > 1]
    if defects:
        raise InvalidSetup(*defects)
    return menu
