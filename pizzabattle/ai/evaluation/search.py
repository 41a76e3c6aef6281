"""The search of a turn and the short rollouts, written once for the replica of any game."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple, Protocol

from pizzabattle.ai.evaluation.network import DEPTH, REMEMBERED, forward
from pizzabattle.ai.jit import Array, Record, compiled, seldom, stirred

# The tables of one question. The first three places are two tables each, since two pairs may play.
ASKED, DEALT, LIVE, IMAGINED = 0, 2, 4, 6
TABLES = IMAGINED + DEPTH + 1

POINT = 0.003
"""What a point of margin weighs beside the win chance. It is what still counts in a game that is decided."""
NEAR_WIN, NEAR_MARGIN = 0.04, 3.0
"""A move is searched further only if it looks within both of these of the best."""
THOROUGH = 500
"""After this many positions a search follows only the best move, so that its time is bounded."""
WHIM = 0.025
"""In an even game, rollouts choose among moves this close. Else they could be one game repeated."""
NO_VERB, NO_OPTION = -1, -1


class Thinking(Protocol):
    """A module of a game's replica. An imagined table holds only what its viewer has seen."""

    def furnish(self, t: Record, source: Record, /) -> None:
        """Copy what stays as it is in a game: the cards and the rulings."""

    def deal(self, tables: Array, seed: int, number: int, /) -> None:
        """Fill in what the `ASKED` tables leave unknown, as the `DEALT` ones."""

    def restart(self, tables: Array, /) -> None:
        """Copy the `DEALT` tables to the `LIVE` ones."""

    def home(self, seat: int, /) -> int:
        """Which of the two tables a seat plays at."""

    def mover(self, tables: Array, /) -> int:
        """The seat that decides next on the `LIVE` tables, or -1 at the end."""

    def on_turn(self, t: Record, seat: int, /) -> bool: ...

    def play(self, tables: Array, seat: int, /) -> None:
        """Play the move that is set on a seat's `LIVE` table."""

    def hide(self, view: Record, tables: Array, place: int, seat: int, /) -> None:
        """Set an imagined table to what a seat knows of the tables at `place`."""

    def branch(self, t: Record, source: Record, /) -> None:
        """Copy an imagined table."""

    def imagine(self, t: Record, /) -> None:
        """Play the move that is set on an imagined table, without learning what it brings to light."""

    def foreseen(self, t: Record, /) -> bool:
        """Whether the viewer decides next, and knows already all that they will know then."""

    def options(self, t: Record, into: Array, without: int, /) -> int:
        """List the moves worth weighing, each as a number, but none with that verb. Gives how many."""

    def select(self, t: Record, option: int, /) -> None:
        """Set the table's move to an option."""

    def read(self, t: Record, script: Array, at: int, /) -> int:
        """Set the table's move from a script, and give the place of the next."""

    def write(self, t: Record, script: Array, at: int, /) -> int:
        """The reverse of `read`."""

    def allowed(self, t: Record, /) -> bool:
        """Whether a planned move is still legal with other stand-ins."""

    def fingerprint(self, t: Record, /) -> int:
        """A number that differs between any two imagined tables of one question."""

    def outcome(self, t: Record, /) -> tuple[float, float]:
        """The viewer's share of the win and their margin, or a share of -1 if those are not known yet."""

    def describe(self, t: Record, mind: Record, /) -> float:
        """Note the network's inputs for an imagined table, and give the viewer's lead by a plain count."""


class Search(NamedTuple):
    evaluate: Callable[[Record, Record, Record], tuple[float, float]]
    look: Callable[[Array, Record, Record, int], int]
    think: Callable[[Array, Array, Array, Array, Array, Array, Array], None]


@compiled
def worth(win: float, margin: float) -> float:
    return win + POINT * margin


@compiled
def _whim(mind: Record, option: int, win: float) -> float:
    """How much the players of a rollout favour an option. It is the same for all the lines of one deal."""
    most = WHIM * 4 * win * (1 - win) + POINT
    return most * (stirred(mind.whims, option) >> 52) / 1024 if mind.whims else 0.0


