"""Playing lines out to the end of the game: the compiled function that advice calls."""

from __future__ import annotations

from numba import int64

from pizzabattle.ai.jit import below, entry
from pizzabattle.games.pizza.ai.kernel import layout as k
from pizzabattle.games.pizza.ai.kernel.rules import play, share_fridge
from pizzabattle.games.pizza.ai.kernel.tables import TABLES, Array, copy, deal, deal_other, decide, read


@entry(TABLES, int64[::1], int64[:, ::1], int64, int64, int64, int64, int64[:, :, ::1])
def play_out(
    tables: Array, script: Array, lines: Array, seat: int, slips: int, seed: int, first: int, out: Array
) -> None:
    """Play each line on each deal from number `first`. `tables` has each pair's view thrice, `seat`'s first.

    A line is its start and stop in the script, and a verb that it goes without. `out` gets, by deal and line,
    the two scores, the number of decisions, the `Facts` for `seat`, and the other pair's two scores.
    """
    view, dealt, t, four = tables[0], tables[1], tables[2], len(tables) > 3
    rival, other = seat ^ 1, tables[-1]
    for number in range(out.shape[0]):
        deal(dealt, view, seed, first + number)
        if four:
            deal_other(tables[4], tables[3], dealt, seed, first + number)
        for line in range(out.shape[1]):
            copy(t, dealt)
            if four:
                copy(other, tables[4])
            at, stop, without = lines[line, 0], lines[line, 1], lines[line, 2]
            t.attacked |= without == k.ATTACK
            t.searched |= without == k.SEARCH
            row, decisions, first_turn = out[number, line], 0, True
            row[3] = row[4] = row[5] = 0
            while t.step != k.OVER or other.step != k.OVER:
                # As in the engine, a search is finished first, and otherwise either pair may be next.
                theirs = four and at >= stop and other.step != k.OVER and t.step != k.SEARCHING
                theirs = theirs and (t.step == k.OVER or other.step == k.SEARCHING or below(other, 2) == 1)
                moving = other if theirs else t
                if at < stop:
                    at = read(t, script, at)
                else:
                    decide(moving, slips)
                play(moving)
                if four:
                    share_fridge(moving, t if theirs else other)
                decisions += 1
                if first_turn and (t.turn != view.turn or t.step == k.OVER):
                    first_turn, lands = False, t.n_hostile[rival] > view.n_hostile[rival]
                    row[3], row[4], row[5] = t.complete[seat], lands, t.n_hand[seat]
            row[0], row[1], row[2] = t.score[0], t.score[1], decisions
            for column, who in ((6, seat), (9, rival)):
                later = t.score[who] - view.score[who] - t.points[who]
                row[column], row[column + 1], row[column + 2] = t.perfect[who], t.points[who], later
            row[12], row[13] = other.score[0], other.score[1]
