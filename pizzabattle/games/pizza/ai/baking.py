"""What a pizza can be made to score in the rest of a turn that has no attack left."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import cache
from random import Random

from msgspec.structs import replace

from pizzabattle.ai.exact import REPLY_BUDGET, Budget, Inexact, finished
from pizzabattle.games.pizza.ai.players import rule_of_thumb
from pizzabattle.games.pizza.ai.solver.kitchen import Kitchen, orders
from pizzabattle.games.pizza.ai.solver.last_turn import LastTurn
from pizzabattle.games.pizza.rules import views
from pizzabattle.games.pizza.rules.deals import deal
from pizzabattle.games.pizza.rules.legality import legal_moves
from pizzabattle.games.pizza.rules.moves import Move
from pizzabattle.games.pizza.rules.play import play
from pizzabattle.games.pizza.rules.scoring import points
from pizzabattle.games.pizza.rules.state import State

_PLAINEST_FIRST = ("bake", "advance", "take", "add", "remove", "search", "dig")


def choices(state: State) -> list[Move]:
    """The moves that can matter to the pizza, with their cards in each order, the plainest first."""
    legal = legal_moves(state, state.pairs[0].turn)
    return [each for verb in _PLAINEST_FIRST for move in legal if move.verb == verb for each in orders(move)]


class Baking:
    """The mean `worth` of the points of the player on turn, with the best play. Raises `Inexact`."""

    def __init__(self, state: State, worth: Callable[[int], int], positions: int) -> None:
        kitchen, self.worth = Kitchen(state, Budget(positions)), worth
        self._turn = cache(lambda unseen: LastTurn(kitchen, unseen, 0, lambda points: (0, worth(points))))

    def value(self, state: State, unseen: tuple[str, ...] = ()) -> Fraction | float:
        """Of a view with its `unseen` cards, or of a state for one who sees every card."""
        return finished(self._turn(unseen).value(state))[1]

    def after(self, state: State, move: Move) -> Fraction | float:
        """Of a move, on what its player knows before making it."""
        seat = state.pairs[0].turn
        if move.verb in ("bake", "advance"):
            return self.worth(points(state, state.players[seat]))
        before, after = views.view(state, seat), views.view(play(state, move)[0], seat)
        if move.verb in ("search", "dig"):
            after = replace(after, fridge=before.fridge)
        return self.value(after, before.unseen)


def grasping(view: views.View, legal: Sequence[Move], rng: Random) -> Move:
    """A player who makes the most of a pizza that must go in the oven in this turn."""
    due = view.me.station == 1 or view.last_turn(view.seat)
    if not (due and len(view.pairs) == 1 and view.pairs[0].step in ("actions", "search")):
        return rule_of_thumb(view, legal, rng)
    state = deal(view, Random(0))
    baking = Baking(state, int, REPLY_BUDGET)
    try:
        return max(choices(state), key=lambda move: baking.after(state, move))
    except Inexact:
        return rule_of_thumb(view, legal, rng)
