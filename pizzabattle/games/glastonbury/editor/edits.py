"""What a click does to a sketch."""

from __future__ import annotations

from typing import Literal, NamedTuple

from msgspec.structs import replace

from pizzabattle.engine.secrets import UNKNOWN
from pizzabattle.games.glastonbury.editor.sketch import Seat, Sketch, Slot, Slots
from pizzabattle.games.glastonbury.rules.cards import COLOURS
from pizzabattle.games.glastonbury.rules.dealing import RECIPES_EACH
from pizzabattle.games.glastonbury.rules.field import CORNERS


class Zone(NamedTuple):
    """What the next pick goes to. `at` is a cell of the field, or a seat."""

    kind: Literal["cell", "place", "top", "buried", "spells", "recipes", "under", "cast"]
    at: int = 0

    def __str__(self) -> str:
        return f"{self.kind} {self.at}"


def pile(sketch: Sketch, zone: Zone) -> Slots:
    """A zone's cards, in the order that they are picked: a cauldron's from the top down."""
    if zone.kind in ("under", "cast"):
        return sketch.under if zone.kind == "under" else sketch.cast
    seat = sketch.seats[zone.at]
    piles = {"top": seat.cauldron[-1:], "buried": seat.cauldron[:-1][::-1], "spells": seat.spells}
    return piles.get(zone.kind, seat.recipes)


def _with_pile(sketch: Sketch, zone: Zone, slots: Slots) -> Sketch:
    if zone.kind in ("under", "cast"):
        return replace(sketch, **{zone.kind: slots})
    if zone.kind in ("spells", "recipes"):
        return sketch.with_seat(zone.at, **{zone.kind: slots})
    cauldron = sketch.seats[zone.at].cauldron
    buried, top = (cauldron[:-1], slots) if zone.kind == "top" else (slots[::-1], cauldron[-1:])
    return sketch.with_seat(zone.at, cauldron=buried + (top or (Slot(),) * bool(buried)))


def put(sketch: Sketch, zone: Zone, id: str | None) -> Sketch:
    """A named card takes the place of an unknown one. None empties a cell."""
    if zone.kind == "cell" or id is None:
        field = sketch.field
        return replace(sketch, field=(*field[: zone.at], Slot(id) if id else None, *field[zone.at + 1 :]))
    slots = pile(sketch, zone)
    backs = (at for at, slot in enumerate(slots) if slot.card == UNKNOWN != id)
    most = {"top": 1, "recipes": RECIPES_EACH}.get(zone.kind, len(slots) + 1)
    at = next(backs, min(len(slots), most - 1))
    return _with_pile(sketch, zone, (*slots[:at], Slot(id), *slots[at + 1 :]))


def take(sketch: Sketch, zone: Zone, at: int) -> Sketch:
    """Without one card. A recipe only turns face down, since everyone has as many."""
    slots = pile(sketch, zone)
    return _with_pile(sketch, zone, (*slots[:at], *[Slot()] * (zone.kind == "recipes"), *slots[at + 1 :]))


def resized(sketch: Sketch, seat: int, size: int) -> Sketch:
    """With unknown cards added at the bottom of a cauldron, or taken from it."""
    cauldron = list(sketch.seats[seat].cauldron)
    for slot in [slot for slot in cauldron if slot.card == UNKNOWN][: max(len(cauldron) - size, 0)]:
        cauldron.remove(slot)
    return sketch.with_seat(seat, cauldron=(Slot(),) * (size - len(cauldron)) + tuple(cauldron))


def coloured(sketch: Sketch, seat: int, colour: str) -> Sketch:
    """Whoever had the colour gets this seat's."""
    old = sketch.seats[seat].colour
    seats = tuple(replace(each, colour=old) if each.colour == colour else each for each in sketch.seats)
    return replace(sketch, seats=seats).with_seat(seat, colour=colour)


def seated(sketch: Sketch, players: int, recipes: bool) -> Sketch:
    """With wizards added or gone, and with or without the secret recipes."""
    seats = list(sketch.seats[:players])
    while len(seats) < players:
        colour = next(colour for colour in COLOURS if all(seat.colour != colour for seat in seats))
        seats.append(Seat(colour, next(at for at in CORNERS if all(seat.place != at for seat in seats))))
    secrets = (Slot(),) * RECIPES_EACH
    seats = [replace(seat, recipes=(seat.recipes or secrets) if recipes else ()) for seat in seats]
    return replace(sketch, seats=tuple(seats), turn=sketch.turn % players, me=sketch.me % players)
