"""The state of a game. It is immutable, so a branch or an undo costs nothing."""

from __future__ import annotations

from typing import Literal, get_args

from msgspec import Struct

from pizzabattle.games.pizza.rules.cards import CardSet, Pizza
from pizzabattle.i18n.text import Term

HAND_LIMIT = 5
DRAW_LIMIT = 3
STATIONS = 5

Phase = Literal["actions", "search", "defence", "defence-draw", "spoils", "stack", "draw", "over"]
STEPS: tuple[Phase, ...] = get_args(Phase)
End = Literal["top", "bottom"]
ENDS: tuple[End, ...] = get_args(End)
Cards = tuple[str, ...]

READINGS = {
    "abundance": ("per-card", "per-kind"),
    "listed_attack": ("forbidden", "allowed"),
    "unlisted_topping": ("forbidden", "allowed"),
    "removal": ("one-by-one", "pooled"),
    "draw": ("optional", "full"),
}


class Rulings(Struct, frozen=True):
    """One of the `READINGS` for each ruling."""

    abundance: str
    listed_attack: str
    unlisted_topping: str
    removal: str
    draw: str


class Baked(Struct, frozen=True):
    """A line of the score sheet."""

    order: str
    toppings: Cards
    hostile: Cards
    points: int


class Player(Struct, frozen=True):
    hand: Cards
    hand_seen: tuple[int, ...]
    """The witnesses of each card in `hand` (see `engine.secrets`)."""
    order: str | None
    station: int | None
    """0 while the pizza is in the oven, and None once the player has finished."""
    toppings: Cards = ()
    hostile: Cards = ()
    score: int = 0
    baked: tuple[Baked, ...] = ()


class Search(Struct, frozen=True):
    end: End
    played: Cards
    depth: int
    """How many cards have been seen."""


class Pair(Struct, frozen=True):
    """One duel: its order deck from the top down, and where its turn stands."""

    orders: Cards
    turn: int
    step: Phase = "actions"
    searched: bool = False
    attacked: bool = False
    search: Search | None = None
    attacker: str | None = None
    """The card that waits for the defence."""
    stand_ins: Cards = ()
    """Orders that the author of the position did not know."""

    @property
    def decider(self) -> int:
        return self.turn ^ 1 if self.step in ("defence", "defence-draw") else self.turn

    @property
    def in_the_air(self) -> Cards:
        """Cards that have been played, and are neither on a pizza nor in the fridge yet."""
        return self.search.played if self.search else (self.attacker,) if self.attacker else ()


class State(Struct, frozen=True):
    """Seats 0 and 1 are the first pair and 2 and 3 the second, so a seat's rival is `seat ^ 1`."""

    cards: CardSet
    rules: Rulings
    players: tuple[Player, ...]
    pairs: tuple[Pair, ...]
    fridge: Cards
    """From the top down."""
    fridge_seen: tuple[int, ...]

    def piles(self) -> dict[str, Cards]:
        """Every card and order, by the names that movements and marks use."""
        piles = {"fridge": self.fridge}
        for seat, player in enumerate(self.players):
            piles[f"hand {seat}"] = player.hand
            piles[f"toppings {seat}"] = player.toppings
            piles[f"hostile {seat}"] = player.hostile
            piles[f"order {seat}"] = (player.order,) if player.order else ()
            served = player.baked[:-1] if player.station == 0 else player.baked
            piles[f"baked {seat}"] = tuple(baked.order for baked in served)
        for index, pair in enumerate(self.pairs):
            piles[f"air {index}"] = pair.in_the_air
            piles[f"orders {index}"] = pair.orders
        return piles

    def pizza(self, seat: int) -> Pizza | None:
        order = self.players[seat].order
        return self.cards.pizzas[order] if order else None

    def listed(self, seat: int) -> tuple[Term, ...]:
        """The ingredients of a seat's order."""
        order = self.players[seat].order
        return self.cards.pizzas[order].ingredients if order else ()

    def missing(self, seat: int) -> tuple[Term, ...]:
        """The ingredients that a seat's pizza still lacks."""
        missing = list(self.listed(seat))
        for card in self.players[seat].toppings:
            if (ingredient := self.cards.by_id[card].ingredient) in missing:
                missing.remove(ingredient)
        return tuple(missing)

    def last_turn(self, seat: int) -> bool:
        return self.players[seat ^ 1].order is None

    def most_to_draw(self, seat: int) -> int:
        most = 1 if self.pairs[seat // 2].step == "defence-draw" else DRAW_LIMIT
        return min(most, len(self.fridge), HAND_LIMIT - len(self.players[seat].hand))

    def from_end(self, end: str, count: int) -> range:
        """The places of the first cards from one end of the fridge, the nearest first."""
        size = len(self.fridge)
        return range(min(count, size)) if end == "top" else range(size - 1, max(size - count, 0) - 1, -1)


def first_station(pizza: Pizza) -> int:
    return min(len(pizza.ingredients), STATIONS)
