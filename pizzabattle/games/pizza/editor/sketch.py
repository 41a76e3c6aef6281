"""A position as somebody half remembers it. `completion.py` makes a state of it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from itertools import groupby
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from pizzabattle.engine.secrets import ALL_CARDS, REAL, UNKNOWN, knows
from pizzabattle.games.pizza.rules.cards import CardSet
from pizzabattle.games.pizza.rules.state import HAND_LIMIT, Baked, Cards, End, Phase, Rulings, State


class Slot(Struct, frozen=True, omit_defaults=True):
    """The place of a card in a hand or in the fridge."""

    card: str = UNKNOWN
    seen: int = 0
    """Its witnesses (see `engine.secrets`)."""
    covered: str | None = None
    """What lay under the "?" in the game that the sketch came from. It stays while a copy is to spare."""
    vacant: bool = False
    """Its card was taken away, so the next one for this end of the fridge goes here."""


Slots = tuple[Slot, ...]


def pinned(card: str, witnesses: int) -> Slot:
    """The place of a card that was remembered, or of a "?"."""
    return Slot() if card == UNKNOWN else Slot(card, witnesses | REAL)


class Seat(Struct, frozen=True, omit_defaults=True):
    hand: Slots = (Slot(),) * HAND_LIMIT
    order: str | None = UNKNOWN
    """None for a player who has finished."""
    station: int | None = None
    """None for the station on which the pizza starts."""
    toppings: Cards = ()
    hostile: Cards = ()
    score: int = 0
    baked: tuple[Baked, ...] = ()


class Turn(Struct, frozen=True, omit_defaults=True):
    """A pair's order deck, and where its turn stands."""

    seat: int
    orders: Cards = ()
    step: Phase = "actions"
    searched: bool = False
    attacked: bool = False
    played: Cards = ()
    """The attacker in step `defence`, or the cards played in step `search`."""
    end: End = "top"
    secret_sequence: bool = False
    """The orders came from a game, in which nobody knew their sequence."""
    stand_ins: Cards = ()
    """Those among the pizzas already baked."""
    vacant: bool = False
    """The top order was taken away, so the next one goes in its place."""

    @property
    def deck(self) -> Cards:
        """The orders as they may be shown."""
        return (*self.orders[:1], *sorted(self.orders[1:])) if self.secret_sequence else self.orders


