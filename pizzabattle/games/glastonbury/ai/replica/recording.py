"""Whole games from a fresh deal, with the counts that a simulation reports."""

from __future__ import annotations

import numpy as np
from numba import from_dtype, int64

from pizzabattle.ai.compiling import entry
from pizzabattle.ai.jit import Array
from pizzabattle.games.glastonbury.ai.replica import layout as k
from pizzabattle.games.glastonbury.ai.replica.policy import decide
from pizzabattle.games.glastonbury.ai.replica.rules import SIZE, play, score
from pizzabattle.games.glastonbury.ai.replica.tables import copy, deal
from pizzabattle.games.glastonbury.rules.field import CELLS

_CELLS = np.array(CELLS)


@entry(from_dtype(k.TABLE)[::1], int64, int64, int64[:, :, ::1], int64[:, ::1])
def record(tables: Array, seed: int, first: int, seats: Array, moves: Array) -> None:
    """Play the deals from number `first`. `tables` is three times a view with every card in the deck.

    The second table gets the last deal, and `moves` as many of its verbs and cells as it has room for.
    `seats`, all zeros, gets by game and seat the score, the turns, the cards, and those of its colour.
    """
    view, dealt, t = tables[0], tables[1], tables[2]
    for game in range(len(seats)):
        deal(dealt, view, seed, first + game)
        dealt.n_field = dealt.top = min(len(_CELLS), dealt.n_deck)
        dealt.n_deck -= dealt.n_field
        for at in range(dealt.n_field):
            dealt.field[_CELLS[at]] = dealt.deck[at]
        copy(t, dealt)
        made = 0
        while t.step != k.OVER:
            decide(t, 0)
            seats[game, t.turn, 1] += t.verb == k.MOVE
            if made < len(moves):
                moves[made, 0], moves[made, 1] = t.verb, t.cell
            made += 1
            play(t)
        for seat in range(t.n_seats):
            seats[game, seat, 0], seats[game, seat, 2] = score(t, seat), t.n_cauldron[seat]
            for kind in range(t.n_kinds):
                seats[game, seat, 3] += SIZE[t.held[seat, kind]] * t.own[seat, kind]
