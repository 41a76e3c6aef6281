"""Games of the evaluation against itself, as rows to learn from."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

import numpy as np

from pizzabattle.ai.compiling import lazily
from pizzabattle.ai.evaluation.evaluation import Evaluation
from pizzabattle.ai.evaluation.search import ASKED, DEALT, IMAGINED, LIVE, NO_VERB, TABLES, worth
from pizzabattle.ai.jit import Array, Record, below, compiled, fields, seldom

MOST_NOTED = 224
ROW = np.dtype(
    [
        *fields("which", np.int16, MOST_NOTED),
        *fields("scales", np.float32, MOST_NOTED),
        *fields("noted seat", np.int32),
        # What it is to learn: the win and the margin. `lead` is the plain count that the network corrects.
        *fields("lead win margin", np.float32),
        # What it thought of the move that was played, and how much better it thought the best.
        *fields("decided", np.int32),
        *fields("said_win said_margin lost_win lost_margin", np.float32),
    ],
    align=True,
)
ONLOOKING = 8
"""One position in this many is also learned as it stands, from any seat's view."""
BLUR = 0.02
"""Half the games pick among moves this close to the best, so that each kind of good move is met."""
MOST_SEATS = 4


@compiled
def _keep(row: Record, mind: Record, lead: float, seat: int) -> None:
    row.noted, row.lead, row.seat, row.decided = min(mind.noted, MOST_NOTED), lead, seat, 0
    for at in range(row.noted):
        row.which[at], row.scales[at] = mind.which[at], mind.scales[at]


@seldom
def _learn_back(rows: Array, first: int, stop: int, returns: Array, seats: int, keep: float) -> None:
    """Give each row of a game its TD(λ) return. What a slip cost is given back, to all who felt it."""
    for number in range(stop - 1, first - 1, -1):
        row = rows[number % len(rows)]
        seat = row.seat
        row.win, row.margin = max(0.0, min(1.0, returns[seat, 0])), returns[seat, 1]
        if row.decided:
            for other in range(seats):
                if other != seat:
                    returns[other, 0] -= row.lost_win / (seats - 1)
                    returns[other, 1] -= row.lost_margin / (seats - 1)
            returns[seat, 0] = row.said_win + row.lost_win + keep * (returns[seat, 0] - row.said_win)
            returns[seat, 1] = row.said_margin + row.lost_margin + keep * (returns[seat, 1] - row.said_margin)


def self_play_of(evaluation: Evaluation[Any, Any]) -> Callable[..., int]:
    game, evaluate, look = evaluation.thinking, evaluation.search.evaluate, evaluation.search.look

    @seldom
    def choose(tables: Array, mind: Record, best: int, slips: int, blurred: int) -> int:
        luck, chosen, most = tables[DEALT], best, -1e300
        if below(luck, 1000) < slips:
            return below(luck, mind.count[0])
        for index in range(mind.count[0] * blurred):
            value = worth(mind.wins[0, index], mind.margins[0, index]) + BLUR * below(luck, 1000) / 1000
            if value > most:
                chosen, most = index, value
        return chosen

    @seldom
    def describe(t: Record, mind: Record, row: Record, seat: int) -> None:
        mind.noted = 0
        _keep(row, mind, game.describe(t, mind), seat)

    def self_play(
        tables: Array,
        minds: Array,
        networks: Array,
        rows: Array,
        returns: Array,
        written: int,
        games: int,
        seats: int,
        seed: int,
        slips: int,
        keep: float,
    ) -> int:
        """Play deals of the `ASKED` tables, into a ring of rows. Gives how many have been written in all."""
        mind, network, view, after = minds[0], networks[0], tables[IMAGINED], tables[IMAGINED + 1]
        for at in range(DEALT, TABLES):
            game.furnish(tables[at], tables[at & 1 if at < IMAGINED else ASKED])
        for number in range(games):
            game.deal(tables, seed, number)
            game.restart(tables)
            first, seat = written, game.mover(tables)
            while seat >= 0:
                if not below(tables[DEALT], ONLOOKING):
                    viewer = below(tables[DEALT], seats)
                    game.hide(view, tables, LIVE, viewer)
                    describe(view, mind, rows[written % len(rows)], viewer)
                    written += 1
                t = tables[LIVE + game.home(seat)]
                mind.count[0] = game.options(t, mind.options[0], NO_VERB)
                game.hide(view, tables, LIVE, seat)
                best = look(tables, mind, network, 0)
                chosen = choose(tables, mind, best, slips, number & 1)
                game.branch(after, view)
                game.select(after, mind.options[0, chosen])
                game.imagine(after)
                # A forced move teaches little, but a plan may end in one.
                if mind.count[0] > 1 or not below(tables[DEALT], 3):
                    row = rows[written % len(rows)]
                    describe(after, mind, row, seat)
                    row.decided = mind.count[0] > 1
                    row.said_win, row.said_margin = mind.wins[0, chosen], mind.margins[0, chosen]
                    row.lost_win = mind.wins[0, best] - row.said_win
                    row.lost_margin = mind.margins[0, best] - row.said_margin
                    written += 1
                game.select(t, mind.options[0, chosen])
                game.play(tables, seat)
                seat = game.mover(tables)
            for seat in range(seats):
                game.hide(view, tables, LIVE, seat)
                returns[seat, 0], returns[seat, 1] = evaluate(view, mind, network)
            _learn_back(rows, first, written, returns, seats, keep)
        return written

    return lazily(self_play)


def _spread(rows: Array, picked: Array, inputs: Array, facts: Array) -> None:
    """Write some rows out in full: their inputs, and their lead, win and margin."""
    for at in range(len(picked)):
        row = rows[picked[at]]
        for index in range(inputs.shape[1]):
            inputs[at, index] = 0
        for index in range(row.noted):
            inputs[at, row.which[index]] += row.scales[index]
        facts[at, 0], facts[at, 1], facts[at, 2] = row.lead, row.win, row.margin


spread = lazily(_spread)