@compiled
def _slot(mind: Record, key: int) -> int:
    """Where a position is remembered, or the free place where it would be."""
    slot = key >> 20 & REMEMBERED - 1
    while mind.keys[slot] and mind.keys[slot] != key:
        slot = slot + 1 & REMEMBERED - 1
    return slot


@compiled
def _offer(mind: Record, depth: int, index: int, win: float, margin: float) -> None:
    """Keep an option as the best of its position, if it is."""
    slot = mind.slot[depth]
    if mind.best[slot] == NO_OPTION or worth(win, margin) > worth(
        mind.best_win[slot], mind.best_margin[slot]
    ):
        mind.best[slot] = mind.options[depth, index]
        mind.best_win[slot] = win
        mind.best_margin[slot] = margin


@compiled
def _most_promising(mind: Record, depth: int) -> int:
    """The option to search next, or `NO_OPTION` if none that is left looks near enough to the best."""
    found, least = NO_OPTION, -1e300
    for index in range(mind.count[depth]):
        win, margin = mind.wins[depth, index], mind.margins[depth, index]
        near = win >= mind.lead_win[depth] - NEAR_WIN and margin >= mind.lead_margin[depth] - NEAR_MARGIN
        if mind.going[depth, index] and near and worth(win, margin) > least:
            found, least = index, worth(win, margin)
    return found if mind.left[depth] else NO_OPTION


