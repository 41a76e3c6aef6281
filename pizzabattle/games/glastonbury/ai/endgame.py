"""The last cards of a two-player game, worked out to the end. With the deck used up, nothing is hidden."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from functools import cache, lru_cache
from random import Random

from pizzabattle.ai.exact import QUICK_BUDGET, Budget, Inexact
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
    open = UNKNOWN not in state.deck and not any(wizard.recipes for wizard in state.players)
    return open and len(state.players) == 2 and left <= MOST_CARDS


def choices(state: State) -> list[Move]:
    return [move for move in legal_moves(state, state.turn) if move.verb != "peek"]


class Endgame:
    """Raises `Inexact` past its budget."""

    def __init__(self, positions: int) -> None:
        self.budget, self.lead = Budget(positions), cache(self._lead)
        self.points = lru_cache(maxsize=None)(points)

    def after(self, state: State, move: Move) -> int:
        """The mover's final lead, with the best play by both."""
        lead = self.lead(play(state, move)[0])
        return -lead if state.turn else lead

    def best(self, state: State) -> Move:
        return max(choices(state), key=lambda move: self.after(state, move))

    def _lead(self, state: State) -> int:
        """Of the first seat."""
        while state.step != "over" and len(moves := choices(state)) == 1:
            self.budget.spend()
            state = play(state, moves[0])[0]
        self.budget.spend()
        if state.step == "over":
            first, second = (self.points(state.cards, wizard) for wizard in state.players)
            return first - second
        return (min if state.turn else max)(self.lead(play(state, move)[0]) for move in moves)


def perfect(view: View, legal: Sequence[Move], rng: Random) -> Move:
    """The best move where the end is in reach, and otherwise the rule of thumb's."""
    if in_reach(view):
        with suppress(Inexact):
            return Endgame(QUICK_BUDGET).best(view)
    return rule_of_thumb(view, legal, rng)
