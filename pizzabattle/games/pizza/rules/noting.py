"""A real game's stand-ins become real as the recorder sees them, and not a move sooner."""

from __future__ import annotations

from collections.abc import Sequence

from msgspec.structs import replace

from pizzabattle.engine.noting import aligned
from pizzabattle.engine.rules import Event
from pizzabattle.engine.secrets import REAL, RECORDER
from pizzabattle.games.pizza.rules.state import Pair, State


def confirm(
    before: State, after: State, events: tuple[Event, ...], noted: Sequence[str]
) -> tuple[State, tuple[Event, ...]]:
    after = replace(after, pairs=tuple(map(_top_seen, after.pairs)))
    event = events[0]
    if event.seat != RECORDER or not event.secrets:
        return after, events
    said = aligned(noted, [bool(by & REAL) for _, by in event.secrets])
    masks = [by | REAL * (card == name) for (card, by), name in zip(event.secrets, said, strict=True)]
    seen, me = list(after.fridge_seen), after.players[RECORDER]
    if search := after.pairs[0].search:
        for place, by in zip(after.from_end(search.end, search.depth)[-len(masks) :], masks, strict=True):
            seen[place] = by
    else:
        me = replace(me, hand_seen=(*me.hand_seen[: -len(masks)], *masks))
        seen = [*map(_forgotten, seen)]
    witnesses = map(_forgotten, masks)
    moved = (
        each if each.witnesses is None else each._replace(witnesses=next(witnesses)) for each in event.moved
    )
    told = replace(event, moved=tuple(moved))
    return replace(after, players=(me, *after.players[1:]), fridge_seen=tuple(seen)), (told, *events[1:])


def _top_seen(pair: Pair) -> Pair:
    return replace(pair, stand_ins=tuple(order for order in pair.stand_ins if order not in pair.orders[:1]))


def _forgotten(witnesses: int) -> int:
    """A card that the recorder saw and did not note counts as unseen, once no decision needs it in sight."""
    return witnesses if witnesses & REAL else witnesses & ~(1 << RECORDER)
