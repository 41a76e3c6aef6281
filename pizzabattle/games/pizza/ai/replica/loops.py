"""Playing lines out to the end of the game by the rule of thumb: the compiled function that playouts call."""

from __future__ import annotations

from numba import from_dtype, int64

from pizzabattle.ai.compiling import entry
from pizzabattle.ai.jit import Array
from pizzabattle.games.pizza.ai.replica import layout as k
from pizzabattle.games.pizza.ai.replica.rules import play, share_fridge
from pizzabattle.games.pizza.ai.replica.tables import copy, deal, deal_other, decide, other_is_next, read


@entry(from_dtype(k.TABLE)[::1], int64[::1], int64[:, ::1], int64, int64, int64, int64[:, :, ::1])
def play_out(
    tables: Array, script: Array, lines: Array, slips: int, seed: int, first: int, out: Array
) -> None:
    """Play each line on each deal from number `first`. `tables` has each pair's view thrice, own pair first.

    A line is its start and stop in the script. `out` gets, by deal and line, the two scores, the other pair's
    two, and the number of decisions.
    """
    view, dealt, t, four = tables[0], tables[1], tables[2], len(tables) > 3
    other = tables[-1]
    for number in range(out.shape[0]):
        deal(dealt, view, seed, first + number)
        if four:
            deal_other(tables[4], tables[3], dealt, seed, first + number)
        for line in range(out.shape[1]):
            copy(t, dealt)
            if four:
                copy(other, tables[4])
            at, stop, decisions = lines[line, 0], lines[line, 1], 0
            while t.step != k.OVER or other.step != k.OVER:
                theirs = four and at >= stop and other_is_next(t, other)
                moving = other if theirs else t
                if at < stop:
                    at = read(t, script, at)
                else:
                    decide(moving, slips)
                play(moving)
                if four:
                    share_fridge(moving, t if theirs else other)
                decisions += 1
            row = out[number, line]
            row[0], row[1], row[2], row[3] = t.score[0], t.score[1], other.score[0], other.score[1]
            row[4] = decisions
