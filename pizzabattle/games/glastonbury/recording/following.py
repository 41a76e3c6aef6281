"""Following a real game whose deck is blank, and is named card by card as it is turned up."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from pizzabattle.engine.errors import MoveError
from pizzabattle.engine.secrets import RECORDER, UNKNOWN
from pizzabattle.games.glastonbury.recording.spoken import GRAMMAR
from pizzabattle.games.glastonbury.rules import moves
from pizzabattle.games.glastonbury.rules.cards import CardSet
from pizzabattle.games.glastonbury.rules.field import NAMES
from pizzabattle.games.glastonbury.rules.legality import legal_moves
from pizzabattle.games.glastonbury.rules.moves import Move
from pizzabattle.games.glastonbury.rules.play import play
from pizzabattle.games.glastonbury.rules.state import Cards, State
from pizzabattle.i18n.text import phrase
from pizzabattle.spec.recording import Choice, Prompt, Unsaid
from pizzabattle.spec.spoken import Name, names_of


def card_names(box: CardSet) -> dict[str, Name]:
    return {str(id): card.fact for id, card in box.by_id.items() if card.copies}


def recipe_names(box: CardSet) -> dict[str, Name]:
    return {str(id): recipe.id for id, recipe in box.recipes.items()}


def named(text: str, what: str, names: Mapping[str, Name]) -> list[str]:
    """All of these were in plain sight, so none may be left unknown."""
    if all(id in names for id in text.split()):  # Each change reads every line again.
        return text.split()
    return [id for id in GRAMMAR.ids(text, what, names_of(names)) if id != UNKNOWN]


class Follower(Struct, frozen=True):
    """Until the end, the others' recipes are any that the recorder does not hold."""

    start: State
    state: State
    unseen: Counter[str]
    turned: Cards = ()
    recipes: Cards = ()
    """The others', once the end has shown them."""

    def follow(self, move: str, said: str) -> tuple[Follower, Move, tuple[str, ...]]:
        parsed, box = moves.parse(move), self.state.cards
        now = replace(self, state=play(self.state, parsed)[0])
        noted = named(said, "card", card_names(box) | recipe_names(box))
        rest = list(noted)
        if parsed.cell is not None and now.state.field[parsed.cell] == UNKNOWN:
            now = now._turning(parsed.cell, rest.pop(0) if rest else None, self.state.turn)
        elif parsed.cell is not None and rest[:1] == [now.state.field[parsed.cell]]:
            rest.pop(0)  # A card that a vanish had sent under the deck.
        if now.state.step == "over" and now.start.players[RECORDER].recipes:
            now = now._showing(rest, self.state.turn)
        elif rest:
            raise MoveError(phrase("record-nothing-shown"))
        return now, parsed, tuple(noted)

    def _turning(self, cell: int, card: str | None, seat: int) -> Follower:
        names = card_names(self.state.cards)
        if card is None or card not in names:
            choices = [Choice(id, name, id) for id, name in names.items() if self.unseen[id]]
            question = phrase("glastonbury-record-ask-card", cell=NAMES[cell])
            cause = phrase("glastonbury-record-unsaid", example=choices[0].word)
            raise MoveError(cause) if card else Unsaid(cause, Prompt(question, choices), seat)
        if not self.unseen[card]:
            raise MoveError(phrase("glastonbury-record-none-left", card=names[card]))
        state = replace(self.state, field=(*self.state.field[:cell], card, *self.state.field[cell + 1 :]))
        return replace(self, state=state, unseen=self.unseen - Counter([card]), turned=(*self.turned, card))

    def _showing(self, said: list[str], mover: int) -> Follower:
        me, *others = self.start.players
        free = {id: name for id, name in recipe_names(self.start.cards).items() if id not in me.recipes}
        cause = phrase("glastonbury-record-recipes-shown", count=(wanted := len(me.recipes) * len(others)))
        if len(said) > wanted or len({*said} & {*free}) < len(said):
            raise MoveError(cause)
        if len(said) < wanted:
            owner = phrase(f"seat-{others[len(said) // len(me.recipes)].colour}")
            choices = [Choice(id, name) for id, name in free.items() if id not in said]
            raise Unsaid(cause, Prompt(phrase("glastonbury-record-ask-recipe", who=owner), choices), mover)
        return replace(self, recipes=tuple(said))

    def prompt(self, words: Sequence[str], seat: int) -> Prompt | None:
        def choice(move: Move) -> Choice:
            card = None if move.cell is None else self.state.field[move.cell]
            facts = {"cell": NAMES[move.cell or 0], "card": card and self.state.cards[card].fact}
            return Choice(str(move), phrase("glastonbury-record-move", verb=move.verb, **facts), card)

        return None if words else Prompt(phrase("record-ask"), [*map(choice, legal_moves(self.state, seat))])

    def deal(self, rng: Random) -> State:
        left, (me, *others) = sorted(self.unseen.elements()), self.start.players
        if self.recipes:
            shown = iter(self.recipes)
            others = [replace(wizard, recipes=tuple(next(shown) for _ in me.recipes)) for wizard in others]
        marks = {("deck", at) for at in range(len(self.start.deck))}
        marks |= {(f"recipes {seat + 1}", at) for seat in range(len(others)) for at in range(len(me.recipes))}
        deck = (*self.turned, *rng.sample(left, len(left)))
        return replace(self.start, players=(me, *others), deck=deck, stand_ins=frozenset(marks))
