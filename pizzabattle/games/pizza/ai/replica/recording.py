"""Whole games from a fresh deal, with the counts that a simulation reports, and single moves."""

from __future__ import annotations

from numba import from_dtype, int64

from pizzabattle.ai.compiling import entry
from pizzabattle.ai.jit import Array
from pizzabattle.games.pizza.ai.replica import layout as k
from pizzabattle.games.pizza.ai.replica.policy import rule_of_thumb
from pizzabattle.games.pizza.ai.replica.rules import play, share_fridge
from pizzabattle.games.pizza.ai.replica.tables import copy, deal, deal_other, decide, other_is_next, read

TABLES = from_dtype(k.TABLE)[::1]


@entry(TABLES, int64, int64, int64[:, :, ::1], int64[:, :, ::1])
def record(tables: Array, seed: int, first: int, seats: Array, pizzas: Array) -> None:
    """Play the deals from `first` on. `tables` is each pair's view thrice; each second gets the deal.

    `seats`, all zeros, gets by game and seat the turns, the attacks, and the attacks that landed. `pizzas`
    gets by game, as they bake, the seat, order, points, and the numbers of toppings, missing and hostiles.
    """
    view, dealt, one, other, four = tables[0], tables[1], tables[2], tables[-1], len(tables) > 3
    for game in range(len(seats)):
        deal(dealt, view, seed, first + game)
        copy(one, dealt)
        if four:
            tables[3].n_unseen_orders = dealt.n_orders  # Both pairs bake the same pizzas.
            for at in range(dealt.n_orders):
                tables[3].unseen_orders[at] = dealt.orders[at]
            deal_other(tables[4], tables[3], dealt, seed, first + game)
            copy(other, tables[4])
        baked = 0
        while one.step != k.OVER or other.step != k.OVER:
            theirs = four and other_is_next(one, other)
            t = other if theirs else one
            rule_of_thumb(t)
            own, seat = t.turn, t.turn + 2 * theirs
            if t.verb == k.ADVANCE or t.verb == k.BAKE:
                seats[game, seat, 0] += 1
                # Any move of a pizza may be its last. The row is written over until one is.
                row, points, count = pizzas[game, baked], t.score[own], t.baked[own]
                row[0], row[1] = seat, t.order[own]
                row[3], row[4], row[5] = t.n_toppings[own], t.n_missing[own], t.n_hostile[own]
                play(t)
                row[2] = t.score[own] - points
                baked += t.baked[own] - count
            else:
                seats[game, seat, 1] += t.verb == k.ATTACK
                seats[game, seat, 2] += t.verb == k.CONCEDE
                play(t)
            if four:
                share_fridge(t, one if theirs else other)


@entry(TABLES)
def next_pair(tables: Array) -> int:
    """The pair that moves next in a game of `record`."""
    return int(len(tables) > 1 and other_is_next(tables[0], tables[-1]))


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
