"""A position as a file gives it, unchecked, and the one way from there to a state."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from pizzabattle.engine.errors import InvalidSetup, unknown
from pizzabattle.engine.reading import to_id
from pizzabattle.games.glastonbury.rules.cards import COLOURS, CardSet
from pizzabattle.games.glastonbury.rules.field import CELLS, NAMES, PLACES
from pizzabattle.games.glastonbury.rules.state import Phase, State, Wizard
from pizzabattle.i18n.text import Phrase, phrase

SEATS = (2, 3, 4)


class Setup(Struct, omit_defaults=True):
    players: list[Wizard]
    field: dict[str, str]
    deck: list[str]
    turn: int
    step: Phase = "move"
    sent_under: int = 0
    peeking: bool = False
    stand_ins: dict[str, list[int]] = {}
    left_out: list[str] = []


def to_state(setup: Setup, cards: CardSet, ending: str) -> State:
    """Check a set-up. The error names every defect."""
    players = tuple(
        Wizard(
            to_id(w.colour), w.place, *(tuple(map(to_id, ids)) for ids in (w.cauldron, w.spells, w.recipes))
        )
        for w in setup.players
    )
    laid = {to_id(cell): to_id(card) for cell, card in setup.field.items()}
    field, deck = tuple(map(laid.get, NAMES)), tuple(map(to_id, setup.deck))
    state = State(
        cards, ending, players, field, deck, setup.turn, setup.step, setup.sent_under, setup.peeking
    )
    marks = frozenset((pile, at) for pile, places in setup.stand_ins.items() for at in places)
    state = replace(state, stand_ins=marks, left_out=tuple(map(to_id, setup.left_out)))
    strays = laid.keys() - {NAMES[cell] for cell in CELLS}
    found = [phrase("glastonbury-defect-cell", cell=cell[:20]) for cell in sorted(strays)]
    if found := [*found, *_seats(state), *_cards(state), *_marks(state)][:40]:
        raise InvalidSetup(*found)
    return state


def _seats(state: State) -> Iterator[Phrase]:
    if len(state.players) not in SEATS:
        yield phrase("glastonbury-defect-seats", players=len(state.players))
    for colour, count in Counter(wizard.colour for wizard in state.players).items():
        if colour not in COLOURS:
            yield unknown("colour", colour, COLOURS)
        elif count > 1:
            yield phrase("error-twice", name=colour)
    if any(wizard.place not in range(PLACES) for wizard in state.players):
        yield phrase("glastonbury-defect-place", most=PLACES - 1)
    elif state.turn not in range(len(state.players)):
        yield unknown("seat", state.turn, map(str, range(len(state.players))))
    elif state.step == "take" and not state.on_offer(state.players[state.turn].place):
        yield phrase("glastonbury-defect-take")
    if not 0 <= state.sent_under <= len(state.deck):
        yield phrase("glastonbury-defect-under", most=len(state.deck))


def _cards(state: State) -> Iterator[Phrase]:
    cards = state.cards
    in_play = Counter([*state.deck, *state.left_out, *(card for card in state.field if card is not None)])
    for wizard in state.players:
        in_play.update(wizard.cauldron + wizard.spells)
        for pile, spells in ((wizard.cauldron, False), (wizard.spells, True)):
            astray = (cards[id] for id in pile if id in cards.by_id and cards[id].is_spell != spells)
            yield from (
                phrase("glastonbury-defect-pile", card=card.fact, spell=card.is_spell) for card in astray
            )
    for id, count in in_play.items():
        if id not in cards.by_id:
            yield unknown("card", id, cards.by_id)
        elif count > cards[id].copies:
            yield phrase("error-copies", card=cards[id].fact, count=count, copies=cards[id].copies)
    for id, count in Counter(recipe for wizard in state.players for recipe in wizard.recipes).items():
        if id not in cards.recipes:
            yield unknown("recipe", id, cards.recipes)
        elif count > 1:
            yield phrase("error-twice", name=id)


def _marks(state: State) -> Iterator[Phrase]:
    piles = state.piles()
    for pile, at in sorted(state.stand_ins):
        if at not in range(len(piles.get(pile, ()))) or not piles[pile][at]:
            yield phrase("glastonbury-defect-stand-in", pile=pile[:20], at=at)


def to_setup(state: State) -> Setup:
    field = {name: card for name, card in zip(NAMES, state.field, strict=True) if card}
    marks: dict[str, list[int]] = {}
    for pile, at in sorted(state.stand_ins):
        marks.setdefault(pile, []).append(at)
    moment = state.turn, state.step, state.sent_under, state.peeking
    return Setup([*state.players], field, [*state.deck], *moment, marks, [*state.left_out])