def search_of(game: Thinking) -> Search:
    """The search, as functions that numba can compile for one game."""

    @seldom
    def evaluate(t: Record, mind: Record, network: Record) -> tuple[float, float]:
        """The viewer's win chance and margin on an imagined table."""
        win, margin = game.outcome(t)
        if win >= 0:
            return win, margin
        mind.noted = 0
        return forward(mind, network, game.describe(t, mind))

    @seldom
    def look(tables: Array, mind: Record, network: Record, depth: int) -> int:
        """Value each listed option of the imagined table at `depth` by where it leads, and give the best."""
        here, after = tables[IMAGINED + depth], tables[IMAGINED + depth + 1]
        best, most = 0, -1e300
        for index in range(mind.count[depth]):
            game.branch(after, here)
            game.select(after, mind.options[depth, index])
            game.imagine(after)
            win, margin = evaluate(after, mind, network)
            mind.wins[depth, index] = win
            mind.margins[depth, index] = margin
            mind.going[depth, index] = game.foreseen(after)
            value = worth(win, margin) + _whim(mind, mind.options[depth, index], win)
            if value > most:
                best, most = index, value
        return best

    @compiled
    def key_of(t: Record, without: int) -> int:
        return (game.fingerprint(t) ^ without + 1 << 32) | 1

    @seldom
    def enter(tables: Array, mind: Record, network: Record, depth: int, without: int) -> None:
        """Begin the search of the imagined table at `depth`, unless it has been searched before."""
        here = tables[IMAGINED + depth]
        key = key_of(here, without)
        slot = _slot(mind, key)
        mind.slot[depth] = slot
        mind.left[depth] = 0
        if mind.keys[slot]:
            return
        mind.best[slot] = NO_OPTION
        room = mind.known < REMEMBERED - 2 * DEPTH and depth < DEPTH - 1
        mind.count[depth] = game.options(here, mind.options[depth], without) if room else 0
        if not mind.count[depth]:
            mind.best_win[slot], mind.best_margin[slot] = evaluate(here, mind, network)
            return
        mind.keys[slot] = key
        mind.known += 1
        best = look(tables, mind, network, depth)
        mind.lead_win[depth] = mind.wins[depth, best]
        mind.lead_margin[depth] = mind.margins[depth, best]
        mind.left[depth] = mind.width if mind.known < THOROUGH else 1
        for index in range(mind.count[depth]):
            if not mind.going[depth, index]:
                _offer(mind, depth, index, mind.wins[depth, index], mind.margins[depth, index])

    @compiled
    def search(tables: Array, mind: Record, network: Record, without: int) -> None:
        """Find the best way on from the imagined table at depth 1. A replica cannot call itself."""
        depth = 1
        enter(tables, mind, network, depth, without)
        while depth:
            index = _most_promising(mind, depth) if mind.left[depth] else NO_OPTION
            if index == NO_OPTION:
                slot = mind.slot[depth]
                depth -= 1
                if depth:
                    _offer(mind, depth, mind.trying[depth], mind.best_win[slot], mind.best_margin[slot])
            else:
                mind.trying[depth] = index
                mind.going[depth, index] = 0
                mind.left[depth] -= 1
                after = tables[IMAGINED + depth + 1]
                game.branch(after, tables[IMAGINED + depth])
                game.select(after, mind.options[depth, index])
                game.imagine(after)
                depth += 1
                enter(tables, mind, network, depth, without)

    @seldom
    def plan(tables: Array, mind: Record, network: Record, script: Array, line: Array, into: Array) -> None:
        """Imagine a line and then the best way on. `into` gets its length, its end and its moves."""
        t, at, written = tables[IMAGINED + 1], line[0], 2
        game.branch(t, tables[IMAGINED])
        while at < line[1]:
            at = game.read(t, script, at)
            if not game.allowed(t):
                break
            written = game.write(t, into, written)
            game.imagine(t)
        if mind.width and game.foreseen(t):
            search(tables, mind, network, line[2])
            while game.foreseen(t):
                slot = _slot(mind, key_of(t, line[2]))
                if not mind.keys[slot]:
                    break
                game.select(t, mind.best[slot])
                written = game.write(t, into, written)
                game.imagine(t)
        into[0] = written
        into[1] = game.fingerprint(t)

    @seldom
    def roll(tables: Array, mind: Record, network: Record, script: Array, line: Array) -> tuple[float, float]:
        """Play a line on the dealt cards, and let each seat go on by the evaluation, from its own view.

        It stops at the asking seat's first choice once `mind.turns` of its turns have begun, or at the end.
        """
        game.restart(tables)
        seat, own, view, at = mind.seat, tables[LIVE], tables[IMAGINED], line[0]
        turns, was_on_turn = 0, game.on_turn(own, seat)
        while True:
            scripted = at < line[1]
            if scripted:
                at = game.read(own, script, at)
                if not game.allowed(own):
                    at, scripted = line[1], False
            mover = seat if scripted else game.mover(tables)
            if mover < 0:
                game.hide(view, tables, LIVE, seat)
                return evaluate(view, mind, network)
            if not scripted:
                t, best = tables[LIVE + game.home(mover)], 0
                mind.count[0] = game.options(t, mind.options[0], NO_VERB)
                if mind.count[0] > 1:
                    game.hide(view, tables, LIVE, mover)
                    best = look(tables, mind, network, 0)
                    if mover == seat and turns >= mind.turns:
                        return mind.wins[0, best], mind.margins[0, best]
                game.select(t, mind.options[0, best])
            game.play(tables, mover)
            turns += game.on_turn(own, seat) and not was_on_turn
            was_on_turn = game.on_turn(own, seat)

    @compiled
    def think(
        tables: Array, minds: Array, networks: Array, script: Array, lines: Array, plans: Array, out: Array
    ) -> None:
        """Answer the question in the one mind. A line is its start and stop in the script, and a barred verb.

        With no `turns`, each line's best plan goes in `plans`, searched `width` moves wide. Otherwise each
        line is rolled out on the deals from number `first`. `out` gets the win and margin by deal and line.
        """
        mind, network = minds[0], networks[0]
        for at in range(DEALT, TABLES if mind.width else IMAGINED + 2):
            game.furnish(tables[at], tables[at & 1 if at < IMAGINED else ASKED])
        for number in range(out.shape[0]):
            if mind.turns:
                game.deal(tables, mind.seed, mind.first + number)
                mind.whims = stirred(stirred(mind.first + number, mind.seed), 0) | 1
            else:
                game.hide(tables[IMAGINED], tables, ASKED, mind.seat)
            for line in range(out.shape[1]):
                if mind.turns:
                    win, margin = roll(tables, mind, network, script, lines[line])
                else:
                    plan(tables, mind, network, script, lines[line], plans[line])
                    win, margin = evaluate(tables[IMAGINED + 1], mind, network)
                out[number, line, 0] = win
                out[number, line, 1] = margin

    return Search(evaluate, look, think)
