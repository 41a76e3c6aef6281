"""Puzzles in which the cards that go on the fridge decide what the rival's pizza can still score."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import combinations
from math import log2
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from pizzabattle.ai.exact import BUDGET
from pizzabattle.engine.game import Player
from pizzabattle.engine.notes import Goal, Note, Task
from pizzabattle.engine.rules import Event
from pizzabattle.engine.secrets import EVERYONE, UNKNOWN
from pizzabattle.games.pizza.ai.baking import Baking, grasping
from pizzabattle.games.pizza.ai.players import rule_of_thumb
from pizzabattle.games.pizza.ai.solver.kitchen import orders
from pizzabattle.games.pizza.rules import views
from pizzabattle.games.pizza.rules.legality import legal_moves
from pizzabattle.games.pizza.rules.moves import Move
from pizzabattle.games.pizza.rules.play import play
from pizzabattle.games.pizza.rules.state import ENDS, Cards, State
from pizzabattle.i18n.text import Phrase, in_every_language, phrase
from pizzabattle.spec.puzzles import Found

MOST_STACKED, KEPT = 5, 2
AT_STAKE = 3
"""The fewest points between the solution and the obvious move."""


class Way(NamedTuple):
    moves: tuple[Move, ...]
    state: State
    events: tuple[Event, ...] = ()


def stack(state: State, rng: Random) -> Found[State] | None:
    """The pizza is baked now, as the last but one. The rival's hand is cut, or it would reach any card."""
    pair, players = state.pairs[0], list(state.players)
    me, rival = players[pair.turn], players[pair.turn ^ 1]
    cards, listed = me.toppings + me.hostile, state.listed(pair.turn ^ 1)
    if pair.step != "actions" or not (pair.searched and rival.order and 2 < len(cards) <= MOST_STACKED):
        return None
    if len(state.missing(pair.turn ^ 1)) > 1 or not any(
        state.cards[card].ingredient in listed for card in cards
    ):
        return None
    spent = rival.hand[KEPT:]
    players[pair.turn], players[pair.turn ^ 1] = (
        replace(me, station=1),
        replace(rival, hand=rival.hand[:KEPT]),
    )
    fridge, seen = spent + state.fridge, (EVERYONE,) * len(spent) + state.fridge_seen
    state = State(state.cards, state.rules, tuple(players), (replace(pair, orders=()),), fridge, seen)
    return _found(play(state, Move("advance"))[0], "stack", [Move("stack", cards)])


def defence(state: State, rng: Random) -> Found[State] | None:
    """The rival's pizza is put on station 1, and their search is taken as still to come."""
    pair, players = state.pairs[0], list(state.players)
    if pair.step != "defence" or not players[pair.turn].hand:
        return None
    players[pair.turn] = replace(players[pair.turn], station=1)
    state = replace(state, players=tuple(players), pairs=(replace(pair, searched=False),))
    defences = [move for move in legal_moves(state, pair.decider) if move.verb == "defend"]
    return _found(state, "defence", defences) if len(defences) > 1 else None


