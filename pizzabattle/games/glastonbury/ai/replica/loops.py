"""Playing lines out to the end of the game by the rule of thumb: the compiled function that playouts call."""

from __future__ import annotations

from numba import from_dtype, int64

from pizzabattle.ai.compiling import entry
from pizzabattle.ai.jit import Array
from pizzabattle.games.glastonbury.ai.replica import layout as k
from pizzabattle.games.glastonbury.ai.replica.policy import decide
from pizzabattle.games.glastonbury.ai.replica.rules import allowed, play, score
from pizzabattle.games.glastonbury.ai.replica.tables import copy, deal


@entry(from_dtype(k.TABLE)[::1], int64[:, :, ::1], int64, int64, int64, int64, int64[:, :, ::1])
def play_out(tables: Array, lines: Array, slips: int, seed: int, first: int, most: int, out: Array) -> None:
    """Play each line on each deal from number `first`, for `most` moves. `tables` is the view three times.

    A line is pairs of a verb and a cell, and ends at the verb `NOTHING`. `out` gets each line's scores.
    """
    view, dealt, t = tables[0], tables[1], tables[2]
    for number in range(out.shape[0]):
        deal(dealt, view, seed, first + number)
        for line in range(out.shape[1]):
            copy(t, dealt)
            moves, scripted = 0, True
            while t.step != k.OVER and moves != most:
                if scripted:
                    t.verb, t.cell = lines[line, moves, 0], lines[line, moves, 1]
                    scripted = t.verb != k.NOTHING and allowed(t)
                if not scripted:
                    decide(t, slips)
                play(t)
                moves += 1
            for seat in range(t.n_seats):
                out[number, line, seat] = score(t, seat)
