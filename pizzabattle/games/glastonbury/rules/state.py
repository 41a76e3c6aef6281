"""The state of a game. It is immutable."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

from pizzabattle.engine.movements import Spot
from pizzabattle.games.glastonbury.rules.cards import CardSet
from pizzabattle.games.glastonbury.rules.field import CORNERS, FACING, PLACES

EMPTY_PACE = 2
READINGS = {"ending": ("all-cards", "empty-line")}

Phase = Literal["move", "take", "spells", "over"]
Cards = tuple[str, ...]


class Wizard(Struct, frozen=True):
    colour: str
    place: int
    cauldron: Cards = ()
    """From the bottom up."""
    spells: Cards = ()
    recipes: Cards = ()


class State(Struct, frozen=True):
    cards: CardSet
    ending: str
    players: tuple[Wizard, ...]
    field: tuple[str | None, ...]
    deck: Cards
    """From the top down."""
    turn: int
    step: Phase = "move"
    sent_under: int = 0
    """How many cards at the bottom of the deck a vanish put there, in sight of all."""
    peeking: bool = False
    """The mover's cauldron is open, until their next move."""
    stand_ins: frozenset[Spot] = frozenset()
    """Where the cards lie that were made up, because the author of the position did not know them."""
    left_out: Cards = ()
    """The cards that were picked, as stand-ins too, to be out of the game."""

    def piles(self) -> dict[str, Sequence[str | None]]:
        """By the names that mark stand-ins. One that is `buried` has never been on top of its cauldron."""
        piles: dict[str, Sequence[str | None]] = {"field": self.field, "deck": self.deck}
        for seat, wizard in enumerate(self.players):
            piles |= {f"cauldron {seat}": wizard.cauldron, f"buried {seat}": wizard.cauldron[:-1]}
            piles |= {f"spells {seat}": wizard.spells, f"recipes {seat}": wizard.recipes}
        return piles

    def pace(self, seat: int) -> int:
        cauldron = self.players[seat].cauldron
        return self.cards.by_id[cauldron[-1]].steps if cauldron else EMPTY_PACE

    def on_offer(self, place: int) -> list[int]:
        """The cells with a card in the line that a place faces."""
        return [cell for cell in FACING[place] if self.field[cell]]

    @property
    def is_exhausted(self) -> bool:
        """Whether the field is bare enough for the game's ending."""
        if self.deck:
            return False
        # The first half of the ring faces each line once.
        empty = (not self.on_offer(place) for place in range(PLACES // 2) if place not in CORNERS)
        return all(empty) if self.ending == "all-cards" else any(empty)

    def next_place(self, seat: int, taking: str | None = None) -> int:
        """Where a wizard's next walk ends, if they first take a card."""
        steps = self.cards.by_id[taking].steps if taking else 0
        return (self.players[seat].place + (steps or self.pace(seat))) % PLACES
