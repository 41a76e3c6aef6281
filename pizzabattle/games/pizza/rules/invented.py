"""Follows the cards that were made up, by the editor or by a supposition, wherever they are played."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise

from msgspec.structs import replace

from pizzabattle.engine.game import Step
from pizzabattle.engine.noting import since_noted
from pizzabattle.engine.secrets import ONLOOKER, REAL, UNKNOWN, knows
from pizzabattle.games.pizza.rules import views
from pizzabattle.games.pizza.rules.play import taken
from pizzabattle.games.pizza.rules.state import Cards, State
from pizzabattle.games.pizza.rules.views import View

HANDS = 4
"""A table's piles are four hands, four pizzas, and two pairs' cards in the air, some of them empty."""


def mark_invented(view: View, line: Sequence[Step[State]]) -> View:
    line = since_noted(line)
    start = line[0].state
    masks = [*start.fridge_seen, *(by for player in start.players for by in player.hand_seen)]
    if all(by & REAL for by in masks) and all(step.move for step in line[1:]):
        return view
    real = _Real(start)
    for (before, step), following in zip(pairwise(line), [*line[2:], line[-1]], strict=False):
        if step.move:
            real.follow(before.state, step)
        else:
            real.suppose(before.state, step.state, _supposer(before.state, step.state, following.seat))
    return real.marked(view)


def _supposer(before: State, after: State, next_mover: int | None) -> int:
    """The seat to whom nothing looks different."""
    likely = [next_mover, *(pair.decider for pair in before.pairs), *range(len(before.players))]
    alike = (
        seat for seat in likely if seat is not None and views.view(before, seat) == views.view(after, seat)
    )
    return next(alike, ONLOOKER)


def _piles(state: State) -> list[Counter[str]]:
    def padded(piles: Iterator[Cards], count: int) -> list[Counter[str]]:
        return [Counter(next(piles, ())) for _ in range(count)]

    return [
        *padded((player.hand for player in state.players), HANDS),
        *padded((player.toppings + player.hostile for player in state.players), HANDS),
        *padded((pair.in_the_air for pair in state.pairs), 2),
    ]


class _Real:
    """Which cards are real, in each pile and in the fridge. Of two copies, a real one moves first."""

    def __init__(self, start: State) -> None:
        self.piles = _piles(start)
        for seat, player in enumerate(start.players):
            held = zip(player.hand, player.hand_seen, strict=True)
            self.piles[seat] = Counter(card for card, by in held if by & REAL)
        self.fridge = [bool(by & REAL) for by in start.fridge_seen]
        self.made_up_orders: list[Cards] = [() for _ in start.pairs]

    def suppose(self, before: State, after: State, seat: int) -> None:
        """What the seat had not seen is made up, even where it happens to match the truth."""
        for owner, (player, supposed) in enumerate(zip(before.players, after.players, strict=True)):
            seen = (card for card, by in zip(player.hand, player.hand_seen, strict=True) if knows(seat, by))
            self.piles[owner] &= Counter(seen) & Counter(supposed.hand)
        places = zip(self.fridge, before.fridge_seen, before.fridge, after.fridge, strict=True)
        self.fridge = [real and knows(seat, by) and was == now for real, by, was, now in places]
        for index, pair in enumerate(after.pairs):
            if len(pair.orders) > 2:
                self.made_up_orders[index] += pair.orders[1:]

    def follow(self, before: State, step: Step[State]) -> None:
        assert step.seat is not None
        old, new = _piles(before), _piles(step.state)
        for place in sorted(taken(before, step.events), reverse=True):
            old[step.seat][before.fridge[place - 1]] += 1
            self.piles[step.seat][before.fridge[place - 1]] += self.fridge.pop(place - 1)
        moving: Counter[str] = Counter()
        for real, was, now in zip(self.piles, old, new, strict=True):
            moving += (left := (was - now) & real)
            real -= left
        for real, was, now in zip(self.piles, old, new, strict=True):
            real += (came := (now - was) & moving)
            moving -= came
        put_in = step.state.fridge[: len(step.state.fridge) - len(self.fridge)]
        self.fridge[:0] = _flags(put_in, moving)

    def marked(self, view: View) -> View:
        def masks(seen: tuple[int, ...], real: list[bool]) -> tuple[int, ...]:
            return tuple(by if is_real else by & ~REAL for by, is_real in zip(seen, real, strict=True))

        players = tuple(
            replace(player, hand_seen=masks(player.hand_seen, _flags(player.hand, self.piles[seat])))
            for seat, player in enumerate(view.players)
        )
        pairs = tuple(
            replace(
                pair, stand_ins=pair.stand_ins + tuple(o for o in sorted(orders) if o not in pair.stand_ins)
            )
            for pair, orders in zip(view.pairs, self.made_up_orders, strict=True)
        )
        laid = zip(_piles(view)[HANDS:], self.piles[HANDS:], strict=True)
        # Whether a card that is out of sight is real could tell what it is.
        fridge = [real and card != UNKNOWN for real, card in zip(self.fridge, view.fridge, strict=True)]
        return replace(
            view,
            players=players,
            pairs=pairs,
            fridge_seen=masks(view.fridge_seen, fridge),
            made_up=tuple(tuple((cards - real).elements()) for cards, real in laid),
        )


def _flags(cards: Cards, real: Counter[str]) -> list[bool]:
    """For each card, whether it is among the real ones."""
    return [cards[:at].count(card) < real[card] for at, card in enumerate(cards)]
