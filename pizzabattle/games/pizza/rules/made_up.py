"""Which cards are made up, by an author or by a supposition, and how a view shows that."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator

from msgspec.structs import replace

from pizzabattle.engine.movements import Marks, Spot
from pizzabattle.engine.secrets import ONLOOKER, REAL, UNKNOWN, knows
from pizzabattle.games.pizza.rules import views
from pizzabattle.games.pizza.rules.state import Cards, State
from pizzabattle.games.pizza.rules.views import View

LAID = ("toppings", "hostile", "air")
"""The piles whose cards a state cannot mark, since everyone has seen them."""


def _witnessed(state: State) -> Iterator[tuple[Spot, str, int]]:
    """Each card of the fridge and of the hands, with its spot and its witnesses."""
    piles = {"fridge": (state.fridge, state.fridge_seen)}
    piles |= {f"hand {seat}": (player.hand, player.hand_seen) for seat, player in enumerate(state.players)}
    for pile, (cards, seen) in piles.items():
        yield from (((pile, at), card, by) for at, (card, by) in enumerate(zip(cards, seen, strict=True)))


def stand_ins(state: State) -> list[Spot]:
    return [spot for spot, _, witnesses in _witnessed(state) if not witnesses & REAL]


def supposed(before: State, after: State) -> Iterator[Spot]:
    """What the supposer had not seen is made up, even where it happens to match the truth."""
    seat = _supposer(before, after)
    seen = Counter((_pile_or_place(spot), card) for spot, card, by in _witnessed(before) if knows(seat, by))
    for spot, card, _ in _witnessed(after):
        seen[_pile_or_place(spot), card] -= 1
        if seen[_pile_or_place(spot), card] < 0:
            yield spot
    for index, pair in enumerate(after.pairs):
        # The top order is public, and so a last one below it can be worked out.
        if len(pair.orders) > 2:
            yield from ((f"orders {index}", at) for at in range(1, len(pair.orders)))


def _pile_or_place(spot: Spot) -> Spot | str:
    """A deal keeps the fridge's order, but not that of another's hand."""
    return spot if spot[0] == "fridge" else spot[0]


def _supposer(before: State, after: State) -> int:
    """The seat to whom nothing looks different."""
    likely = [*(pair.decider for pair in before.pairs), *range(len(before.players))]
    return next((seat for seat in likely if views.view(before, seat) == views.view(after, seat)), ONLOOKER)


def marked(view: View, state: State, marks: Marks) -> View:
    """The view, with each of the state's marked cards and orders shown as a stand-in."""
    piles = state.piles()

    def named(*names: str) -> Cards:
        return tuple(piles[pile][at] for pile, at in sorted(marks) if pile in names)

    def hand_seen(seat: int) -> Iterator[int]:
        player = view.players[seat]
        real = Counter(state.players[seat].hand) - Counter(named(f"hand {seat}"))
        for card, by in zip(player.hand, player.hand_seen, strict=True):
            real[card] -= 1
            yield by if real[card] >= 0 else by & ~REAL

    def orders(index: int) -> Cards:
        own = (f"{pile} {seat}" for pile in ("order", "baked") for seat in (2 * index, 2 * index + 1))
        known = view.pairs[index].stand_ins
        return known + tuple(order for order in sorted(named(f"orders {index}", *own)) if order not in known)

    # Whether a card that is out of sight is real could tell what it is.
    fridge_seen = (
        by & ~REAL if card == UNKNOWN or ("fridge", at) in marks else by
        for at, (card, by) in enumerate(zip(view.fridge, view.fridge_seen, strict=True))
    )
    return replace(
        view,
        players=tuple(replace(p, hand_seen=tuple(hand_seen(seat))) for seat, p in enumerate(view.players)),
        pairs=tuple(replace(pair, stand_ins=orders(index)) for index, pair in enumerate(view.pairs)),
        fridge_seen=tuple(fridge_seen),
        laid_stand_ins=frozenset(spot for spot in marks if spot[0].startswith(LAID)),
    )
