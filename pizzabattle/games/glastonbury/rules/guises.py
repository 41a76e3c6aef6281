"""Cards that are drawn as other than plain fact: those that were made up, and those covered since."""

from __future__ import annotations

from collections.abc import Iterable
from copy import copy

from msgspec.structs import replace

from pizzabattle.engine.rules import Event
from pizzabattle.games.glastonbury.rules.cards import Card
from pizzabattle.games.glastonbury.rules.state import State, Wizard
from pizzabattle.games.glastonbury.rules.views import View


def card_at(view: View, pile: str, at: int) -> Card:
    """The card in one of `State.piles`. Of two copies, only one may be a stand-in."""
    card = view.cards[(view.field if pile == "field" else view.piles()[pile])[at] or ""]
    return replace(card, guise="invented") if (pile, at) in view.stand_ins and not card.guise else card


def top_card(view: View, seat: int) -> list[Card]:
    """Empty for an empty cauldron."""
    size = len(view.players[seat].cauldron)
    return [card_at(view, f"cauldron {seat}", size - 1)] if size else []


def spells_of(view: View, seat: int) -> list[Card]:
    return [card_at(view, f"spells {seat}", at) for at in range(len(view.players[seat].spells))]


def as_known(view: State, seat: int) -> Wizard:
    """A wizard without the buried stand-ins, which count only once the game is over."""
    wizard, marks = view.players[seat], () if view.step == "over" else view.stand_ins
    known = (id for at, id in enumerate(wizard.cauldron) if (f"buried {seat}", at) not in marks)
    return replace(wizard, cauldron=tuple(known))


def forget(view: View, events: tuple[Event, ...], now: View) -> tuple[View, tuple[Event, ...]]:
    """An earlier table, and its last move, without the cards that are out of sight `now`."""
    covered = {card for wizard in now.players for card in wizard.cauldron[:-1]}
    covered.update(now.deck[len(now.deck) - now.sent_under :])
    in_sight = {
        *view.field,
        *view.deck[:1],
        *(card for wizard in view.players for card in wizard.cauldron[-1:]),
    }
    told = {card for card in covered for event in events if event.facts.get("card") == view.cards[card].fact}
    if not (view.peeking or told or covered & in_sight):
        return view, events
    shown = replace(_face_down(view, covered), peeking=False)
    names = [(view.cards[card].fact, shown.cards[card].fact) for card in told]

    def retold(event: Event) -> Event:
        name = next((new for old, new in names if event.facts.get("card") == old), None)
        return replace(event, facts={**event.facts, "card": name}, moved=()) if name else event

    return shown, tuple(map(retold, events))


def _face_down(view: View, ids: Iterable[str]) -> View:
    cards = copy(view.cards)
    cards.by_id = cards.by_id | {id: replace(cards[id], guise="covered") for id in ids}
    return replace(view, cards=cards)
