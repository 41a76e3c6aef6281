"""Whole games from a fresh deal, with the counts that a simulation reports, and single moves."""

from __future__ import annotations

from numba import from_dtype, int64

from pizzabattle.ai.compiling import entry
from pizzabattle.ai.jit import Array
from pizzabattle.games.pizza.ai.replica import layout as k
from pizzabattle.games.pizza.ai.replica.policy import rule_of_thumb
from pizzabattle.games.pizza.ai.replica.rules import play, share_fridge
from pizzabattle.games.pizza.ai.replica.tables import copy, deal, decide, read

TABLES = from_dtype(k.TABLE)[::1]


@entry(TABLES, int64, int64, int64[:, :, ::1], int64[:, :, ::1])
def record(tables: Array, seed: int, first: int, seats: Array, pizzas: Array) -> None:
    """Play the deals from number `first`. `tables` is the view three times; the second gets the last deal.

    `seats`, all zeros, gets by game and seat the turns, the attacks, and the attacks that landed. `pizzas`
    gets by game, as they bake, the seat, order, points, and the numbers of toppings, missing and hostiles.
    """
    view, dealt, t = tables[0], tables[1], tables[2]
    for game in range(len(seats)):
        deal(dealt, view, seed, first + game)
        copy(t, dealt)
        while t.step != k.OVER:
            rule_of_thumb(t)
            seat = t.turn
            if t.verb == k.ADVANCE or t.verb == k.BAKE:
                seats[game, seat, 0] += 1
                # Any move of a pizza may be its last. The row is written over until one is.
                row, before = pizzas[game, t.baked[0] + t.baked[1]], t.score[seat]
                row[0], row[1] = seat, t.order[seat]
                row[3], row[4], row[5] = t.n_toppings[seat], t.n_missing[seat], t.n_hostile[seat]
                play(t)
                row[2] = t.score[seat] - before
            else:
                seats[game, seat, 1] += t.verb == k.ATTACK
                seats[game, seat, 2] += t.verb == k.CONCEDE
                play(t)


@entry(TABLES, int64, int64[::1], int64)
def step(tables: Array, pair: int, script: Array, slips: int) -> None:
    """Play one move on a pair's table: that of the script, or if it is empty the policy's."""
    t = tables[pair]
    if len(script):
        read(t, script, 0)
    else:
        decide(t, slips)
    play(t)
    if len(tables) > 1:
        share_fridge(t, tables[pair ^ 1])
