"""The defences that an attack may meet, sorted by what they cost the defender."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from functools import partial
from heapq import nlargest
from math import comb, prod

from msgspec import Struct

from pizzabattle.engine.secrets import UNKNOWN
from pizzabattle.games.pizza.ai.odds import can_repel, defenders, holds, known_hand
from pizzabattle.games.pizza.rules.state import Cards
from pizzabattle.games.pizza.rules.views import View

COSTS = ("one", "several", "listed", "none")
"""One spare card, several, a card that their order lists, or there is no defence."""
KINDS = 14
"""Defences of several cards are named from this many kinds of card, which is all that a shipped set has."""
SHORT_LIST = 9
"""Of this many defences that look likely, the chance is counted."""


class Cost(Struct, frozen=True):
    name: str
    chance: float
    """That the rival's cheapest defence costs this. The chances of an attack add up to 1."""
    likeliest: Cards
    """The defence at this cost that the rival most likely holds, if one is named."""


def costs(view: View, attacker: str) -> list[Cost]:
    """Each cost that can happen, the cheapest first."""
    steps = [can_repel(view, attacker, True, 1), can_repel(view, attacker, True), can_repel(view, attacker)]
    hands, spare = steps[0].hands, defenders(view, attacker, spare=True)
    good = [0, *(step.good for step in steps), hands]
    found: dict[str, dict[Cards, float]] = {name: {} for name in COSTS}
    for cards, weight in _defences(view, attacker):
        found[COSTS[len(cards) > 1] if spare.issuperset(cards) else "listed"][cards] = weight

    def cost(name: str, ways: int) -> Cost:
        short_list = nlargest(SHORT_LIST, found[name], key=found[name].__getitem__)
        return Cost(name, ways / hands, max(short_list, key=partial(holds, view), default=()))

    return [cost(name, b - a) for name, a, b in zip(COSTS, good, good[1:], strict=False) if b > a]


def _defences(view: View, attacker: str) -> Iterator[tuple[Cards, float]]:
    """Those with no card to spare that the rival could hold, each with how often a hand has it on average."""
    known, unseen, blanks = Counter(known_hand(view)), Counter(view.unseen), view.rival.hand.count(UNKNOWN)
    against, able = view.cards[attacker].attack, defenders(view, attacker).intersection(known + unseen)
    power = {card: view.cards[card].attack for card in sorted(able)}
    weak = [card for card in power if power[card] <= against]
    kinds = nlargest(KINDS, weak, key=lambda card: (known[card], power[card], unseen[card]))
    kinds = sorted([*kinds, *(card for card in power if power[card] > against)], key=lambda c: -power[c])
    waiting: list[tuple[Cards, int, int]] = [((), 0, 0)]
    while waiting:
        cards, total, start = waiting.pop()
        for at, kind in enumerate(kinds[start:], start):
            more = (*cards, kind)
            drawn = {card: max(more.count(card) - known[card], 0) for card in more}
            if (count := sum(drawn.values())) > blanks or drawn[kind] > unseen[kind]:
                continue
            if total + power[kind] > against:
                ways = prod(comb(unseen[card], n) for card, n in drawn.items()) * comb(blanks, count)
                yield more, ways / comb(len(view.unseen), count) if count else float("inf")
            else:
                waiting.append((more, total + power[kind], at))