def _found(state: State, theme: str, firsts: list[Move]) -> Found[State] | None:
    seat = state.pairs[0].decider
    # With the rival's hand hidden, little could be proved.
    players = [replace(p, hand_seen=(EVERYONE,) * len(p.hand)) for p in state.players]
    players[seat] = state.players[seat]
    state = replace(state, players=tuple(players))
    obvious = _played(_played(state, rule_of_thumb).state, grasping)
    took = next((event for event in obvious.events if event.kind == "took"), None)
    if not took or took.facts["end"] != "top":  # Or only the draw would matter.
        return None
    ways, best = list(_ways(state, firsts)), Baking(state, int, BUDGET)
    most = int(min(best.value(way.state) for way in ways))
    if _points(obvious) < most + AT_STAKE:
        return None
    more, unseen = Baking(state, lambda points: int(points > most), BUDGET), views.view(state, seat).unseen
    right = [way for way in ways if not more.value(views.view(way.state, seat), unseen)]
    if not 0 < len(right) <= len(ways) / 3:
        return None
    reach = sum(state.cards[each].search for each in state.players[seat ^ 1].hand)
    # Every other way must be punished in this deal, or it would be marked right.
    for way in ways:
        theirs = views.view(way.state, seat ^ 1)
        near = (theirs.fridge[at] for end in ENDS for at in theirs.from_end(end, reach))
        sure = way in right or (UNKNOWN not in near and best.value(way.state) > most)
        if not (sure or _points(_played(way.state, grasping)) > most):
            return None
    # Of equal ways, the one that keeps most cards.
    chosen = min(right, key=lambda way: (len(way.moves[0].cards), -(way.moves[1].number or 0)))
    card = state.cards[took.secrets[0][0]].id
    hand, fridge = state.cards.terms(state.players[seat ^ 1].hand), views.view(chosen.state, seat).fridge
    laying, draw = chosen.moves
    place = fridge.index(card) + 1 if card in fridge else 0
    task = Task(
        in_every_language(phrase(f"pizza-puzzle-{theme}", hand=hand, points=most)),
        Goal("hold", most),
        hints=(in_every_language(phrase("pizza-puzzle-hint-reach", card=card, reach=reach)),),
        explanation=in_every_language(
            phrase(
                "pizza-puzzle-laid",
                cards=state.cards.terms(laying.cards),
                count=len(laying.cards),
                drawn=draw.number,
            ),
            phrase("pizza-puzzle-held", card=card, place=place),
            _price(chosen.state, place, best)
            if 0 < place <= reach
            else phrase("pizza-puzzle-out-of-reach", reach=reach),
            phrase(f"pizza-puzzle-{theme}-plain", scored=_points(obvious)),
        ),
    )
    # The fridge's guide marks the player's own reach, and here the rival's counts.
    note = Note(("rival-hand",), ("fridge-guide",), task=task)
    line = chosen.moves + _played(chosen.state, grasping).moves
    return Found(state, note, line, log2(len(ways) / len(right)))


def _price(state: State, place: int, best: Baking) -> Phrase:
    """Why the seat to move gains too little by digging down to a place that its hand can reach."""
    seat, cards = state.pairs[0].turn, state.cards

    def score(spent: Cards) -> int:
        first, *more = spent
        digs = (Move("dig", (card,)) for card in more)
        after = state
        for move in (Move("search", (first,), end="top"), *digs, Move("take", number=place)):
            after = play(after, move)[0]
        return int(best.value(after))

    hand = state.players[seat].hand
    choices = (spent for size in range(1, len(hand) + 1) for spent in combinations(hand, size))
    spent = max((each for each in choices if sum(cards[card].search for card in each) >= place), key=score)
    toppings = [card for card in spent if cards[card].ingredient in state.listed(seat)]
    return phrase(
        "pizza-puzzle-too-dear",
        spent=cards.terms(spent),
        toppings=cards.terms(toppings),
        listed=len(toppings),
        scored=score(spent),
    )


def _ways(state: State, firsts: list[Move]) -> Iterator[Way]:
    """Each order of each first move, with each draw after it."""
    for move in (each for first in firsts for each in orders(first)):
        laid = play(state, move)[0]
        for draw in legal_moves(laid, state.pairs[0].decider):
            yield Way((move, draw), play(laid, draw)[0])


def _played(state: State, player: Player) -> Way:
    """The moves of the seat that must decide, up to its oven or the other's decision."""
    seat, way = state.pairs[0].decider, Way((), state)
    while way.state.pairs[0].decider == seat and not any(event.kind == "baked" for event in way.events):
        move = player(views.view(way.state, seat), legal_moves(way.state, seat), Random(0))
        after, events = play(way.state, move)
        way = Way((*way.moves, move), after, way.events + events)
    return way


def _points(way: Way) -> int:
    return int(next(event.facts["points"] for event in way.events if event.kind == "baked"))
