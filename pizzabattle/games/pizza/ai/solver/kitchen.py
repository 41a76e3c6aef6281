"""The most that a player can make of their last pizza. The engine says what is legal, and what it scores."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import permutations
from typing import NamedTuple

from msgspec.structs import replace

from pizzabattle.ai.exact import Budget
from pizzabattle.games.pizza.rules.legality import legal_moves, selections
from pizzabattle.games.pizza.rules.moves import Move
from pizzabattle.games.pizza.rules.scoring import points
from pizzabattle.games.pizza.rules.state import Baked, Cards, Pair, Player, State


class Cook(NamedTuple):
    """A player's own cards, each group sorted."""

    order: str
    toppings: Cards
    hostile: Cards
    hand: Cards

    @classmethod
    def of(cls, player: Player) -> Cook:
        toppings, hostile, hand = map(_sorted, (player.toppings, player.hostile, player.hand))
        return cls(player.order or "", toppings, hostile, hand)

    def holding(self, *hand: str) -> Cook:
        return Cook(self.order, self.toppings, self.hostile, _sorted(hand))

    def after(self, removal: Move) -> Cook:
        hostile, hand = less(self.hostile, removal.hostiles), less(self.hand, removal.cards)
        return Cook(self.order, self.toppings, hostile, hand)


def _sorted(cards: Cards) -> Cards:
    return tuple(sorted(cards))


def less(cards: Cards, gone: Cards) -> Cards:
    left = list(cards)
    for card in gone:
        left.remove(card)
    return tuple(left)


@lru_cache(maxsize=4096)
def parts(cards: Cards) -> tuple[Cards, ...]:
    """Every different choice of the cards, from none to all."""
    return (), *selections(cards)


def orders(move: Move) -> Iterator[Move]:
    """The move with its cards in each order, its own first."""
    for hostiles in dict.fromkeys(permutations(move.hostiles)):
        for cards in dict.fromkeys(permutations(move.cards)):
            yield replace(move, cards=cards, hostiles=hostiles)


class Kitchen:
    """Remembers its answers, for one set of cards and rulings."""

    def __init__(self, state: State, budget: Budget) -> None:
        self.state, self.cards, self.budget = state, state.cards, budget
        self.points, self.finish = cache(self._points), cache(self._finish)
        self.removals, self.openings = cache(self._removals), cache(self._openings)

    def depth(self, cards: Cards) -> int:
        return sum([self.cards.by_id[card].search for card in cards])

    def listed(self, cook: Cook) -> Cards:
        """The cards in hand that the order lists."""
        by_id, listed = self.cards.by_id, self.cards.pizzas[cook.order].ingredients
        return tuple([card for card in cook.hand if by_id[card].ingredient in listed])

    def _points(self, order: str, toppings: Cards, hostile: Cards) -> int:
        return points(self.state, Baked(order, toppings, hostile, 0))

    def _finish(self, cook: Cook) -> int:
        """The most points with no search. A listed topping never lowers them, so all that are left go on."""
        self.budget.spend()
        best = self.points(cook.order, _sorted(cook.toppings + self.listed(cook)), cook.hostile)
        for removal in self.removals(cook.hostile, cook.hand) if cook.hostile else ():
            best = max(best, self.finish(cook.after(removal)))
        return best

    def _removals(self, hostile: Cards, hand: Cards) -> list[Move]:
        """Those with no card to spare."""
        me, pair = Player(hand, (), None, 1, (), hostile), Pair((), 0, searched=True, attacked=True)
        legal = legal_moves(replace(self.state, players=(me, me), pairs=(pair,)), 0)
        lean: list[Move] = []
        for move in (move for move in legal if move.verb == "remove"):
            self.budget.spend()
            if not any(m.hostiles == move.hostiles and Counter(m.cards) < Counter(move.cards) for m in lean):
                lean.append(move)
        return lean

    def _openings(self, cook: Cook) -> list[tuple[Cook, Cards]]:
        """Each way to remove hostiles and still search, with the cards that it puts on top of the fridge.

        The search may bring one of those back, which is the only reason not to search first.
        """
        found: list[tuple[Cook, Cards]] = [(cook, ())] if cook.hand else []
        for removal in self.removals(cook.hostile, cook.hand) if cook.hostile else ():
            later = self.openings(cook.after(removal))
            for move in orders(removal) if later else ():
                for rest, pile in later:
                    self.budget.spend()
                    found.append((rest, pile + (move.hostiles + move.cards)[::-1]))
        return found
