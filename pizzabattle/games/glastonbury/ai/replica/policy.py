"""The rule-of-thumb player, move for move as in `players.py`, down to the order of its sums."""

from __future__ import annotations

import numpy as np

from pizzabattle.ai.jit import below, compiled
from pizzabattle.games.glastonbury.ai.players import LOST_TURN, SPECIALS, WORTH_A_SUMMON, WORTH_A_VANISH
from pizzabattle.games.glastonbury.ai.replica import layout as k
from pizzabattle.games.glastonbury.ai.replica.layout import Table
from pizzabattle.games.glastonbury.ai.replica.rules import (
    SIZE,
    TOTAL,
    is_corner,
    next_place,
    on_offer,
    pace,
    set_points,
)
from pizzabattle.games.glastonbury.rules.cards import POWDER, SPELLS
from pizzabattle.games.glastonbury.rules.field import SIDE

_SPECIALS = np.array([SPECIALS[id] for id in (POWDER, *SPELLS)])
_VALUES = np.array([([at + 1 for at in range(4) if mask >> at & 1] + [0] * 3)[:3] for mask in range(16)])
"""The values in a mask, the lowest first, and then zeros."""


@compiled
def decide(t: Table, slips: int) -> None:
    """Set the table's move. `slips` is in thousandths: a slip takes any card on offer, or casts nothing."""
    seat = t.turn
    t.verb = k.MOVE if t.step == k.WALKING else k.TAKE if t.step == k.TAKING else k.END
    if t.step == k.WALKING:
        return
    left, slipping = t.n_deck + t.n_field, slips and below(t, 1000) < slips
    chance, closing = min(1.0, left / (6 * t.n_seats)) * 1.2 / t.n_seats, left <= 2 * t.n_seats
    if t.step == k.TAKING:
        best = -np.inf
        for at in range(SIDE):
            cell = k.LINES[t.place[seat], at]
            if t.field[cell] != k.NOTHING:
                worth = float(below(t, 1000)) if slipping else pick(t, t.field[cell], chance)
                if worth > best:
                    best, t.cell = worth, cell
    elif slipping:
        return
    elif t.spells[seat, k.DETOUR] and is_corner(t.place[seat]) and on_offer(t, next_place(t, seat)):
        t.verb = k.DETOUR
    elif t.spells[seat, k.SUMMON] and best_summon(t, chance) >= (0.1 if closing else WORTH_A_SUMMON):
        t.verb = k.SUMMON
    elif t.spells[seat, k.VANISH] and harm(t, chance) >= (0.1 if closing else WORTH_A_VANISH):
        t.verb = k.VANISH


@compiled
def best_summon(t: Table, chance: float) -> float:
    best = -np.inf
    for cell in range(k.CELL_COUNT):
        if t.field[cell] != k.NOTHING:
            worth = pick(t, t.field[cell], chance)
            if worth > best:
                best, t.cell = worth, cell
    return best


@compiled
def harm(t: Table, chance: float) -> float:
    total = 0.0
    for seat in range(t.n_seats):
        if seat != t.turn and t.n_cauldron[seat]:
            total += gain(t, seat, t.cauldron[seat, t.n_cauldron[seat] - 1], chance)
    return total


@compiled
def pick(t: Table, card: int, chance: float) -> float:
    seat = t.turn
    steps = t.steps[card] if t.steps[card] else pace(t, seat)
    stranded = is_corner(t.place[seat] + steps) & (t.spells[seat, k.DETOUR] == 0)
    return float(gain(t, seat, card, chance) - LOST_TURN * stranded)


@compiled
def gain(t: Table, seat: int, card: int, chance: float) -> float:
    if card >= k.MAGIC:
        return float(_SPECIALS[card - k.MAGIC])
    kind, others = card >> 2, 15 ^ 1 << (card & 3)
    held, free, own, worth = t.held[seat, kind] & others, ~t.gone[kind] & others, t.own[seat, kind], 0.0
    size, total = SIZE[held], TOTAL[held]
    if seat == t.turn:  # Another's recipes are secret.
        for at in range(t.n_recipes[seat]):
            if t.needs[t.recipes[seat, at], kind] > size:
                worth += t.share[t.recipes[seat, at]]
    with_it = prospect(size + 1, total + (card & 3) + 1, free, own, chance)
    return worth + with_it - (prospect(size, total, free, own, chance) if held else 0.0)


@compiled
def prospect(size: int, total: int, free: int, own: int, chance: float) -> float:
    """The engine's recursion over the free values, written out for the three that there can be."""
    a, b, c = _VALUES[free, 0], _VALUES[free, 1], _VALUES[free, 2]
    without = of_two(size, total, b, c, own, chance)
    return hoping(without, of_two(size + 1, total + a, b, c, own, chance), chance) if a else without


@compiled
def of_two(size: int, total: int, b: int, c: int, own: int, chance: float) -> float:
    without = of_one(size, total, c, own, chance)
    return hoping(without, of_one(size + 1, total + b, c, own, chance), chance) if b else without


@compiled
def of_one(size: int, total: int, c: int, own: int, chance: float) -> float:
    without = float(set_points(size, total, own))
    return hoping(without, float(set_points(size + 1, total + c, own)), chance) if c else without


@compiled
def hoping(without: float, with_it: float, chance: float) -> float:
    return without + chance * max(with_it - without, 0.0)
