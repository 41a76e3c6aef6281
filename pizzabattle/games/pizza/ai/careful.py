"""The careful player, who finishes the games behind advice. It sees only its view, and uses no randomness.

Where the rule of thumb goes for the nearest card that it lacks, this one gives every card a worth. It
searches when what it knows or may find in the fridge is worth more than the cards spent. It keeps a perfect
pizza out of the oven while it knows of a further copy to fetch. Self-play with both sets tuned the weights.
`kernel/careful.py` is its compiled twin.
"""

from __future__ import annotations

from collections.abc import Sequence
from random import Random

from msgspec.structs import replace

from pizzabattle.engine.secrets import UNKNOWN
from pizzabattle.games.pizza.ai.players import FURTHER, LACKED, SPARE, Thumb
from pizzabattle.games.pizza.rules.moves import Move
from pizzabattle.games.pizza.rules.state import ENDS, End
from pizzabattle.games.pizza.rules.views import View

# What a card is worth.
PER_ATTACK = 3
RARE_LACK, STAPLE_LACK, FURTHER_COPY = 60, 10, 30
URGENT = 45
"""More for a lacked card, when it is the last one or the turns are running out."""
PER_UNSEEN = 10
"""The hope in each unseen card that a search would show."""
LAST_CARDS, BARE_HAND = 2, 18
"""Spending one of the last cards costs this much more, since the draw will not refill the hand."""
# An attack is made when its value, less the card's worth and the rival's cards, is over the threshold.
PER_BLOW, CARD_TO_SPARE, PER_DEFENDER, WORTH_ATTACKING = 5, 20, 5, -16
WITHIN_REACH = 14
"""A further copy this near an end of the fridge is worth a turn's wait."""


def careful(view: View, legal: Sequence[Move], rng: Random) -> Move:
    return _Careful(view, legal).decide()


class _Careful(Thumb):
    def decide(self) -> Move:
        match self.pair.step:
            case "actions":
                return self.top() or self.remove() or self.search() or self.attack() or self.move_pizza()
            case "stack":
                return self.stack()
        return super().decide()

    def worth(self, id: str) -> int:
        card, use, short = self.cards[id], self.use(id), len(self.missing)
        worth = PER_ATTACK * card.attack + FURTHER_COPY * (use == FURTHER)
        if use == LACKED:
            urgent = short == 1 or (self.view.me.station or 0) <= short or self.view.last_turn(self.view.seat)
            worth += (STAPLE_LACK if card.staple else RARE_LACK) + URGENT * urgent
        return worth

    def top(self) -> Move | None:
        useful = [move for move in self.moves("add") if self.use(move.cards[0]) != SPARE]
        return max(useful, key=lambda move: self.use(move.cards[0]), default=None)

    def spades(self) -> list[str]:
        return sorted(self.hand, key=lambda card: (self.worth(card), card))

    def prospect(self, end: End, depth: int) -> int:
        """The most to be gained by looking on from `depth`, spending the cheapest cards first."""
        gains, cost, found, unseen = [], 0, 0, 0
        for spent, card in enumerate(self.spades()):
            if self.use(card) != SPARE or not self.view.last_turn(self.view.seat):
                cost += self.worth(card) + BARE_HAND * (len(self.hand) - spent <= LAST_CARDS)
            shown = self.from_end(end, depth, depth + self.cards[card].search)
            depth, unseen = depth + len(shown), unseen + shown.count(UNKNOWN)
            found = max([found, *(self.worth(each) for each in shown if each != UNKNOWN)])
            hope = min(PER_UNSEEN * unseen, RARE_LACK if self.missing else FURTHER_COPY)
            gains.append(max(found, hope) - cost)
        return max(gains)

    def spend(self, verb: str, end: End | None = None) -> Move:
        return next(m for m in self.moves(verb) if m.cards[0] == self.spades()[0] and m.end == end)

    def search(self) -> Move | None:
        if not self.moves("search"):
            return None
        prospects = {end: self.prospect(end, 0) for end in ENDS}
        end = max(ENDS, key=prospects.__getitem__)
        return self.spend("search", end) if prospects[end] > 0 else None

    def seen(self) -> list[int]:
        assert self.pair.search
        return [*map(self.worth, self.from_end(self.pair.search.end, 0, self.pair.search.depth))]

    def dig(self) -> Move | None:
        assert self.pair.search
        deeper = self.hand and self.prospect(self.pair.search.end, self.pair.search.depth) > max(self.seen())
        return self.spend("dig") if deeper else None

    def take(self) -> Move:
        return self.moves("take")[self.seen().index(max(self.seen()))]

    def attack(self) -> Move | None:
        def value(move: Move) -> int:
            return PER_BLOW * self.cards.attack(move.cards) - self.worth(move.cards[0])

        odds = CARD_TO_SPARE * self.drawn_back - PER_DEFENDER * len(self.view.rival.hand)
        best = max(self.moves("attack"), key=value, default=None)
        return best if best and value(best) + odds > WORTH_ATTACKING else None

    def move_pizza(self) -> Move:
        if self.perfect and self.pair.orders and self.view.me.station != 1:
            near = (card for end in ENDS for card in self.from_end(end, 0, WITHIN_REACH))
            if len(self.hand) < LAST_CARDS or FURTHER in map(self.use, near):
                return self.moves("advance")[0]
        return super().move_pizza()

    def stack(self) -> Move:
        """What the rival's order lists goes in first, and so lies deepest."""
        wanted = self.view.listed(self.view.seat ^ 1)

        def depth(card: str) -> int:
            return (self.cards[card].ingredient in wanted) * (2 - self.cards[card].staple)

        laid = self.view.me.toppings + self.view.me.hostile
        ordered = tuple(sorted(laid, key=depth, reverse=True))
        return self.legal[0] if ordered == laid else replace(self.legal[0], cards=ordered)
