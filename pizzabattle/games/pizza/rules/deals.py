"""The states that a view leaves possible, and what it takes for granted."""

from __future__ import annotations

from collections.abc import Iterator
from random import Random

from msgspec.structs import replace

from pizzabattle.engine.secrets import ALL_CARDS, REAL, UNKNOWN, knows
from pizzabattle.games.pizza.rules import views
from pizzabattle.games.pizza.rules.state import Cards, State
from pizzabattle.games.pizza.rules.views import View
from pizzabattle.i18n.text import Phrase, phrase


def deal(view: View, rng: Random) -> State:
    """Every arrangement of the unseen cards and orders is as likely as any other."""

    def shuffled(cards: Cards) -> Iterator[str]:
        return iter(rng.sample(cards, len(cards)))

    def filled(places: Cards, cards: Iterator[str]) -> Cards:
        return tuple(next(cards) if card == UNKNOWN else card for card in places)

    unseen = shuffled(view.unseen)
    # What is hidden even with all cards shown is a stand-in, and stays one.
    real = 0 if view.seat == ALL_CARDS else REAL
    players = tuple(
        replace(
            player,
            hand=filled(player.hand, unseen),
            hand_seen=tuple(
                by | real if card == UNKNOWN else by
                for card, by in zip(player.hand, player.hand_seen, strict=True)
            ),
        )
        for player in view.players
    )
    pairs = tuple(
        replace(pair, orders=filled(pair.orders, shuffled(orders)))
        for pair, orders in zip(view.pairs, view.unseen_orders, strict=True)
    )
    return State(view.cards, view.rules, players, pairs, filled(view.fridge, unseen), view.fridge_seen)


def reveal(state: State, seat: int) -> View:
    """A player's moves depend on the stand-ins that they have seen, so those cannot be dealt anew."""

    def granted(masks: tuple[int, ...]) -> tuple[int, ...]:
        return tuple(by | REAL if knows(seat, by) else by for by in masks)

    players = tuple(replace(player, hand_seen=granted(player.hand_seen)) for player in state.players)
    return views.view(replace(state, players=players, fridge_seen=granted(state.fridge_seen)), ALL_CARDS)


def assumptions(view: View) -> tuple[Phrase, ...]:
    def stand_ins(cards: Cards, masks: tuple[int, ...]) -> list[str]:
        return [card for card, by in zip(cards, masks, strict=True) if card != UNKNOWN and not by & REAL]

    pizzas, seats = view.cards.pizzas, range(len(view.players))
    hand = stand_ins(view.me.hand, view.me.hand_seen) if view.seat in seats else []
    on_worktop, to_come = [], []
    for index, pair in enumerate(view.pairs):
        on_worktop += [
            p.order for p in view.players[2 * index :][:2] if p.order and p.order in pair.stand_ins
        ]
        to_come += [
            order for order in (*pair.orders[:1], *view.unseen_orders[index]) if order in pair.stand_ins
        ]
    assumed = {
        "hand": view.cards.terms(hand),
        "fridge": view.cards.terms(stand_ins(view.fridge, view.fridge_seen)),
        "worktop": [pizzas[order].id for order in on_worktop],
        "orders": [pizzas[order].id for order in to_come],
    }
    return tuple(phrase(f"pizza-assumed-{at}", names=n, count=len(n)) for at, n in assumed.items() if n)
