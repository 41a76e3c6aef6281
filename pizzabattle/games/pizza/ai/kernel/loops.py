"""Dealing and playing whole games: the compiled functions that Python calls."""

from __future__ import annotations

from typing import Any

import numpy as np
from numba import from_dtype, int64

from pizzabattle.games.pizza.ai.kernel import layout as k
from pizzabattle.games.pizza.ai.kernel.jit import compiled, entry
from pizzabattle.games.pizza.ai.kernel.layout import Table
from pizzabattle.games.pizza.ai.kernel.policy import rule_of_thumb, slip
from pizzabattle.games.pizza.ai.kernel.rules import below, gain, next_order, play

Array = Any
TABLES = from_dtype(k.TABLE)[::1]


@compiled
def copy(t: Table, source: Table) -> None:
    """Only the position, and only the parts of its piles that are in use."""
    t.step, t.turn, t.searched, t.attacked = source.step, source.turn, source.searched, source.attacked
    t.attacker, t.end, t.depth, t.luck = source.attacker, source.end, source.depth, source.luck
    t.n_fridge, t.n_played, t.n_orders = source.n_fridge, source.n_played, source.n_orders
    t.top, t.next_order = 0, source.next_order
    for at in range(t.n_fridge):
        t.fridge[at] = source.fridge[at]
    for at in range(t.n_played):
        t.played[at] = source.played[at]
    for at in range(t.n_orders):
        t.orders[at] = source.orders[at]
    for seat in range(2):
        t.order[seat], t.station[seat] = source.order[seat], source.station[seat]
        t.score[seat], t.n_missing[seat] = source.score[seat], source.n_missing[seat]
        t.n_hand[seat], t.n_toppings[seat] = source.n_hand[seat], source.n_toppings[seat]
        t.n_hostile[seat] = source.n_hostile[seat]
        t.baked[seat] = t.complete[seat] = t.perfect[seat] = t.points[seat] = 0
        for at in range(t.n_hand[seat]):
            t.hand[seat, at] = source.hand[seat, at]
        for at in range(t.n_toppings[seat]):
            t.toppings[seat, at] = source.toppings[seat, at]
        for at in range(t.n_hostile[seat]):
            t.hostile[seat, at] = source.hostile[seat, at]
        for kind in range(t.n_kinds):
            t.need[seat, kind] = source.need[seat, kind]


@compiled
def pick(t: Table, left: int) -> int:
    """Take one at random of the `left` that are in `spare`."""
    at = below(t, left)
    picked, t.spare[at] = t.spare[at], t.spare[left - 1]
    return int(picked)


@compiled
def deal(t: Table, view: Table, seed: int, number: int) -> None:
    copy(t, view)
    t.luck = np.uint64(seed) + np.uint64(number) * np.uint64(0xD1342543DE82EF95)
    left = view.n_unseen
    for at in range(left):
        t.spare[at] = view.unseen[at]
    for seat in range(2):
        t.n_hand[seat] = 0
        for at in range(view.n_hand[seat]):
            held = view.hand[seat, at]
            hidden = held >> 2 == k.NOTHING
            gain(t, seat, pick(t, left) << 2 | held & k.BOTH if hidden else held)
            left -= hidden
    for at in range(t.n_fridge):
        if t.fridge[at] >> 2 == k.NOTHING:
            t.fridge[at] = pick(t, left) << 2 | t.fridge[at] & k.BOTH
            left -= 1
    left = view.n_unseen_orders
    for at in range(left):
        t.spare[at] = view.unseen_orders[at]
    for at in range(t.n_orders):
        if t.orders[at] == k.NOTHING:
            t.orders[at] = pick(t, left)
            left -= 1
    if view.fresh:
        for seat in range(2):
            next_order(t, seat)
        t.step = k.ACTIONS


@compiled
def read(t: Table, script: Array, at: int) -> int:
    """Set the table's move from a script (see `encoding.script`), and give the place of the next."""
    t.verb, t.number, t.n_foes, t.n_picked = script[at], script[at + 1], script[at + 2], script[at + 3]
    for index in range(t.n_picked):
        t.picked[index] = script[at + 4 + index]
    return int(at + 4 + t.n_picked)


@compiled
def decide(t: Table, slips: int) -> None:
    """`slips` is in thousandths."""
    rule_of_thumb(t)
    if slips and below(t, 1000) < slips:
        slip(t)


@entry(TABLES, int64[::1], int64[:, ::1], int64, int64, int64, int64, int64[:, :, ::1])
def play_out(
    tables: Array, script: Array, lines: Array, seat: int, slips: int, seed: int, first: int, out: Array
) -> None:
    """Play each line on each deal from number `first`. `tables` is three copies of the view.

    A line is its start and stop in the script, and a verb that it goes without. `out` gets, by deal and line,
    the two scores, the number of decisions, and the `Facts` for `seat`.
    """
    view, dealt, t = tables[0], tables[1], tables[2]
    rival = seat ^ 1
    for number in range(out.shape[0]):
        deal(dealt, view, seed, first + number)
        for line in range(out.shape[1]):
            copy(t, dealt)
            at, stop, without = lines[line, 0], lines[line, 1], lines[line, 2]
            t.attacked |= without == k.ATTACK
            t.searched |= without == k.SEARCH
            row, decisions, first_turn = out[number, line], 0, True
            row[3] = row[4] = row[5] = 0
            while t.step != k.OVER:
                if at < stop:
                    at = read(t, script, at)
                else:
                    decide(t, slips)
                play(t)
                decisions += 1
                if first_turn and (t.turn != view.turn or t.step == k.OVER):
                    first_turn, lands = False, t.n_hostile[rival] > view.n_hostile[rival]
                    row[3], row[4], row[5] = t.complete[seat], lands, t.n_hand[seat]
            row[0], row[1], row[2] = t.score[0], t.score[1], decisions
            for column, who in ((6, seat), (9, rival)):
                later = t.score[who] - view.score[who] - t.points[who]
                row[column], row[column + 1], row[column + 2] = t.perfect[who], t.points[who], later


@entry(TABLES, int64[::1], int64)
def step(tables: Array, script: Array, slips: int) -> None:
    """Play one move on the first table: that of the script, or if it is empty the policy's."""
    t = tables[0]
    if len(script):
        read(t, script, 0)
    else:
        decide(t, slips)
    play(t)
