"""PizzaBattle's `Solver`: where it applies, the value of a line, and the moves that reach that value."""

from __future__ import annotations

from copy import copy
from functools import cache

from msgspec.structs import replace

from pizzabattle.ai.advice import Line
from pizzabattle.ai.exact import Budget, Exact, Inexact, Work
from pizzabattle.engine.secrets import ALL_CARDS, UNKNOWN
from pizzabattle.games.pizza.ai.solver.duel import Duel
from pizzabattle.games.pizza.ai.solver.kitchen import Kitchen, orders
from pizzabattle.games.pizza.ai.solver.last_turn import LastTurn
from pizzabattle.games.pizza.ai.solver.threats import HARMLESS
from pizzabattle.games.pizza.ai.solver.values import BEST, WORST, Aim, Value, to_score, to_win
from pizzabattle.games.pizza.rules.cards import Card
from pizzabattle.games.pizza.rules.legality import legal_moves, refusal
from pizzabattle.games.pizza.rules.moves import Move
from pizzabattle.games.pizza.rules.play import play
from pizzabattle.games.pizza.rules.scoring import points
from pizzabattle.games.pizza.rules.state import State
from pizzabattle.games.pizza.rules.views import View
from pizzabattle.i18n.text import Term

_PLAINEST_FIRST = ("bake", "advance", "remove", "take", "search", "dig", "attack", "add")
"""Of moves that are as good, a plan takes a topping that scores, and else the first of these."""


def solver(view: View, seat: int, positions: int) -> PizzaSolver | None:
    pair = view.pairs[0]
    if len(view.pairs) > 1 or pair.orders or pair.step == "over":
        return None
    if view.last_turn(pair.turn):
        applies = pair.turn == seat and UNKNOWN not in view.players[seat].hand
    else:
        applies = not any(UNKNOWN in player.hand for player in view.players if player.station)
        next_to_act = pair.turn ^ (pair.step == "draw" and view.players[pair.turn].order is not None)
        if (view.players[next_to_act].station or 0) > 1:
            # More than two turns are only in reach with few cards, and all of them shown.
            applies, positions = applies and view.seat == ALL_CARDS, positions // 50
    return PizzaSolver(view, seat, Budget(positions)) if applies else None


class PizzaSolver:
    def __init__(self, view: View, seat: int, budget: Budget) -> None:
        # With a blank card for each unknown one, the engine can play on the view itself.
        cards = copy(view.cards)
        blanks = (Term(name, name) for name in (UNKNOWN, HARMLESS))
        cards.by_id = cards.by_id | {name: Card(name, name, 0, 0, 0, False) for name in blanks}
        self.start = State(cards, view.rules, view.players, view.pairs, view.fridge, view.fridge_seen)
        self.seat, self.budget, kitchen = seat, budget, Kitchen(self.start, budget)
        self.alone = view.last_turn(seat) and view.pairs[0].turn == seat
        self.last_turn = cache(lambda goal: LastTurn(kitchen, view.unseen, self._lead(view), goal))
        self.duel = cache(lambda goal: Duel(kitchen, view, seat, goal))

    def best(self, line: Line) -> Work[Exact]:
        state, plan = self._without(line.without), list[Move]()
        for given in line.moves:
            assert isinstance(given, Move)
            if self._by_chance(state, given) or refusal(state, given):
                if given.verb != "steal" or len(plan) < len(line.moves) - 1:
                    raise Inexact
                return _exact((yield from self._value_of(state, given)), [*plan, given])
            state, plan = play(state, given)[0], [*plan, given]
        value = yield from self._value(state, to_win)
        while self._foreseen(state) and not (plan and plan[-1].verb == "steal"):
            plan.append(move := (yield from self._move_for(state, value)))
            state = state if move.verb == "steal" else play(state, move)[0]
        return _exact(value, plan)

    def best_margin(self) -> Work[float]:
        return float((yield from self._value(self.start, to_score))[1])

    def _lead(self, state: State) -> int:
        return state.players[self.seat].score - state.players[self.seat ^ 1].score

    def _without(self, verb: str | None) -> State:
        pair = self.start.pairs[0]
        if verb not in (None, "search", "attack") or (verb and pair.turn != self.seat):
            raise Inexact
        searched, attacked = pair.searched or verb == "search", pair.attacked or verb == "attack"
        return replace(self.start, pairs=(replace(pair, searched=searched, attacked=attacked),))

    def _by_chance(self, state: State, move: Move) -> bool:
        return move.verb == "steal" or (move.verb == "take" and _in_the_dark(state))

    def _foreseen(self, state: State) -> bool:
        pair = state.pairs[0]
        mine = pair.step != "over" and pair.decider == self.seat
        return mine and not _in_the_dark(state) and UNKNOWN not in state.players[self.seat].hand

    def _value(self, state: State, goal: Aim, low: Value = WORST, high: Value = BEST) -> Work[Value]:
        if not any(player.station for player in state.players):
            return goal(self._lead(state))
        if self.alone:
            return (yield from self.last_turn(goal).value(state))
        if state.last_turn(self.seat) and state.pairs[0].turn == self.seat:
            raise Inexact
        return (yield from self.duel(goal).value(state, low, high))

    def _value_of(self, state: State, move: Move, low: Value = WORST, high: Value = BEST) -> Work[Value]:
        self.budget.spend()
        if move.verb == "steal":
            return (yield from self.duel(to_win).steal(state, low, high))
        return (yield from self._value(play(state, move)[0], to_win, low, high))

    def _move_for(self, state: State, value: Value) -> Work[Move]:
        if state.pairs[0].step == "stack" and not self.alone:
            me, stack = state.players[self.seat], self.duel(to_win).closing(state)[1]
            return Move("stack", () if stack == me.toppings + me.hostile else stack)
        for move in sorted(legal_moves(state, self.seat), key=lambda move: self._plainness(state, move)):
            for each in orders(move):
                try:
                    if (yield from self._value_of(state, each, (value[0], value[1] - 1), value)) >= value:
                        return each
                except Inexact:
                    self.budget.spend()  # A move that hangs on luck is not the one, unless time is up.
        raise Inexact

    def _plainness(self, state: State, move: Move) -> tuple[int, ...]:
        if move.verb not in _PLAINEST_FIRST:
            return 0, len(move.cards), -(move.number or 0)
        rank = _PLAINEST_FIRST.index(move.verb)
        if move.verb == "add":
            after = play(state, move)[0]
            if points(after, after.players[self.seat]) > points(state, state.players[self.seat]):
                return (-1,)
        if move.verb in ("search", "dig"):
            return rank, _in_the_dark(play(state, move)[0]), -state.cards[move.cards[0]].search
        return rank, len(move.cards)


def _in_the_dark(state: State) -> bool:
    """Whether a search has reached a card that the view does not show."""
    search = state.pairs[0].search
    return bool(
        search and any(state.fridge[at] == UNKNOWN for at in state.from_end(search.end, search.depth))
    )


def _exact(value: Value, plan: list[Move]) -> Exact:
    return Exact(float(value[0] / 2), float(value[1]), tuple(plan))
