"""Glastonbury as a `Game`."""

from __future__ import annotations

from random import Random
from typing import Any

from msgspec.structs import asdict

from pizzabattle.engine.game import Game, Json
from pizzabattle.engine.reading import convert, plain, read_rulings
from pizzabattle.engine.secrets import UNKNOWN, nulled
from pizzabattle.games.glastonbury.rules import dealing, legality, moves, play, stand_ins, views
from pizzabattle.games.glastonbury.rules.cards import card_set
from pizzabattle.games.glastonbury.rules.moves import Move
from pizzabattle.games.glastonbury.rules.scoring import points
from pizzabattle.games.glastonbury.rules.setup import Setup, to_setup, to_state
from pizzabattle.games.glastonbury.rules.state import READINGS, Cards, State
from pizzabattle.games.glastonbury.rules.views import View
from pizzabattle.i18n.text import Term


class Glastonbury(Game[State, View, Move]):
    id = "glastonbury"
    rules = legality.RULES
    options = dealing.OPTIONS
    readings = READINGS
    grids = stand_ins.GRIDS

    legal_moves = staticmethod(legality.legal_moves)
    refusal = staticmethod(legality.refusal)
    play = staticmethod(play.play)
    view = staticmethod(views.view)
    deal = staticmethod(views.deal)
    confirm = staticmethod(stand_ins.confirm)
    supposed = staticmethod(stand_ins.supposed)
    marked = staticmethod(stand_ins.marked)
    assumptions = staticmethod(stand_ins.assumptions)
    can_vary = staticmethod(stand_ins.can_vary)
    vary = staticmethod(stand_ins.vary)
    stand_ins = staticmethod(stand_ins.of_cards)

    def new_state(self, rng: Random, **options: Any) -> State:
        return dealing.new_state(rng, **options)

    def read(self, cards: Any, rules: Any, position: Any) -> State:
        ending = read_rulings(rules, READINGS)["ending"]
        return to_state(convert(position, Setup, "position"), card_set(cards), ending)

    def write(self, state: State) -> Json:
        position = plain(to_setup(state))
        return {"cards": state.cards.to_json(), "rules": {"ending": state.ending}, "position": position}

    def report(self, state: State, viewer: int) -> Json:
        view = views.view(state, viewer)
        over = view.step == "over"

        def known(pile: str, ids: Cards) -> list[str | None]:
            return nulled(UNKNOWN if (pile, at) in view.stand_ins else id for at, id in enumerate(ids))

        players = [
            plain(asdict(wizard))
            | {"cauldron": known(f"buried {seat}", wizard.cauldron)}
            | {"recipes": known(f"recipes {seat}", wizard.recipes)}
            | ({"score": score} if over else {})
            for seat, (wizard, score) in enumerate(zip(view.players, self.scores(view), strict=True))
        ]
        table = {"players": players, "field": to_setup(view).field, "deck": nulled(view.deck)}
        return table | {"turn": view.turn, "step": view.step, "to_move": None if over else view.turn}

    def seats(self, state: State) -> tuple[Term, ...]:
        return tuple(Term(wizard.colour, f"seat-{wizard.colour}") for wizard in state.players)

    def to_move(self, state: State) -> tuple[int, ...]:
        return () if state.step == "over" else (state.turn,)

    def on_turn(self, state: State, seat: int) -> int:
        return state.turn

    def scores(self, state: State) -> tuple[int, ...]:
        """Nothing is scored until the end, and a running total would give the cauldrons away."""
        return tuple(points(state.cards, wizard) if state.step == "over" else 0 for wizard in state.players)

    def parse(self, state: State, text: str) -> Move:
        return moves.parse(text)

    def forced(self, state: State, seat: int) -> Move | None:
        legal = legality.legal_moves(state, seat)
        # An open cauldron waits until its owner has had their look.
        return legal[0] if len(legal) == 1 and not state.peeking else None

    def has_secrets(self, state: State) -> bool:
        return any(wizard.recipes for wizard in state.players)
