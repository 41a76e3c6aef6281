"""The rule-of-thumb player. It sees only its view, and uses no randomness.

It tops what it lacks, clears hostiles, attacks with a card that it will draw back anyway, searches for
what it still lacks, bakes as soon as the pizza is perfect, and defends whenever it can.

It is the yardstick of the other players, so it is frozen: a test pins its games.
`replica/policy.py` is its compiled twin.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from random import Random

from pizzabattle.engine.secrets import UNKNOWN
from pizzabattle.games.pizza.rules.moves import Move
from pizzabattle.games.pizza.rules.state import DRAW_LIMIT, ENDS, HAND_LIMIT, End
from pizzabattle.games.pizza.rules.views import View

# What a card is to its holder's pizza.
SPARE, FURTHER, LACKED = 0, 1, 2


def rule_of_thumb(view: View, legal: Sequence[Move], rng: Random) -> Move:
    return Thumb(view, legal).decide()


class Thumb:
    def __init__(self, view: View, legal: Sequence[Move]) -> None:
        self.view, self.cards, self.hand = view, view.cards, view.me.hand
        self.pair = view.pairs[view.seat // 2]
        self.missing, self.listed = view.missing(view.seat), view.listed(view.seat)
        self.perfect = not self.missing and not view.me.hostile
        self.drawn_back = len(self.hand) > HAND_LIMIT - DRAW_LIMIT
        # Ties go to the first card by id, so that the order of a hand never matters.
        self.legal = sorted(legal, key=lambda move: (move.cards, move.number or 0))

    def decide(self) -> Move:
        match self.pair.step:
            case "actions":
                return self.top() or self.remove() or self.attack() or self.search() or self.move_pizza()
            case "search":
                return self.dig() or self.take()
            case "defence":
                return self.cheapest("defend") or self.legal[0]
            case "spoils":
                return max(self.legal, key=self.loot)
        return self.legal[-1]  # The bare stack, or the largest draw.

    def moves(self, verb: str) -> list[Move]:
        return [move for move in self.legal if move.verb == verb]

    def use(self, card: str) -> int:
        if card == UNKNOWN:
            return SPARE
        if self.cards[card].ingredient in self.missing:
            return LACKED
        return (
            FURTHER if self.cards[card].ingredient in self.listed and not self.cards[card].staple else SPARE
        )

    def top(self) -> Move | None:
        # Further copies wait in the hand, where they can defend, until the pizza is perfect.
        wanted = FURTHER if self.perfect else LACKED
        return next((move for move in self.moves("add") if self.use(move.cards[0]) == wanted), None)

    def cheapest(self, verb: str) -> Move | None:
        """The fight that clears most and spends least."""
        return min(self.moves(verb), key=self.cost, default=None)

    def cost(self, move: Move) -> tuple[object, ...]:
        spent = sum(self.use(card) for card in move.cards), len(move.cards), self.cards.attack(move.cards)
        weakest = sorted((self.cards[card].attack, card) for card in move.hostiles)
        return -len(move.hostiles), spent, move.cards, weakest

    def remove(self) -> Move | None:
        return self.cheapest("remove")

    def search(self) -> Move | None:
        if not self.moves("search") or not (self.missing or self.perfect):
            return None
        reach = sum(self.cards[card].search for card in self.hand)
        known = [(depth, end) for end in ENDS if (depth := self.nearest(end, 0, reach))]
        if known:
            depth, end = min(known, key=lambda found: found[0])
        else:
            depth, end = reach, max(ENDS, key=lambda end: self.unseen(end, 0, reach))
            if not self.missing or not self.unseen(end, 0, reach):
                return None
        return self.spade((move for move in self.moves("search") if move.end == end), depth)

    def spade(self, moves: Iterable[Move], depth: int) -> Move:
        """The card to look `depth` further with: a spare one, that gets there, with the weakest attack."""

        def waste(move: Move) -> tuple[int, ...]:
            card = self.cards[move.cards[0]]
            return self.use(card.id), -min(card.search, depth), card.attack

        return min(moves, key=waste)

    def from_end(self, end: End, start: int, stop: int) -> list[str]:
        return [self.view.fridge[place] for place in self.view.from_end(end, stop)[start:]]

    def nearest(self, end: End, start: int, stop: int) -> int:
        """How far past `start` the first card worth a search is known to lie, or 0."""
        wanted = LACKED if self.missing else FURTHER
        cards = self.from_end(end, start, stop)
        return next((depth for depth, card in enumerate(cards, 1) if self.use(card) == wanted), 0)

    def unseen(self, end: End, start: int, stop: int) -> int:
        return self.from_end(end, start, stop).count(UNKNOWN)

    def dig(self) -> Move | None:
        search = self.pair.search
        assert search
        if not self.moves("dig") or self.nearest(search.end, 0, search.depth):
            return None
        reach = sum(self.cards[card].search for card in self.hand)
        beyond = search.end, search.depth, search.depth + reach
        if depth := self.nearest(*beyond):
            return self.spade(self.moves("dig"), depth)
        # Digging blind with the last cards would leave no defence, so that waits for the last chance.
        last_chance = self.view.me.station == 1 or self.view.last_turn(self.view.seat)
        blind = self.missing and (self.drawn_back or last_chance) and self.unseen(*beyond)
        return self.spade(self.moves("dig"), reach) if blind else None

    def take(self) -> Move:
        search = self.pair.search
        assert search
        seen = self.from_end(search.end, 0, search.depth)
        # Of two ingredients that it lacks, the rarer is the harder to find again.
        worth = [(self.use(c), not self.cards[c].staple, self.cards[c].attack) for c in seen]
        return self.moves("take")[worth.index(max(worth))]

    def attack(self) -> Move | None:
        spare = [move for move in self.moves("attack") if self.use(move.cards[0]) == SPARE]
        if not spare or not (self.drawn_back or len(self.view.rival.hand) <= 1 or not self.pair.orders):
            return None
        return max(spare, key=lambda move: self.cards[move.cards[0]].attack)

    def move_pizza(self) -> Move:
        return (self.moves("bake" if self.perfect else "advance") or self.moves("advance") or self.legal)[0]

    def loot(self, move: Move) -> int:
        """Best a topping that it can use, then one that leaves a gap, a rare one first; else a theft."""
        if move.verb == "steal":
            return 1
        card = self.cards[move.cards[0]]
        sole = sum(self.cards[c].ingredient == card.ingredient for c in self.view.rival.toppings) == 1
        return 4 * (self.use(card.id) == LACKED) + sole * (3 - card.staple)
