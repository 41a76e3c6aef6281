"""The last cards of a two-player game, worked out to the end. With the deck used up, nothing is hidden."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from functools import cache
from math import inf
from random import Random
from typing import cast

from pizzabattle.ai.advice import Line
from pizzabattle.ai.exact import REPLY_BUDGET, Budget, Exact, Inexact, Work, finished
from pizzabattle.engine.secrets import UNKNOWN
from pizzabattle.games.glastonbury.ai.players import rule_of_thumb
from pizzabattle.games.glastonbury.rules.legality import legal_moves
from pizzabattle.games.glastonbury.rules.moves import Move
from pizzabattle.games.glastonbury.rules.play import play
from pizzabattle.games.glastonbury.rules.scoring import points
from pizzabattle.games.glastonbury.rules.state import State
from pizzabattle.games.glastonbury.rules.views import View

MOST_CARDS = 8


def in_reach(state: State) -> bool:
    left = len(state.deck) + sum(map(bool, state.field))
    open = UNKNOWN not in state.deck and not any(UNKNOWN in wizard.recipes for wizard in state.players)
    return open and len(state.players) == 2 and left <= MOST_CARDS


def choices(state: State) -> list[Move]:
    return [move for move in legal_moves(state, state.turn) if move.verb != "peek"]


class Endgame:
    """The best play by both, by alpha-beta on the engine. Raises `Inexact` past its budget."""

    def __init__(self, positions: int) -> None:
        self.budget, self.points = Budget(positions), cache(points)
        self.bounds: dict[object, tuple[float, float]] = {}

    def after(self, state: State, move: Move) -> int:
        """The mover's final lead."""
        lead = finished(self.lead(play(state, move)[0]))
        return -lead if state.turn else lead

    def best(self, state: State) -> Move:
        return finished(self.best_move(state))

    def best_move(self, state: State) -> Work[Move]:
        """Of moves that are as good, the first."""
        lead = yield from self.lead(state)
        for move in (moves := choices(state))[:-1]:
            if (yield from self.lead(play(state, move)[0], lead - 1, lead + 1)) == lead:
                return move
        return moves[-1]

    def lead(self, state: State, low: float = -inf, high: float = inf) -> Work[int]:
        """The first seat's. At or below `low` it is only an upper bound, and at or above `high` a lower."""
        while state.step != "over" and len(moves := choices(state)) == 1:
            self.budget.spend()
            state = play(state, moves[0])[0]
        self.budget.spend()
        if state.step == "over":
            first, second = (self.points(state.cards, wizard) for wizard in state.players)
            return first - second
        key = _essence(state)
        least, most = self.bounds.get(key, (-inf, inf))
        if least >= high or most <= low or least == most:
            return int(most if most <= low else least)
        yield from self.budget.pause()
        values: list[int] = []
        for move in moves:
            window = (low, min([high, *values])) if state.turn else (max([low, *values]), high)
            if window[0] >= window[1]:
                break
            values.append((yield from self.lead(play(state, move)[0], *window)))
        found = min(values) if state.turn else max(values)
        self.bounds[key] = (
            max(least, found) if found > low else least,
            min(most, found) if found < high else most,
        )
        return found


def _essence(state: State) -> object:
    """All that the rest of the game depends on. Without a vanish, only a cauldron's top card has a place."""
    vanish = "vanish" in (*state.field, *state.deck, *(spell for w in state.players for spell in w.spells))
    wizards = tuple(
        (w.place, tuple(sorted(w.spells)), w.cauldron if vanish else (w.cauldron[-1:], *sorted(w.cauldron)))
        for w in state.players
    )
    return wizards, state.field, state.deck, state.turn, state.step


class LastCards:
    """Glastonbury's `Solver`. Nothing is left to chance, so the best margin is also the best for the win."""

    def __init__(self, view: View, seat: int, positions: int) -> None:
        self.view, self.seat, self.endgame = view, seat, Endgame(positions)

    def best(self, line: Line) -> Work[Exact]:
        state: State = self.view
        plan = list(cast(tuple[Move, ...], line.moves))
        for move in plan:
            state, _ = play(state, move)
        margin = (yield from self.endgame.lead(state)) * (-1 if self.seat else 1)
        while state.step != "over" and state.turn == self.seat:
            plan.append((yield from self.endgame.best_move(state)))
            state, _ = play(state, plan[-1])
        return Exact((margin > 0) + (margin == 0) / 2, float(margin), tuple(plan))

    def best_margin(self) -> Work[float]:
        return (yield from self.best(Line())).margin


def solver(view: View, seat: int, positions: int) -> LastCards | None:
    return LastCards(view, seat, positions) if in_reach(view) else None


def perfect(view: View, legal: Sequence[Move], rng: Random) -> Move:
    """The best move where the end is in reach, and otherwise the rule of thumb's."""
    if in_reach(view):
        with suppress(Inexact):
            return Endgame(REPLY_BUDGET).best(view)
    return rule_of_thumb(view, legal, rng)
