"""What a legal move does: the next state, and the events that tell of it."""

from __future__ import annotations

from typing import Any

from msgspec.structs import replace

from pizzabattle.engine.errors import IllegalMove
from pizzabattle.engine.movements import Movement
from pizzabattle.engine.rules import Event
from pizzabattle.engine.secrets import UNKNOWN
from pizzabattle.games.glastonbury.rules.cards import SPELLS
from pizzabattle.games.glastonbury.rules.field import CORNERS, NAMES, PLACES
from pizzabattle.games.glastonbury.rules.legality import refusal
from pizzabattle.games.glastonbury.rules.moves import Move
from pizzabattle.games.glastonbury.rules.scoring import by_rule
from pizzabattle.games.glastonbury.rules.stand_ins import follow
from pizzabattle.games.glastonbury.rules.state import State

Outcome = tuple[State, tuple[Event, ...]]


def play(state: State, move: Move) -> Outcome:
    if refused := refusal(state, move):
        raise IllegalMove(refused)
    after, events = _play(state, move)
    return follow(state, after, events) if state.stand_ins else after, events


def _play(state: State, move: Move) -> Outcome:
    if state.peeking:
        state = replace(state, peeking=False)
    if move.verb not in SPELLS:
        return _act(state, move)
    spells = state.players[state.turn].spells
    at = spells.index(move.verb)
    after, (first, *rest) = _act(_change(state, state.turn, spells=spells[:at] + spells[at + 1 :]), move)
    spent = Movement(state.cards[move.verb].fact, (f"spells {state.turn}", at), None)
    return after, (replace(first, moved=(spent, *first.moved)), *rest)


def _act(state: State, move: Move) -> Outcome:
    if move.cell is not None:
        return _take(state, move.cell, "take-in-line" if move.verb == "take" else "summon")
    match move.verb:
        case "move":
            return _walk(state, "walk")
        case "detour":
            return _walk(state, "detour-corner")
        case "vanish":
            return _vanish(state)
        case "peek":
            return replace(state, peeking=True), (Event("peeked", state.turn, "peek"),)
    return _end_turn(state)


def _change(state: State, seat: int, **changes: Any) -> State:
    players = list(state.players)
    players[seat] = replace(players[seat], **changes)
    return replace(state, players=tuple(players))


def _walk(state: State, rule: str) -> Outcome:
    seat, place = state.turn, state.next_place(state.turn)
    offer = len(state.on_offer(place))
    facts = {"steps": state.pace(seat), "place": place, "offer": offer, "corner": place in CORNERS}
    after = replace(_change(state, seat, place=place), step="take" if offer else "spells")
    return after, (Event("walked", seat, rule, facts),)


def _take(state: State, cell: int, rule: str) -> Outcome:
    seat, me, id = state.turn, state.players[state.turn], state.field[cell]
    assert id
    card = state.cards[id]
    pile, held = ("spells", me.spells) if card.is_spell else ("cauldron", me.cauldron)
    gain = {pile: (*held, id)}
    moved = [Movement(card.fact, ("field", cell), (f"{pile} {seat}", len(held)))]
    moved += (
        Movement(state.cards[new].fact, ("deck", 0), ("field", cell))
        for new in state.deck[:1]
        if new != UNKNOWN
    )
    field = (*state.field[:cell], state.deck[0] if state.deck else None, *state.field[cell + 1 :])
    deck = state.deck[1:]
    under = min(state.sent_under, len(deck))
    after = replace(_change(state, seat, **gain), field=field, deck=deck, sent_under=under, step="spells")
    facts = {"id": id, "card": card.fact, "cell": NAMES[cell], "spell": card.is_spell, "steps": card.steps}
    took = Event("took", seat, rule, facts | {"last": (last := after.is_exhausted)}, moved=tuple(moved))
    return _finish(after, took, state.ending) if last else (after, (took,))


def _vanish(state: State) -> Outcome:
    caster, count = state.turn, len(state.players)
    events = [Event("vanished", caster, "vanish")]
    for seat in ((caster + ahead) % count for ahead in range(1, count)):
        if cauldron := state.players[seat].cauldron:
            card = state.cards[cauldron[-1]].fact
            sent = Movement(card, (f"cauldron {seat}", len(cauldron) - 1), ("deck", len(state.deck)))
            state = _change(state, seat, cauldron=cauldron[:-1])
            state = replace(state, deck=(*state.deck, cauldron[-1]), sent_under=state.sent_under + 1)
            events.append(Event("lost", seat, "vanish", {"card": card}, moved=(sent,)))
    return state, tuple(events)


def _end_turn(state: State) -> Outcome:
    ended = Event("passed", state.turn, "turn-order")
    for seat, wizard in enumerate(state.players):
        for walks in range(1, PLACES + 1):
            if state.on_offer((wizard.place + state.pace(seat) * walks) % PLACES):
                return replace(state, turn=(state.turn + 1) % len(state.players), step="move"), (ended,)
    return _finish(state, ended, "stuck")


def _finish(state: State, last: Event, why: str) -> Outcome:
    events = [last, Event("ended", state.turn, "the-end", {"why": why})]
    for seat, wizard in enumerate(state.players):
        lines = by_rule(state.cards, wizard)
        events.append(Event("scored", seat, "the-end", {"points": sum(line.points for line in lines)}))
        events += (Event("counted", seat, rule, {"names": names, "points": n}) for rule, names, n in lines)
    return replace(state, step="over"), tuple(events)
