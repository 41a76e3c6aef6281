"""A last turn from its player's view: each dig is decided on what the search has shown so far."""

from __future__ import annotations

from collections import Counter
from functools import cache

from pizzabattle.ai.exact import Work
from pizzabattle.engine.secrets import UNKNOWN
from pizzabattle.games.pizza.ai.solver.kitchen import Cook, Kitchen, less, parts
from pizzabattle.games.pizza.ai.solver.values import Aim, Value, mean
from pizzabattle.games.pizza.rules.state import Cards, State

Finds = tuple[int, ...]
"""For each of the `parts` of a hand, the points if that part is kept and the best card seen is taken."""


class LastTurn:
    """A card that would improve on the finds cannot have been seen yet, so all its unseen copies are still
    to come. The finds and the depth therefore say all that matters about the cards seen."""

    def __init__(self, kitchen: Kitchen, unseen: Cards, lead: int, goal: Aim) -> None:
        """`lead` is the player's margin without this pizza."""
        self.kitchen, self.unseen, self.lead, self.goal = kitchen, Counter(unseen), lead, goal
        self.finds, self.pool, self.look = cache(self._finds), cache(self._pool), cache(self._look)

    def value(self, state: State) -> Work[Value]:
        kitchen, pair = self.kitchen, state.pairs[0]
        cook = Cook.of(state.players[pair.turn])
        if search := pair.search:
            row = self.row(state.fridge, search.end, search.depth + kitchen.depth(cook.hand))
            return self.look(cook, row, (), 0, search.depth)
        best = self.goal(self.lead + kitchen.finish(cook))
        for rest, pile in () if pair.searched else kitchen.openings(cook):
            for end in ("top", "bottom"):
                row = self.row(pile + state.fridge, end, kitchen.depth(rest.hand))
                for card in dict.fromkeys(rest.hand) if row else ():
                    left = rest.holding(*less(rest.hand, (card,)))
                    best = max(best, self.look(left, row, (), 0, kitchen.depth((card,))))
                    yield from kitchen.budget.pause()
        return best

    @staticmethod
    def row(fridge: Cards, end: str, reach: int) -> Cards:
        return (fridge if end == "top" else fridge[::-1])[:reach]

    def _finds(self, cook: Cook, card: str) -> Finds:
        return tuple([self.kitchen.finish(cook.holding(*kept, card)) for kept in parts(cook.hand)])

    def _pool(self, cook: Cook, finds: Finds) -> Counter[Finds]:
        """How many unseen cards would improve these finds to each of the others."""
        pool: Counter[Finds] = Counter()
        for card, copies in self.unseen.items():
            if (better := _better(finds, self.finds(cook, card))) != finds:
                pool[better] += copies
        return pool

    def _look(self, cook: Cook, row: Cards, finds: Finds, start: int, stop: int) -> Value:
        """See the row from `start` to `stop`, and then take or dig."""
        ways, left = Counter({finds: 1}), self.unseen.total() - row[:start].count(UNKNOWN)
        for card in row[start:stop]:
            before, ways = ways, Counter()
            for so_far, count in before.items():
                if card != UNKNOWN:
                    ways[_better(so_far, self.finds(cook, card))] += count
                    continue
                pool = self.pool(cook, so_far)
                for better, copies in pool.items():
                    ways[better] += count * copies
                if blanks := left - pool.total():
                    ways[so_far] += count * blanks
            left -= card == UNKNOWN
        return mean([(self._decide(cook, row, seen, stop), count) for seen, count in ways.items()])

    def _decide(self, cook: Cook, row: Cards, finds: Finds, depth: int) -> Value:
        self.kitchen.budget.spend()
        best, by_part = self.goal(self.lead + finds[-1]), dict(zip(parts(cook.hand), finds, strict=True))
        for card in dict.fromkeys(cook.hand) if depth < len(row) else ():
            left = cook.holding(*less(cook.hand, (card,)))
            kept = tuple([by_part[part] for part in parts(left.hand)])
            best = max(best, self.look(left, row, kept, depth, depth + self.kitchen.depth((card,))))
        return best


def _better(finds: Finds, others: Finds) -> Finds:
    return tuple(map(max, finds, others)) if finds else others