class Sketch(Struct, frozen=True):
    cards: CardSet
    rules: Rulings
    seats: tuple[Seat, ...] = (Seat(hand=()), Seat())
    turns: tuple[Turn, ...] = (Turn(0),)
    top: Slots = ()
    """The fridge from the top down."""
    bottom: Slots = ()
    """The fridge from the bottom up."""
    middle: Slots = ()
    """The covered cards between the two, from the top down."""
    size: int | None = None
    """None for a fridge that holds every card that is nowhere else."""
    me: int = 0
    """The seat of whoever remembers."""

    def with_seat(self, seat: int, /, **changes: Any) -> Sketch:
        seats = self.seats
        return replace(self, seats=(*seats[:seat], replace(seats[seat], **changes), *seats[seat + 1 :]))

    def with_turn(self, pair: int, /, **changes: Any) -> Sketch:
        turns = self.turns
        return replace(self, turns=(*turns[:pair], replace(turns[pair], **changes), *turns[pair + 1 :]))

    def slots(self) -> Slots:
        """Every place that may hold a "?", but for the middle of the fridge."""
        return (*(slot for seat in self.seats for slot in seat.hand), *self.top, *self.bottom)

    def placed(self) -> Counter[str]:
        """The cards outside the middle of the fridge, with "?" for those that have no name."""
        placed = Counter(slot.card for slot in self.slots())
        placed.update(card for seat in self.seats for card in seat.toppings + seat.hostile)
        placed.update(card for turn in self.turns for card in turn.played)
        return placed

    def can_be_drawn(self) -> bool:
        """Whether its seats and its cards exist, as they do in every sketch that clicks have made."""
        baked = [each for seat in self.seats for each in seat.baked]
        cards = {*self.placed(), *(slot.covered or slot.card for slot in self.slots() + self.middle)}
        cards.update(card for each in baked for card in each.toppings + each.hostile)
        orders = {id for turn in self.turns for id in turn.orders}
        orders |= {seat.order or UNKNOWN for seat in self.seats} | {each.order for each in baked}
        return (
            (len(self.seats), [turn.seat // 2 for turn in self.turns]) in ((2, [0]), (4, [0, 1]))
            and 0 <= self.me < len(self.seats)
            and cards <= {UNKNOWN, *self.cards.by_id}
            and orders <= {UNKNOWN, *self.cards.pizzas}
        )

    def spare(self) -> int:
        """How many cards of the set are left for the middle of the fridge."""
        return len(self.cards.deck()) - self.placed().total()

    def between(self) -> int:
        """How many cards lie between the two pinned ends of the fridge."""
        return max(self.spare() if self.size is None else self.size - len(self.top) - len(self.bottom), 0)

    def can_uncover(self) -> bool:
        return any(slot.covered and slot.seen & REAL for slot in self.slots() + self.middle)

    def uncovered(self) -> Sketch:
        """With the cards named that were hidden from the viewer, as far as copies of them are left."""
        left = Counter(self.cards.deck()) - self.placed()

        def turned(slot: Slot) -> Slot:
            if not (slot.covered and slot.seen & REAL and left[slot.covered]):
                return slot if not slot.seen & REAL or slot.card != UNKNOWN else Slot()
            left[slot.covered] -= 1
            return Slot(slot.covered, slot.seen)

        seats = tuple(replace(seat, hand=tuple(map(turned, seat.hand))) for seat in self.seats)
        middle = (self.middle + (Slot(),) * self.between())[: self.between()]
        fridge = map(turned, self.top + middle + self.bottom[::-1])
        turns = tuple(replace(turn, secret_sequence=False) for turn in self.turns)
        return _with_fridge(replace(self, seats=seats, turns=turns), fridge)


def sketch_of(state: State, viewer: int, me: int = 0) -> Sketch:
    """A position of a game, with a "?" on each stand-in and on each card that `viewer` has not seen."""

    def slot(card: str, seen: int) -> Slot:
        return Slot(card, seen) if seen & REAL and knows(viewer, seen) else Slot(UNKNOWN, seen, card)

    def order(id: str, pair: int) -> str:
        return UNKNOWN if id in state.pairs[pair].stand_ins else id

    seats = []
    for seat, p in enumerate(state.players):
        hand = list(map(slot, p.hand, p.hand_seen))
        if viewer not in (seat, ALL_CARDS):  # Where a known card sits in a hand is a secret too.
            hand.sort(key=lambda slot: (slot.card == UNKNOWN, slot.card))
        pizza = p.order and order(p.order, seat // 2)
        seats.append(Seat(tuple(hand), pizza, p.station or None, p.toppings, p.hostile, p.score, p.baked))
    turns = tuple(
        Turn(
            *(p.turn, tuple(order(id, pair) for id in p.orders), p.step, p.searched, p.attacked),
            played=p.in_the_air,
            end=p.search.end if p.search else "top",
            secret_sequence=viewer != ALL_CARDS,
            stand_ins=tuple(
                b.order for seat in seats[2 * pair :][:2] for b in seat.baked if b.order in p.stand_ins
            ),
        )
        for pair, p in enumerate(state.pairs)
    )
    sketch = Sketch(state.cards, state.rules, tuple(seats), turns, me=me)
    sketch = _with_fridge(sketch, map(slot, state.fridge, state.fridge_seen))
    return sketch if sketch.spare() == len(sketch.middle) else replace(sketch, size=len(state.fridge))


def _with_fridge(sketch: Sketch, slots: Iterable[Slot]) -> Sketch:
    """The longest run of unknown cards becomes the middle, which grows and shrinks as the rest is edited."""
    fridge = tuple(slots)
    runs = groupby(range(len(fridge)), lambda at: fridge[at].card == UNKNOWN)
    longest = max((list(run) for unknown, run in runs if unknown), key=len, default=[])
    start, stop = (longest[0], longest[-1] + 1) if longest else ((len(fridge) + 1) // 2,) * 2
    return replace(sketch, top=fridge[:start], middle=fridge[start:stop], bottom=fridge[stop:][::-1])
