"""Dealing, and playing lines out to the end of the game: the compiled functions that Python calls."""

from __future__ import annotations

from typing import Any

from numba import from_dtype, int64

from pizzabattle.ai.jit import compiled, entry, pick, shuffle_for
from pizzabattle.games.glastonbury.ai.kernel import layout as k
from pizzabattle.games.glastonbury.ai.kernel.layout import Table
from pizzabattle.games.glastonbury.ai.kernel.policy import decide
from pizzabattle.games.glastonbury.ai.kernel.rules import allowed, is_corner, next_place, play, score

Array = Any
TABLES = from_dtype(k.TABLE)[::1]


@compiled
def copy(t: Table, source: Table) -> None:
    """Only the position, and only the parts of its piles that are in use."""
    t.step, t.turn, t.luck = source.step, source.turn, source.luck
    t.top, t.n_deck, t.n_field = 0, source.n_deck, source.n_field
    for at in range(t.n_deck):
        t.deck[at] = source.deck[at]
    for cell in range(k.CELL_COUNT):
        t.field[cell] = source.field[cell]
    for kind in range(t.n_kinds):
        t.gone[kind] = source.gone[kind]
    for seat in range(t.n_seats):
        t.place[seat], t.powders[seat] = source.place[seat], source.powders[seat]
        t.n_cauldron[seat] = source.n_cauldron[seat]
        for at in range(t.n_cauldron[seat]):
            t.cauldron[seat, at] = source.cauldron[seat, at]
        for spell in range(k.MOVE):
            t.spells[seat, spell] = source.spells[seat, spell]
        for at in range(t.n_recipes[seat]):
            t.recipes[seat, at] = source.recipes[seat, at]
        for kind in range(t.n_kinds):
            t.held[seat, kind] = source.held[seat, kind]


@compiled
def deal(t: Table, view: Table, seed: int, number: int) -> None:
    copy(t, view)
    shuffle_for(t, seed, number)
    for at in range(view.n_unseen):
        t.spare[at] = view.unseen[at]
    for at in range(view.n_unseen):
        t.deck[at] = pick(t, view.n_unseen - at)
    left = view.n_unseen_recipes
    for at in range(left):
        t.spare[at] = view.unseen_recipes[at]
    for seat in range(t.n_seats):
        for at in range(t.n_recipes[seat]):
            if t.recipes[seat, at] == k.NOTHING:
                t.recipes[seat, at] = pick(t, left)
                left -= 1


@entry(TABLES, int64[:, :, ::1], int64, int64, int64, int64, int64, int64[:, :, ::1])
def play_out(
    tables: Array, lines: Array, seat: int, slips: int, seed: int, first: int, most: int, out: Array
) -> None:
    """Play each line on each deal from number `first`, for `most` moves. `tables` is the view three times.

    A line is pairs of a verb and a cell, and ends at the verb `NOTHING`. `out` gets, by deal and line, four
    scores, and then what `reasons.measure` gives for `seat`.
    """
    view, dealt, t = tables[0], tables[1], tables[2]
    for number in range(out.shape[0]):
        deal(dealt, view, seed, first + number)
        for line in range(out.shape[1]):
            copy(t, dealt)
            row, moves, scripted, first_turn = out[number, line], 0, True, True
            row[k.SEATS + 1] = 0
            while t.step != k.OVER and moves != most:
                if scripted:
                    t.verb, t.cell = lines[line, moves, 0], lines[line, moves, 1]
                    scripted = t.verb != k.NOTHING and allowed(t)
                if not scripted:
                    decide(t, slips)
                play(t)
                moves += 1
                if first_turn and t.turn != view.turn:
                    first_turn, row[k.SEATS + 1] = False, is_corner(next_place(t, seat))
            for ahead in range(1, t.n_seats + 1):  # The seat itself comes last, and leaves its own sets.
                each = (seat + ahead) % t.n_seats
                row[each] = score(t, each, row[k.SEATS + 2 :])
            row[k.SEATS] = row[seat]
