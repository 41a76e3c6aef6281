"""Following one card through the fridge: where it will lie after some moves, or who will draw it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

from pizzabattle.ai.playing import played_by
from pizzabattle.engine.notes import Note, Task
from pizzabattle.engine.rules import Event
from pizzabattle.engine.secrets import knows
from pizzabattle.games.pizza.ai.players import rule_of_thumb
from pizzabattle.games.pizza.rules.game import PizzaBattle
from pizzabattle.games.pizza.rules.moves import Move
from pizzabattle.games.pizza.rules.state import State
from pizzabattle.i18n.text import Phrase, in_every_language, phrase
from pizzabattle.spec.puzzles import Found

GAME = PizzaBattle()
_WHO = ("you", "rival", "nobody")


class Change(NamedTuple):
    """A move, and what it does to the fridge."""

    move: Move
    event: Event
    out: list[int]
    """Places from 1 at the top."""
    put_on: int
    size: int
    """Of the fridge afterwards."""


def fridge(state: State, rng: Random) -> Found[State] | None:
    pair = state.pairs[0]
    known = [at for at, by in enumerate(state.fridge_seen, 1) if knows(pair.turn, by)]
    if pair.step != "actions" or pair.searched or pair.attacked or not known:
        return None
    changes, start = list(_changes(state, rng.randint(3, 8), rng)), rng.choice(known)
    places = _places(start, changes)
    told = [(c, at, to) for c, at, to in zip(changes, places, places[1:], strict=False) if c.out or c.put_on]
    card, size = state.cards[state.fridge[start - 1]].id, len(state.fridge)
    drawer = next((change.event for change, at, to in told if at and not to), None)
    if len(told) < 3 or (drawer and drawer.kind != "drew"):
        return None
    from_top = start <= size / 2
    if from_top:
        # The obvious count has the cards played, but neither those that they beat nor those taken out.
        obvious = start + sum(len(change.event.facts.get("cards", ())) or change.put_on for change in changes)
        answer = places[-1]
    else:
        # The obvious count has the draws alone, and not the cards that searches take from below.
        obvious, answer = _drawn_by(size - start, changes, pair.turn), _who(drawer, pair.turn)
    if answer == obvious or (from_top and (drawer or start < 3)):
        return None
    end = "top" if from_top else "bottom"

    def step(number: int, change: Change, at: int, to: int) -> Phrase:
        put_on, out = (
            change.put_on * from_top,
            sum(each < at if from_top else each >= at for each in change.out),
        )
        place = to if from_top or not to else change.size + 1 - to
        return phrase("pizza-puzzle-place", step=number, put_on=put_on, out=out, place=place)

    task = Task(
        in_every_language(phrase(f"pizza-puzzle-follow-{end}", card=card)),
        choices=() if from_top else tuple(in_every_language(phrase(f"pizza-puzzle-{who}")) for who in _WHO),
        answers=(answer,),
        hints=(in_every_language(phrase(f"pizza-puzzle-hint-{end}")),),
        explanation=in_every_language(
            phrase("pizza-puzzle-places", end=end),
            *(step(number, *each) for number, each in enumerate(told, 1) if each[1]),
        ),
    )
    story = in_every_language(
        phrase("pizza-puzzle-follow", card=card, end=end, place=start if from_top else size + 1 - start),
        *(
            phrase("pizza-puzzle-step", step=n, what=_words(c, pair.turn))
            for n, (c, *_) in enumerate(told, 1)
        ),
    )
    first, *lit = [(f"fridge:{place}",) if place else () for place in places]
    return Found(state, Note(first, task=task), [change.move for change in changes], len(told), lit, story)


def _changes(state: State, count: int, rng: Random) -> Iterator[Change]:
    """Play on until so many moves have changed the fridge."""
    for move, after, events in played_by(GAME, rule_of_thumb, state, rng):
        moved = (movement for event in events for movement in event.moved if movement.start != movement.end)
        out = [movement.start[1] + 1 for movement in moved if movement.start[0] == "fridge"]
        put_on = len(after.fridge) - len(state.fridge) + len(out)
        yield Change(move, events[0], out, put_on, len(after.fridge))
        state, count = after, count - bool(out or put_on)
        if not count:
            return


def _places(place: int, changes: Sequence[Change]) -> list[int]:
    """From the top, at the start and after each move. It is 0 once the card has left."""
    places = [place]
    for change in changes:
        gone = not place or place in change.out
        place = 0 if gone else place + change.put_on - sum(at < place for at in change.out)
        places.append(place)
    return places


def _who(drew: Event | None, seat: int) -> int:
    return 3 if drew is None else 1 if drew.seat == seat else 2


def _drawn_by(below: int, changes: Sequence[Change], seat: int) -> int:
    for change in changes:
        if change.event.kind == "drew" and (below := below - len(change.out)) < 0:
            return _who(change.event, seat)
    return _who(None, seat)


def _words(change: Change, seat: int) -> Phrase:
    event, facts = change.event, change.event.facts
    cards = len(facts.get("cards", facts.get("played", change.out)))
    where = {name: facts[name] for name in ("end", "number") if name in facts}
    hostiles = len(facts.get("enemies", ()))
    return phrase(
        f"pizza-puzzle-step-{event.kind}", you=event.seat == seat, cards=cards, hostiles=hostiles, **where
    )
