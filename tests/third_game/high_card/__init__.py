"""High Card: two players hold three cards each, and the higher card of each trick scores a point."""

from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from pizzabattle.engine.errors import IllegalMove, MalformedMove, unknown
from pizzabattle.engine.game import Game
from pizzabattle.engine.reading import convert, plain
from pizzabattle.engine.rules import Event, Refusal, Rule
from pizzabattle.engine.secrets import ALL_CARDS
from pizzabattle.i18n.text import phrase
from pizzabattle.render.artist import Artist
from pizzabattle.render.markup import el
from pizzabattle.render.prompts import ask, result
from pizzabattle.spec.game_spec import GameSpec

DECK = range(1, 9)
HIDDEN = 0


class State(Struct, frozen=True):
    """A view is a state with `HIDDEN` in place of each card that its viewer has not seen."""

    hands: tuple[tuple[int, ...], tuple[int, ...]]
    played: tuple[int, ...] = ()
    """Green leads every trick."""


class Move(Struct, frozen=True):
    card: int
    verb: str = "lay"

    def __str__(self):
        return f"lay {self.card}"


MOVES = {str(Move(card)): Move(card) for card in DECK}


class HighCard(Game):
    id = "highcard"
    rules = {"trick": Rule("trick")}  # noqa: RUF012

    def new_state(self, rng):
        return self.deal(State(((HIDDEN,) * 3,) * 2), rng)

    def read(self, cards, rules, position):
        return convert(position, State, "position")

    def write(self, state):
        return {"position": plain(state)}

    def to_move(self, state):
        return (len(state.played) % 2,) if any(state.hands) else ()

    def scores(self, state):
        wins = [led > reply for led, reply in zip(state.played[::2], state.played[1::2], strict=False)]
        return wins.count(True), wins.count(False)

    def parse(self, state, text):
        if text not in MOVES:
            raise MalformedMove(unknown("move", text, MOVES))
        return MOVES[text]

    def legal_moves(self, state, seat):
        return [Move(card) for card in state.hands[seat]]

    def refusal(self, state, move):
        if move.card not in state.hands[self.mover(state, move)]:
            return Refusal("trick", phrase("highcard-not-held", card=move.card))
        return None

    def play(self, state, move):
        if refusal := self.refusal(state, move):
            raise IllegalMove(refusal)
        hands = tuple(tuple(card for card in hand if card != move.card) for hand in state.hands)
        event = Event("laid", self.mover(state, move), "trick", {"card": move.card})
        return State(hands, (*state.played, move.card)), (event,)

    def view(self, state, viewer):
        hands = (
            hand if viewer in (seat, ALL_CARDS) else (HIDDEN,) * len(hand)
            for seat, hand in enumerate(state.hands)
        )
        return replace(state, hands=tuple(hands))

    def deal(self, view, rng):
        unseen = sorted({*DECK} - {*view.played, *view.hands[0], *view.hands[1]})
        rng.shuffle(unseen)
        hands = (tuple(sorted(card or unseen.pop() for card in hand)) for hand in view.hands)
        return replace(view, hands=tuple(hands))


class HighCardArtist(Artist):
    def tables(self, scene):
        view, t = scene.view, scene.t

        def hand(seat):
            cards = (
                scene.move_button(".pill", Move(card), card)
                if seat in scene.acting
                else el("span.pill", card or "?")
                for card in view.hands[seat]
            )
            waiting = seat in scene.game.to_move(view) and seat not in scene.acting and scene.waiting(seat)
            return el("div", ask(scene.name(seat)), el(".buttons", cards, waiting))

        laid = el("p", t("highcard-played", cards=list(view.played)))
        return [el("section.high-card", hand(1), laid, hand(0) if any(view.hands) else result(scene))]


HIGH_CARD = GameSpec(game=HighCard(), folder=Path(__file__).parent, load_artist=HighCardArtist)
