"""What the last turn will score with the fridge in sight, and the stack and draw that hold it down."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache

from pizzabattle.engine.secrets import UNKNOWN
from pizzabattle.games.pizza.ai.solver.kitchen import Cook, Kitchen, less, parts
from pizzabattle.games.pizza.rules.state import Cards

HARMLESS = ""
"""In a bound, it stands for a fridge card that nobody may take."""


class Threats:
    """Only one card can be taken, so each card of the fridge is a threat by itself.

    A card's distance is how many others lie between it and the nearer end.
    """

    def __init__(self, kitchen: Kitchen, cook: Cook, unseen: Cards) -> None:
        self.kitchen, self.cook, self.unseen = kitchen, cook, unseen
        self.reach, self.plain = kitchen.depth(cook.hand), kitchen.finish(cook)
        self.by_distance, self.least = cache(self._by_distance), cache(self._least)
        self.along = cache(self._along)

    def _by_distance(self, card: str) -> list[int]:
        """The points for taking it, which fall with distance. An unknown card counts as the best unseen."""
        if card == UNKNOWN:
            each = (self.by_distance(unseen) for unseen in dict.fromkeys(self.unseen))
            return [max(points) for points in zip(self.by_distance(HARMLESS), *each, strict=True)]
        found = [self.plain] * self.reach
        for played in parts(self.cook.hand)[1:] if card != HARMLESS else ():
            points = self.kitchen.finish(self.cook.holding(*less(self.cook.hand, played), card))
            if points > found[(depth := self.kitchen.depth(played)) - 1]:
                found[:depth] = [max(points, other) for other in found[:depth]]
        return found

    def _least(self, size: int) -> int:
        """The points whatever a fridge of this size holds: with no search, or by taking back a card."""
        best = self.plain
        for rest, pile in self.kitchen.openings(self.cook):
            for played in parts(rest.hand)[1:] if pile else ():
                depth, kept = self.kitchen.depth(played), less(rest.hand, played)
                for card in pile[:depth] + pile[::-1][: max(depth - size, 0)]:
                    best = max(best, self.kitchen.finish(rest.holding(*kept, card)))
        return best

    def _along(self, row: Cards, start: int = 0) -> int:
        by_distance = self.by_distance
        return max([self.plain, *[by_distance(card)[at] for at, card in enumerate(row, start)]])

    def at(self, card: str, distance: int) -> int:
        return self.by_distance(card)[distance] if distance < self.reach else self.plain

    def from_bottom(self, fridge: Cards, drawn: int) -> int:
        return self.along(fridge[::-1][drawn : drawn + self.reach])

    def points(self, fridge: Cards, covered: int = 0) -> int:
        """The points if so many harmless cards lie on this fridge."""
        top = self.along(fridge[: max(self.reach - covered, 0)], covered)
        return max(self.least(max(len(fridge) + covered, 0)), top, self.from_bottom(fridge, 0))

    def held_down(self, fridge: Cards, pile: Cards, draws: Iterable[int]) -> tuple[int, Cards]:
        """The fewest points after the pile is stacked and one of the draws made, and that stack."""
        return min((self._stacked(fridge, pile, drawn) for drawn in draws), key=lambda found: found[0])

    def _stacked(self, fridge: Cards, pile: Cards, drawn: int) -> tuple[int, Cards]:
        """A card that is safe at one distance is safe further in, so each place takes the safest one left."""
        size = len(fridge) + len(pile) - drawn
        worst = self.points(fridge[: max(len(fridge) - drawn, 0)], min(len(pile), size))
        distances = [min(at, size - 1 - at) if at < size else self.reach for at in range(len(pile))]
        left, stack = list(pile[::-1]), list(pile)
        for distance, at in sorted(zip(distances, range(len(pile)), strict=True)):
            threats = [self.at(card, distance) for card in left]
            worst = max(worst, min(threats))
            stack[~at] = left.pop(threats.index(min(threats)))
        return worst, tuple(stack)
