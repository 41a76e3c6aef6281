"""The choices that advice weighs: the legal moves, and the other orders of their cards that may matter."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from itertools import permutations

from msgspec.structs import replace

from pizzabattle.games.pizza.rules.legality import legal_moves
from pizzabattle.games.pizza.rules.moves import Move
from pizzabattle.games.pizza.rules.state import Cards
from pizzabattle.games.pizza.rules.views import View
from pizzabattle.i18n.text import Phrase, phrase

ALL_ORDERS = 3
"""Up to this many cards, every order is weighed."""


def choices(view: View, seat: int) -> list[Move]:
    legal, me = legal_moves(view, seat), view.players[seat]
    if not legal or view.last_turn(seat):
        return legal
    if legal[0].verb == "stack":
        laid = me.toppings + me.hostile
        return legal + [replace(legal[0], cards=cards) for cards in _orders(view, seat, laid)]
    defences = {move.cards: move for move in legal if move.verb == "defend"}
    others = (
        replace(move, cards=cards)
        for move in defences.values()
        if defences.keys().isdisjoint(_one_fewer(move.cards))
        for cards in _orders(view, seat, move.cards)
    )
    return [*legal, *others]


def _one_fewer(cards: Cards) -> Iterable[Cards]:
    return (cards[:at] + cards[at + 1 :] for at in range(len(cards)))


def _orders(view: View, seat: int, cards: Cards) -> list[Cards]:
    """The other orders: all of a few cards, or else by who wants each card and how well it fights."""
    found: list[Cards] = []
    if len(cards) <= ALL_ORDERS:
        found += permutations(cards)
    else:
        coming = view.pairs[seat // 2].orders[:1] if view.players[seat].station == 0 else ()
        mine = view.cards.pizzas[coming[0]].ingredients if coming else view.missing(seat)
        missing, listed = view.missing(seat ^ 1), view.listed(seat ^ 1)

        def theirs(card: str) -> tuple[bool, bool, bool]:
            kind, rare = view.cards[card].ingredient, not view.cards[card].staple
            return kind in missing, kind in listed and rare, rare

        keys: list[Callable[[str], tuple[int, ...]]] = [
            theirs,
            lambda card: (view.cards[card].ingredient not in mine, *theirs(card)),
            lambda card: (view.cards[card].attack,),
        ]
        found += (tuple(sorted(cards, key=key, reverse=deep)) for key in keys for deep in (True, False))
    return [order for order in dict.fromkeys(found) if order != cards]


def wording(view: View, move: Move) -> Phrase | None:
    if move.verb != "stack" or len(set(move.cards)) < 2:
        return None
    *under, top = view.cards.terms(move.cards)
    return phrase("pizza-advice-stack", under=under, top=top)
