"""PizzaBattle as a `Game`."""

from __future__ import annotations

from random import Random
from typing import Any

from msgspec.structs import asdict, replace

from pizzabattle.engine.game import Game, Json
from pizzabattle.engine.reading import convert, plain, read_rulings
from pizzabattle.engine.secrets import nulled
from pizzabattle.games.pizza.rules import (
    dealing,
    deals,
    legality,
    made_up,
    moves,
    noting,
    play,
    varying,
    views,
)
from pizzabattle.games.pizza.rules.cards import card_set
from pizzabattle.games.pizza.rules.defects import SEATS
from pizzabattle.games.pizza.rules.moves import Move
from pizzabattle.games.pizza.rules.setup import Setup, to_setup, to_state
from pizzabattle.games.pizza.rules.state import READINGS, Rulings, State
from pizzabattle.games.pizza.rules.views import View
from pizzabattle.i18n.text import Term


class PizzaBattle(Game[State, View, Move]):
    id = "pizzabattle"
    rules = legality.RULES
    options = dealing.OPTIONS
    readings = READINGS

    legal_moves = staticmethod(legality.legal_moves)
    refusal = staticmethod(legality.refusal)
    play = staticmethod(play.play)
    view = staticmethod(views.view)
    deal = staticmethod(deals.deal)
    reveal = staticmethod(deals.reveal)
    confirm = staticmethod(noting.confirm)
    stand_ins = staticmethod(made_up.stand_ins)
    supposed = staticmethod(made_up.supposed)
    marked = staticmethod(made_up.marked)
    can_vary = staticmethod(varying.can_vary)
    vary = staticmethod(varying.vary)
    assumptions = staticmethod(deals.assumptions)

    def new_state(self, rng: Random, **options: Any) -> State:
        return dealing.new_state(rng, **options)

    def read(self, cards: Any, rules: Any, position: Any) -> State:
        rulings = Rulings(**read_rulings(rules, READINGS))
        return to_state(convert(position, Setup, "position"), card_set(cards), rulings)

    def write(self, state: State) -> Json:
        position = plain(to_setup(state))
        return {"cards": state.cards.to_json(), "rules": asdict(state.rules), "position": position}

    def report(self, state: State, viewer: int) -> Json:
        view = views.view(state, viewer)
        players = [
            {"hand": nulled(p.hand), "order": p.order, "station": p.station}
            | {"toppings": list(p.toppings), "hostile": list(p.hostile), "score": p.score}
            for p in view.players
        ]
        pairs = [
            {"orders": nulled(p.orders), "turn": p.turn, "step": p.step}
            | {"to_move": None if p.step == "over" else p.decider}
            for p in view.pairs
        ]
        return {"players": players, "fridge": nulled(view.fridge), "pairs": pairs}

    def seats(self, state: State) -> tuple[Term, ...]:
        return SEATS[: len(state.players)]

    def to_move(self, state: State) -> tuple[int, ...]:
        return tuple([pair.decider for pair in state.pairs if pair.step != "over"])

    def on_turn(self, state: State, seat: int) -> int:
        return state.pairs[seat // 2].turn

    def scores(self, state: State) -> tuple[int, ...]:
        return tuple(player.score for player in state.players)

    def parse(self, state: State, text: str) -> Move:
        return moves.parse(text, state.cards, len(state.pairs))

    def mover(self, state: State, move: Move) -> int:
        return state.pairs[move.pair].decider

    def held_up(self, state: State, seat: int) -> bool:
        return any(pair.search and pair.turn != seat for pair in state.pairs)

    def forced(self, state: State, seat: int) -> Move | None:
        me, step = state.players[seat], state.pairs[seat // 2].step
        # Whether a hand can act or defend is a secret, and a busy fridge only puts choices off.
        if step in ("actions", "defence") or (step == "stack" and len({*me.toppings, *me.hostile}) > 1):
            return None
        legal = legality.legal_moves(state, seat)
        only_for_now = (
            step in ("draw", "defence-draw") and legal and legal[0].number != state.most_to_draw(seat)
        )
        return legal[0] if len(legal) == 1 and not only_for_now else None

    def choice(self, move: Move) -> Move:
        return replace(move, cards=()) if move.verb == "steal" else move

    def settle(self, state: State, move: Move, rng: Random) -> Move:
        if move.verb != "steal":
            return move
        return replace(move, cards=(rng.choice(sorted(state.players[self.mover(state, move) ^ 1].hand)),))

    def next_seat(self, state: State, rng: Random) -> int:
        searching = [pair.decider for pair in state.pairs if pair.step == "search"]
        seats = searching or self.to_move(state)
        return rng.choice(seats) if len(seats) > 1 else seats[0]
