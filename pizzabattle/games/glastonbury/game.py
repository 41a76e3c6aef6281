"""Glastonbury as a `Game`."""

from __future__ import annotations

from collections.abc import Hashable, Mapping
from random import Random
from typing import TYPE_CHECKING, Any

from msgspec.structs import asdict

from pizzabattle.core.computers import computers
from pizzabattle.core.game import Game, Json, Player
from pizzabattle.core.reading import convert, plain, read_rulings
from pizzabattle.core.rules import Rule
from pizzabattle.core.secrets import ALL_CARDS, ONLOOKER, nulled
from pizzabattle.core.text import Phrase, Term
from pizzabattle.games.glastonbury import dealing, moves, play, reasons, rules, views
from pizzabattle.games.glastonbury.cards import card_set
from pizzabattle.games.glastonbury.field import SIDE
from pizzabattle.games.glastonbury.moves import Move
from pizzabattle.games.glastonbury.players import rule_of_thumb
from pizzabattle.games.glastonbury.scoring import points
from pizzabattle.games.glastonbury.setup import Setup, to_setup, to_state
from pizzabattle.games.glastonbury.state import READINGS, State
from pizzabattle.games.glastonbury.views import View

if TYPE_CHECKING:
    from pizzabattle.core.artist import Artist
    from pizzabattle.core.playouts import Playouts, Question

DEALS = 96


class Glastonbury:
    id = "glastonbury"

    def __init__(self) -> None:
        self.options: tuple[str, ...] = dealing.OPTIONS
        self.rules: Mapping[str, Rule] = rules.RULES
        self.readings: Mapping[str, tuple[str, ...]] = READINGS
        self.computers: Mapping[str, Player] = computers(self, rule_of_thumb)

    legal_moves = staticmethod(rules.legal_moves)
    refusal = staticmethod(rules.refusal)
    play = staticmethod(play.play)
    view = staticmethod(views.view)
    deal = staticmethod(views.deal)
    measure = staticmethod(reasons.measure)
    reason = staticmethod(reasons.reason)

    @property
    def artist(self) -> Artist[View, Move]:
        from pizzabattle.games.glastonbury.drawing.artist import ARTIST

        return ARTIST

    def new_state(self, rng: Random, **options: Any) -> State:
        return dealing.new_state(rng, **options)

    def read(self, cards: Any, rules: Any, position: Any) -> State:
        ending = read_rulings(rules, READINGS)["ending"]
        return to_state(convert(position, Setup, "position"), card_set(cards), ending)

    def write(self, state: State) -> Json:
        position = plain(to_setup(state))
        return {"cards": state.cards.to_json(), "rules": {"ending": state.ending}, "position": position}

    def report(self, view: View) -> Json:
        over = view.step == "over"
        players = [
            plain(asdict(wizard)) | {"recipes": nulled(wizard.recipes)} | ({"score": score} if over else {})
            for wizard, score in zip(view.players, self.scores(view), strict=True)
        ]
        table = {"players": players, "field": to_setup(view).field, "deck": nulled(view.deck)}
        return table | {"turn": view.turn, "step": view.step, "to_move": None if over else view.turn}

    def seats(self, state: State) -> tuple[Term, ...]:
        return tuple(Term(wizard.colour, f"seat-{wizard.colour}") for wizard in state.players)

    def to_move(self, state: State) -> tuple[int, ...]:
        return () if state.step == "over" else (state.turn,)

    def next_seat(self, state: State, rng: Random) -> int:
        return state.turn

    def on_turn(self, state: State, seat: int) -> int:
        return state.turn

    def scores(self, state: State) -> tuple[int, ...]:
        """Nothing is scored until the end, and a running total would give the cauldrons away."""
        return tuple(points(state.cards, wizard) if state.step == "over" else 0 for wizard in state.players)

    def parse(self, state: State, text: str) -> Move:
        return moves.parse(text)

    def mover(self, state: State, move: Move) -> int:
        return state.turn

    def forced(self, state: State, seat: int) -> Move | None:
        legal = rules.legal_moves(state, seat)
        # An open cauldron waits until its owner has had their look.
        return legal[0] if len(legal) == 1 and not state.peeking else None

    def choice(self, move: Move) -> Move:
        return move

    def settle(self, state: State, move: Move, rng: Random) -> Move:
        return move

    def public(self, state: State) -> Hashable:
        return views.view(state, ONLOOKER)

    def reveal(self, state: State, seat: int) -> View:
        return views.view(state, ALL_CARDS)

    def assumptions(self, view: View) -> tuple[Phrase, ...]:
        return ()

    def fast_playouts(self, question: Question, rough: bool = False) -> Playouts:
        """The plain engine's, with more deals than usual, since one card moves a long game so little."""
        from pizzabattle.core.playouts import PlainPlayouts

        playouts = PlainPlayouts(self, question, rule_of_thumb)
        playouts.deals = DEALS if len(question.lines) <= SIDE + 2 else DEALS // 4  # A summon has 32 choices.
        return playouts


GAME: Game[State, View, Move] = Glastonbury()
