"""What a click does to a sketch."""

from __future__ import annotations

from typing import Literal, NamedTuple, TypeVar

from msgspec.structs import replace

from pizzabattle.engine.secrets import UNKNOWN
from pizzabattle.games.pizza.editor.sketch import Seat, Sketch, Slot, Turn, pinned
from pizzabattle.games.pizza.rules.state import HAND_LIMIT, Cards, Phase

T = TypeVar("T")


class Zone(NamedTuple):
    """A place on the table that takes cards. `seat` is any seat of the pair for `deck` and `played`."""

    kind: Literal["hand", "order", "toppings", "hostile", "deck", "played", "top", "bottom"]
    seat: int = 0

    def __str__(self) -> str:
        return f"{self.kind} {self.seat}"


def without(pile: tuple[T, ...], at: int, *instead: T) -> tuple[T, ...]:
    return (*pile[:at], *instead, *pile[at + 1 :])


def put(sketch: Sketch, zone: Zone, id: str, witnesses: int) -> Sketch:
    """With a card, an order or a "?" added. In a hand a named card takes the place of an unknown one."""
    seat, turn, slot = sketch.seats[zone.seat], sketch.turns[zone.seat // 2], pinned(id, witnesses)
    match zone.kind:
        case "hand":
            backs = [at for at, held in enumerate(seat.hand) if held.card == UNKNOWN != id]
            return sketch.with_seat(zone.seat, hand=without(seat.hand, (backs or [len(seat.hand)])[0], slot))
        case "order":
            return sketch.with_seat(zone.seat, order=id)
        case "toppings" | "hostile":
            return sketch.with_seat(zone.seat, **{zone.kind: (*getattr(seat, zone.kind), id)})
        case "deck":
            return _with_deck(sketch, zone, without(turn.deck, 0 if turn.vacant else len(turn.deck), id))
        case "played":
            return sketch.with_turn(
                zone.seat // 2, played=(*turn.played, id) if turn.step == "search" else (id,)
            )
    pile = sketch.top if zone.kind == "top" else sketch.bottom
    if vacant := [at for at, held in enumerate(pile) if held.vacant]:
        return replace(sketch, **{zone.kind: without(pile, vacant[0], slot)})
    middle = sketch.middle[1:] if zone.kind == "top" else sketch.middle[:-1]
    return replace(sketch, middle=middle, **{zone.kind: (*pile, slot)})


def _with_deck(sketch: Sketch, zone: Zone, orders: Cards, vacant: bool = False) -> Sketch:
    return sketch.with_turn(zone.seat // 2, orders=orders, secret_sequence=False, vacant=vacant)


def take(sketch: Sketch, zone: Zone, at: int) -> Sketch:
    """Without one card. Where its place matters, or the size of another's hand, it turns face down first."""
    seat, turn = sketch.seats[zone.seat], sketch.turns[zone.seat // 2]
    match zone.kind:
        case "hand":
            stays = zone.seat != sketch.me and seat.hand[at].card != UNKNOWN
            return sketch.with_seat(zone.seat, hand=without(seat.hand, at, *[Slot()] * stays))
        case "toppings" | "hostile":
            return sketch.with_seat(zone.seat, **{zone.kind: without(getattr(seat, zone.kind), at)})
        case "deck":
            stays = at == 0 and len(turn.deck) > 1 and turn.deck[0] != UNKNOWN
            return _with_deck(sketch, zone, without(turn.deck, at, *[UNKNOWN] * stays), vacant=stays)
        case "played":
            return sketch.with_turn(zone.seat // 2, played=without(turn.played, at))
    pile = sketch.top if zone.kind == "top" else sketch.bottom
    if pile[at].card != UNKNOWN and at < len(pile) - 1:
        return replace(sketch, **{zone.kind: without(pile, at, Slot(vacant=True))})
    middle = (Slot(), *sketch.middle) if zone.kind == "top" else (*sketch.middle, Slot())
    return replace(sketch, middle=middle, **{zone.kind: without(pile, at)})


def finish(sketch: Sketch, seat: int) -> Sketch:
    return sketch.with_seat(seat, order=None, station=None, toppings=(), hostile=())


def start_at(sketch: Sketch, pair: int, seat: int, step: Phase) -> Sketch:
    """At a step of a seat's turn. A step that follows a card played makes room in a full, unknown hand."""
    turn, hand = sketch.turns[pair], sketch.seats[seat].hand
    backs = [at for at, slot in enumerate(hand) if slot.card == UNKNOWN]
    if step in ("search", "defence", "spoils") and len(hand) == HAND_LIMIT and backs:
        sketch = sketch.with_seat(seat, hand=without(hand, backs[-1]))
    return sketch.with_turn(pair, seat=seat, step=step, played=turn.played if step == turn.step else ())


def seated(sketch: Sketch, players: int) -> Sketch:
    """With the second pair added or gone."""
    seats, turns = (*sketch.seats, Seat(), Seat())[:players], (*sketch.turns, Turn(2))[: players // 2]
    return replace(sketch, seats=seats, turns=turns, me=sketch.me % players)
