"""What one viewer knows. Nothing else in the game hides a card."""

from __future__ import annotations

from msgspec.structs import replace

from pizzabattle.engine.movements import Spot
from pizzabattle.engine.secrets import ALL_CARDS, ONLOOKER, REAL, UNKNOWN, knows
from pizzabattle.games.pizza.rules.state import Cards, Pair, Player, State


class View(State, frozen=True):
    """A state with "?" for each card or order that `seat` has not seen. Nothing in it is deduced."""

    seat: int
    unseen: Cards
    """The cards in the places marked "?", sorted. Which cards are in play is public."""
    unseen_orders: tuple[Cards, ...]
    """The same for each pair's order deck."""
    laid_stand_ins: frozenset[Spot] = frozenset()
    """Only for drawing: the made-up cards on the pizzas and in the air."""

    def made_up(self, pile: str) -> list[bool]:
        """For each card of one of the `piles`, whether it is shown and is not real."""
        kind, _, seat = pile.partition(" ")
        if kind not in ("fridge", "hand"):
            return [(pile, at) in self.laid_stand_ins for at in range(len(self.piles()[pile]))]
        cards = self.players[int(seat)].hand if seat else self.fridge
        seen = self.players[int(seat)].hand_seen if seat else self.fridge_seen
        return [card != UNKNOWN and not by & REAL for card, by in zip(cards, seen, strict=True)]

    def made_up_on_pizza(self, seat: int) -> Cards:
        piles = f"toppings {seat}", f"hostile {seat}"
        return tuple(self.piles()[pile][at] for pile, at in sorted(self.laid_stand_ins) if pile in piles)

    @property
    def me(self) -> Player:
        return self.players[self.seat]

    @property
    def rival(self) -> Player:
        return self.players[self.seat ^ 1]


def view(state: State, viewer: int) -> View:
    piles = [(state.fridge, state.fridge_seen), *((p.hand, p.hand_seen) for p in state.players)]
    unseen = [card for pile in piles for card, by in zip(*pile, strict=True) if not knows(viewer, by)]
    pairs = tuple(_pair(pair, viewer) for pair in state.pairs)
    return View(
        state.cards,
        state.rules,
        tuple(_player(player, seat, viewer) for seat, player in enumerate(state.players)),
        pairs,
        tuple(card if knows(viewer, by) else UNKNOWN for card, by in zip(*piles[0], strict=True)),
        state.fridge_seen,  # Everyone sees how deep a search goes, so who has seen which place is public.
        viewer,
        tuple(sorted(unseen)),
        tuple(
            tuple(sorted(real for real, shown in zip(a.orders, b.orders, strict=True) if shown == UNKNOWN))
            for a, b in zip(state.pairs, pairs, strict=True)
        ),
    )


def _player(player: Player, seat: int, viewer: int) -> Player:
    if viewer == seat:
        return player
    held = list(zip(player.hand, player.hand_seen, strict=True))
    if viewer == ALL_CARDS:
        shown = [(card, by) if by & REAL else (UNKNOWN, 1 << seat) for card, by in held]
    else:
        # Another's hand is a multiset: its order, and what a third player knows of it, would be a leak.
        both = 1 << seat | 1 << viewer | REAL
        public = [(card, both | by & 1 << ONLOOKER) for card, by in held if knows(viewer, by)]
        shown = sorted(public) + [(UNKNOWN, 1 << seat)] * (len(held) - len(public))
    return replace(player, hand=tuple(card for card, _ in shown), hand_seen=tuple(by for _, by in shown))


def _pair(pair: Pair, viewer: int) -> Pair:
    if viewer == ALL_CARDS:
        below = [UNKNOWN if order in pair.stand_ins else order for order in pair.orders[1:]]
    else:
        below = [UNKNOWN for _ in pair.orders[1:]]
    return replace(pair, orders=(*pair.orders[:1], *below))
