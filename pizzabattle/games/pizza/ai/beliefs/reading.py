"""Following each unseen card through a game, with the weight of the evidence on it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import accumulate, pairwise
from math import log
from typing import NamedTuple

from pizzabattle.engine.movements import Movement
from pizzabattle.engine.secrets import UNKNOWN
from pizzabattle.games.pizza.ai.beliefs.tells import Tell, habit, tells
from pizzabattle.games.pizza.rules.views import View
from pizzabattle.spec.extras import Witnessed

FAINT = 0.05
"""A tell that is less likely than this to be about a card is no longer named for it."""


class Step(NamedTuple):
    """A move as the viewer saw it."""

    number: int
    seat: int
    before: View
    after: View
    moved: list[Movement]
    tells: list[Tell]
    habit: tuple[str, bool] | None


class Hidden(NamedTuple):
    """One unseen card."""

    weights: Mapping[str, float] = {}
    """How well each card would fit what has been played. One that is absent has 1."""
    told: Mapping[tuple[int, int, Tell], float] = {}
    """The tells by their move's number and seat, each with the chance that it was about this card."""

    def weight(self, card: str) -> float:
        return self.weights.get(card, 1.0)

    def mean(self, pool: Counter[str]) -> float:
        return sum(self.weight(card) * copies for card, copies in pool.items()) / pool.total()


BLANK = Hidden()


def steps(line: Sequence[Witnessed[View]]) -> Iterator[Step]:
    for (_, before, _), (number, after, events) in pairwise(line):
        seat, moved = events[0].seat, [movement for event in events for movement in event.moved]
        if seat == after.seat:
            yield Step(number, seat, before, after, moved, [], None)
        else:
            told, shown = tells(before, after, events[0]), habit(before, events[0])
            yield Step(number, seat, before, after, moved, told, shown)


class Reading:
    """The evidence so far, if the others play in one style. Each card's is kept apart from the rest."""

    def __init__(self, start: View, factors: Mapping[str, float], habits: Mapping[str, float]) -> None:
        self.factors, self.habits = factors, habits
        self.fridge = [BLANK] * len(start.fridge)
        self.hands = [[BLANK] * player.hand.count(UNKNOWN) for player in start.players]
        """Only the unseen cards, the oldest first."""
        self.fit = 0.0
        """The log of how likely this style is to show the habits that have been seen."""

    def follow(self, step: Step) -> None:
        if step.habit:
            name, shown = step.habit
            self.fit += log(self.habits[name] if shown else 1 - self.habits[name])
        for tell in step.tells:
            if tell.places:
                self.weigh(step, tell, self.fridge, tell.places)
        known, pool = [Counter(player.hand) for player in step.before.players], Counter(step.before.unseen)
        for movement in step.moved:
            self._move(movement, known, pool)
        # Stand-ins can drop out of sight, or come into it, without moving.
        for hand, player in zip(self.hands, step.after.players, strict=True):
            count = player.hand.count(UNKNOWN)
            hand[:] = (hand + [BLANK] * count)[:count]
        for tell in step.tells:
            if not tell.places:
                self.weigh(step, tell, self.hands[step.seat], range(len(self.hands[step.seat])))

    def weigh(self, step: Step, tell: Tell, pile: list[Hidden], places: Sequence[int]) -> None:
        factor = self.factors[tell.name]
        for place in places:
            old = pile[place]
            weights = {**old.weights, **{card: old.weight(card) * factor for card in tell.cards}}
            pile[place] = Hidden(weights, {**old.told, (step.number, step.seat, tell): 1.0})

    def _move(self, movement: Movement, known: list[Counter[str]], pool: Counter[str]) -> None:
        card, (source, at), (target, to) = movement.card, movement.start, movement.end or ("", 0)
        hidden = BLANK
        if source == "fridge":
            hidden = self.fridge.pop(at)
        elif source.startswith("hand"):
            seat = int(source[-1])
            if known[seat][card]:
                known[seat][card] -= 1
            else:
                self.hands[seat] = _without(self.hands[seat], card, pool)
        if target == "fridge":
            self.fridge.insert(to, hidden if card == UNKNOWN else BLANK)
        elif target.startswith("hand") and card == UNKNOWN:
            self.hands[int(target[-1])].append(hidden)


def _without(hand: list[Hidden], card: str, pool: Counter[str]) -> list[Hidden]:
    """A hand after one of its cards has left. Nobody saw which, so each place blends two neighbours."""
    odds = [each.weight(card) / each.mean(pool) for each in hand]
    closed_up = (gone / sum(odds) for gone in accumulate(odds))
    return [_blend(*two, share, pool) for two, share in zip(pairwise(hand), closed_up, strict=False)]


def _blend(older: Hidden, newer: Hidden, share: float, pool: Counter[str]) -> Hidden:
    a, b = (1 - share) / older.mean(pool), share / newer.mean(pool)
    told = {
        key: (1 - share) * older.told.get(key, 0) + share * newer.told.get(key, 0)
        for key in {**older.told, **newer.told}
    }
    weights = {card: a * older.weight(card) + b * newer.weight(card) for card in pool}
    return Hidden(weights, {key: chance for key, chance in told.items() if chance > FAINT})
