"""Cards that are drawn as other than plain fact: those that were made up, and those covered since."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence
from copy import copy
from typing import Literal

from msgspec.structs import replace

from pizzabattle.engine.game import Step
from pizzabattle.engine.rules import Event
from pizzabattle.games.glastonbury.rules.state import Cards, State
from pizzabattle.games.glastonbury.rules.views import View


def mark_invented(view: View, line: Sequence[Step[State]]) -> View:
    """All that has come off the deck since it was shuffled for a supposition."""
    supposed = next((step.state for step in line[1:] if not step.move), None)
    if supposed is None:
        return view
    drawn = Counter(_face_down(supposed)) - Counter(_face_down(line[-1].state))
    return replace(_disguised(view, drawn, "invented"), supposer=supposed.turn)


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
    shown = replace(_disguised(view, covered, "covered"), peeking=False)
    names = [(view.cards[card].fact, shown.cards[card].fact) for card in told]

    def retold(event: Event) -> Event:
        name = next((new for old, new in names if event.facts.get("card") == old), None)
        return Event(event.kind, event.seat, event.rule, {**event.facts, "card": name}) if name else event

    return shown, tuple(map(retold, events))


def _face_down(state: State) -> Cards:
    return state.deck[: len(state.deck) - state.sent_under]


def _disguised(view: View, ids: Iterable[str], guise: Literal["covered", "invented"]) -> View:
    cards = copy(view.cards)
    cards.by_id = cards.by_id | {id: replace(cards[id], guise=guise) for id in ids}
    return replace(view, cards=cards)
