"""A position as somebody sees and half remembers it. `completion.py` makes a state of it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from pizzabattle.engine.secrets import ALL_CARDS, UNKNOWN
from pizzabattle.games.glastonbury.rules.cards import COLOURS, SPELLS, CardSet
from pizzabattle.games.glastonbury.rules.field import NAMES, PLACES
from pizzabattle.games.glastonbury.rules.setup import SEATS
from pizzabattle.games.glastonbury.rules.state import READINGS, Cards, Phase, State


class Slot(Struct, frozen=True, array_like=True, omit_defaults=True):
    """The place of a card or a recipe."""

    card: str = UNKNOWN
    covered: str | None = None
    """What lay under the "?" in the game that the sketch came from. It stays while a copy is to spare."""


Slots = tuple[Slot, ...]


class Seat(Struct, frozen=True, omit_defaults=True):
    colour: str
    place: int
    cauldron: Slots = ()
    """From the bottom up."""
    spells: Slots = ()
    recipes: Slots = ()


class Sketch(Struct, frozen=True, omit_defaults=True):
    cards: CardSet
    ending: str
    seats: tuple[Seat, ...] = (Seat(COLOURS[0], 0), Seat(COLOURS[1], 10))
    field: tuple[Slot | None, ...] = (None,) * len(NAMES)
    under: Slots = ()
    """What a vanish sent under the deck, the last one last."""
    cast: Slots = ()
    size: int | None = None
    """None for a deck that holds every card that is nowhere else."""
    deck: Cards = ()
    """The face-down cards of the game that the sketch came from."""
    turn: int = 0
    step: Phase = "move"
    peeking: bool = False
    me: int = 0
    """The seat of whoever remembers."""

    def with_seat(self, seat: int, /, **changes: Any) -> Sketch:
        seats = self.seats
        return replace(self, seats=(*seats[:seat], replace(seats[seat], **changes), *seats[seat + 1 :]))

    def slots(self) -> Slots:
        """Every place for a card, but for the face-down deck."""
        held = (slot for seat in self.seats for slot in seat.cauldron + seat.spells)
        return (*filter(None, self.field), *held, *self.under, *self.cast)

    def recipes(self) -> Slots:
        return tuple(slot for seat in self.seats for slot in seat.recipes)

    def left(self) -> Counter[str]:
        """The cards of the set that have not been named."""
        return Counter(self.cards.deck()) - Counter(slot.card for slot in self.slots())

    def spare(self) -> int:
        """How many cards of the set have no place but the face-down deck."""
        return len(self.cards.deck()) - len(self.slots())

    def face_down(self) -> int:
        return max(self.spare() if self.size is None else self.size - len(self.under), 0)

    def can_be_drawn(self) -> bool:
        """Whether its seats and its cards exist, as they do in every sketch that clicks have made."""

        def ids(slots: Slots) -> set[str]:
            return {slot.card for slot in slots} - {UNKNOWN} | {s.covered for s in slots if s.covered}

        return (
            len(self.seats) in SEATS
            and {self.me, self.turn} <= {*range(len(self.seats))}
            and all(seat.colour in COLOURS and seat.place in range(PLACES) for seat in self.seats)
            and len(self.field) == len(NAMES)
            and self.ending in READINGS["ending"]
            and ids(self.slots()) | {*self.deck} <= self.cards.by_id.keys()
            and all(slot.card != UNKNOWN for slot in self.cast)
            and ids(self.recipes()) <= self.cards.recipes.keys()
        )

    def can_uncover(self) -> bool:
        return any(slot.covered for slot in self.slots() + self.recipes())

    def uncovered(self) -> Sketch:
        """With the cards named that were hidden from the viewer, as far as copies of them are left."""
        cards = self.left()
        recipes = Counter[str](self.cards.recipes.keys()) - Counter(slot.card for slot in self.recipes())

        def turned(slots: Slots, left: Counter[str]) -> Slots:
            return tuple(Slot(_taken(slot.covered, left) or slot.card) for slot in slots)

        seats = tuple(
            replace(seat, cauldron=turned(seat.cauldron, cards), recipes=turned(seat.recipes, recipes))
            for seat in self.seats
        )
        return replace(self, seats=seats, under=turned(self.under, cards))


def _taken(id: str | None, left: Counter[str]) -> str | None:
    if not (id and left[id]):
        return None
    left[id] -= 1
    return id


def sketch_of(state: State, viewer: int, me: int, shut: bool) -> Sketch:
    """A position of a game, with a "?" on each stand-in and on each card that `viewer` cannot see."""
    marks = {(pile.replace("buried", "cauldron"), at) for pile, at in state.stand_ins}

    def slots(pile: str, ids: Iterable[str], hidden: int = 0) -> Slots:
        """The first `hidden` are out of sight."""
        return tuple(
            Slot() if (pile, at) in marks else Slot(UNKNOWN, id) if at < hidden else Slot(id)
            for at, id in enumerate(ids)
        )

    seats = []
    for seat, wizard in enumerate(state.players):
        opened = not shut or (state.peeking and seat == state.turn == viewer)
        secret = viewer not in (seat, ALL_CARDS) and state.step != "over"
        cauldron = slots(f"cauldron {seat}", wizard.cauldron, 0 if opened else len(wizard.cauldron) - 1)
        recipes = slots(f"recipes {seat}", wizard.recipes, secret * len(wizard.recipes))
        seats.append(
            Seat(wizard.colour, wizard.place, cauldron, slots(f"spells {seat}", wizard.spells), recipes)
        )
    field = tuple(s if s.card else None for s in slots("field", (id or "" for id in state.field)))
    face_down = len(state.deck) - state.sent_under
    about = [*state.field, *state.deck, *state.left_out, *(id for w in state.players for id in w.spells)]
    cast = Counter(id for id in state.cards.deck() if id in SPELLS) - Counter(filter(None, about))
    sketch = Sketch(
        *(state.cards, state.ending, tuple(seats), field),
        under=slots("deck", state.deck, shut * len(state.deck))[face_down:],
        cast=slots("cast", cast.elements()),
        deck=() if ("deck", 0) in marks else state.deck[:face_down],
        turn=state.turn,
        step=state.step,
        peeking=state.peeking,
        me=me,
    )
    return sketch if sketch.spare() == face_down else replace(sketch, size=len(state.deck))
