"""What a move does to the table, and what a cauldron scores. It mirrors `play.py` and `scoring.py`."""

from __future__ import annotations

import numpy as np

from pizzabattle.ai.jit import compiled
from pizzabattle.games.glastonbury.ai.replica import layout as k
from pizzabattle.games.glastonbury.ai.replica.layout import Table
from pizzabattle.games.glastonbury.rules.field import PLACES, SIDE
from pizzabattle.games.glastonbury.rules.scoring import BONUS, FULL_SET
from pizzabattle.games.glastonbury.rules.state import EMPTY_PACE

# Of each set of values, as a mask.
SIZE = np.array([mask.bit_count() for mask in range(16)])
TOTAL = np.array([sum(at + 1 for at in range(4) if mask >> at & 1) for mask in range(16)])
NEVER = -(1 << 40)


@compiled
def is_corner(place: int) -> bool:
    return place % (PLACES // 4) == 0


@compiled
def pace(t: Table, seat: int) -> int:
    return int(t.steps[t.cauldron[seat, t.n_cauldron[seat] - 1]]) if t.n_cauldron[seat] else EMPTY_PACE


@compiled
def next_place(t: Table, seat: int) -> int:
    return int((t.place[seat] + pace(t, seat)) % PLACES)


@compiled
def on_offer(t: Table, place: int) -> bool:
    found = False
    for at in range(SIDE):
        found |= t.field[k.LINES[place, at]] != k.NOTHING
    return found


@compiled
def allowed(t: Table) -> bool:
    """Whether the table's move is legal."""
    if t.verb < k.MOVE and not t.spells[t.turn, t.verb]:
        return False
    if t.verb == k.TAKE:
        faced = False
        for at in range(SIDE):
            faced |= k.LINES[t.place[t.turn], at] == t.cell
        return bool(t.step == k.TAKING and faced and t.field[t.cell] != k.NOTHING)
    if t.verb == k.MOVE or t.verb == k.PEEK:
        return bool(t.verb == k.PEEK or t.step == k.WALKING)
    barred = (t.verb == k.DETOUR and not is_corner(t.place[t.turn])) or (
        t.verb == k.SUMMON and t.field[t.cell] == k.NOTHING
    )
    return bool(t.step == k.CASTING and not barred)


@compiled
def play(t: Table) -> None:
    seat, verb = t.turn, t.verb
    if verb < k.MOVE:
        t.spells[seat, verb] -= 1
    if verb == k.TAKE or verb == k.SUMMON:
        take(t, seat)
    elif verb == k.MOVE or verb == k.DETOUR:
        t.place[seat] = next_place(t, seat)
        t.step = k.TAKING if on_offer(t, t.place[seat]) else k.CASTING
    elif verb == k.VANISH:
        for ahead in range(1, t.n_seats):
            rival = (seat + ahead) % t.n_seats
            if t.n_cauldron[rival]:
                t.n_cauldron[rival] -= 1
                card = t.deck[(t.top + t.n_deck) & k.ROOM - 1] = t.cauldron[rival, t.n_cauldron[rival]]
                t.n_deck += 1
                count(t, rival, card, -1)
    elif verb == k.END:
        t.step = k.OVER if stuck(t) else k.WALKING
        t.turn += t.step != k.OVER
        t.turn *= t.turn < t.n_seats


@compiled
def count(t: Table, seat: int, card: int, change: int) -> None:
    if card == k.MAGIC:
        t.powders[seat] += change
    else:
        t.held[seat, card >> 2] ^= 1 << (card & 3)
        t.gone[card >> 2] ^= 1 << (card & 3)


@compiled
def take(t: Table, seat: int) -> None:
    card = t.field[t.cell]
    if card >= k.SPELL:
        t.spells[seat, card - k.SPELL] += 1
    else:
        t.cauldron[seat, t.n_cauldron[seat]] = card
        t.n_cauldron[seat] += 1
        count(t, seat, card, 1)
    if t.n_deck:
        t.field[t.cell] = t.deck[t.top & k.ROOM - 1]
        t.top, t.n_deck = t.top + 1, t.n_deck - 1
    else:
        t.field[t.cell], t.n_field = k.NOTHING, t.n_field - 1
    exhausted = not t.n_deck and not t.n_field
    if t.any_line and not t.n_deck:
        for place in range(PLACES // 2):
            exhausted |= not is_corner(place) and not on_offer(t, place)
    t.step = k.OVER if exhausted else k.CASTING


@compiled
def stuck(t: Table) -> bool:
    for seat in range(t.n_seats):
        for walks in range(1, PLACES + 1):
            if on_offer(t, (t.place[seat] + pace(t, seat) * walks) % PLACES):
                return False
    return True


@compiled
def set_points(size: int, total: int, own: int) -> int:
    return (total << own) * (int(size > 2) - int(size == 1)) + BONUS * (size == FULL_SET)


@compiled
def score(t: Table, seat: int) -> int:
    powders = t.powders[seat]
    for used in range(powders + 1):
        t.best[used] = NEVER * (used > 0)
    for kind in range(t.n_kinds):
        held = t.held[seat, kind]
        for used in range(powders, -1, -1):
            best = NEVER
            for more in range(min(used, FULL_SET - SIZE[held]) + 1 if held else 1):
                gained = set_points(SIZE[held] + more, TOTAL[held], t.own[seat, kind])
                best = max(best, t.best[used - more] + gained)
            t.best[used] = best
    points = NEVER
    for used in range(powders + 1):
        points = max(points, t.best[used])
    for at in range(t.n_recipes[seat]):
        brewed = True
        for kind in range(t.n_kinds):
            brewed &= t.needs[t.recipes[seat, at], kind] <= SIZE[t.held[seat, kind]]
        points += t.points[t.recipes[seat, at]] * brewed
    return int(points)
