"""Puzzles in which a pizza can surely be made to score enough, and the rule of thumb misses the way."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cache
from math import log2
from random import Random

from msgspec.structs import replace

from pizzabattle.engine.notes import Goal, Note, Task
from pizzabattle.engine.secrets import EVERYONE, UNKNOWN
from pizzabattle.games.pizza.ai.baking import Baking, choices
from pizzabattle.games.pizza.ai.players import rule_of_thumb
from pizzabattle.games.pizza.rules import views
from pizzabattle.games.pizza.rules.deals import deal
from pizzabattle.games.pizza.rules.legality import gate, legal_moves
from pizzabattle.games.pizza.rules.moves import Move
from pizzabattle.games.pizza.rules.play import play
from pizzabattle.games.pizza.rules.state import Pair, State
from pizzabattle.i18n.text import Phrase, in_every_language, phrase
from pizzabattle.spec.puzzles import Found

POSITIONS = 120_000
"""How far the solver may look, to prove a puzzle."""
MOST_LUCK = 1 / 30
"""What random moves find more often than this is too plain to be a puzzle."""
DEALS = 6
"""Tried for one in which no gamble pays."""

Route = tuple[Move, ...]


class _Lucky(Exception):
    """A gamble pays in this deal, and would be marked right."""


def last_turn(state: State, rng: Random) -> Found[State] | None:
    """The rival is taken to have just finished, on a score that only the surest best pizza will beat."""
    pair, players = state.pairs[0], [replace(player, baked=()) for player in state.players]
    me, rival = players[pair.turn], players[pair.turn ^ 1]
    if not (_may_search(state) and me.score):
        return None
    stack = (rival.toppings + rival.hostile)[::-1]
    players[pair.turn ^ 1] = rival = replace(rival, order=None, station=None, toppings=(), hostile=())
    fridge, seen = stack + state.fridge, (EVERYONE,) * len(stack) + state.fridge_seen
    state = State(state.cards, state.rules, tuple(players), (Pair((), pair.turn),), fridge, seen)
    if not (needed := _surely(state, 1)):
        return None
    players[pair.turn ^ 1] = replace(rival, score=me.score + needed - 1)
    return _found(replace(state, players=tuple(players)), needed, Goal("win"), rng)


def search(state: State, rng: Random) -> Found[State] | None:
    """The attack is taken as spent, since what it brings is up to the rival."""
    seat = state.pairs[0].turn
    if state.last_turn(seat) or not _may_search(state):
        return None
    state = replace(state, pairs=(replace(state.pairs[0], attacked=True),))
    # Only a perfect pizza scores this much, and that can be baked from any station.
    needed = _surely(state, 2 * len(state.listed(seat)))
    return _found(state, needed, Goal("bake", needed), rng) if needed else None


def _surely(state: State, least: int) -> int | None:
    """The most points that need no luck, if they are at least so many and the rule of thumb gets fewer."""
    view, cards = views.view(state, state.pairs[0].turn), state.cards
    # Weighing every deal is slow, so a deal of the most useless unseen card first says what to prove.
    listed = state.listed(view.seat)
    dud = min(
        view.unseen, key=lambda card: (cards[card].ingredient in listed, cards[card].attack), default=""
    )
    bleak = replace(state, fridge=tuple(dud if card == UNKNOWN else card for card in view.fridge))
    most = int(Baking(state, int, POSITIONS).value(bleak))
    missed = most >= least and most > _by_thumb(state)
    return most if missed and _reaching(state, most).value(view, view.unseen) == 1 else None


def _may_search(state: State) -> bool:
    seat = state.pairs[0].turn
    return gate(state, seat, "search") is None and len(state.players[seat].hand) > 1


def _reaching(state: State, needed: int) -> Baking:
    return Baking(state, lambda points: int(points >= needed), POSITIONS)


def _found(state: State, needed: int, goal: Goal, rng: Random) -> Found[State] | None:
    view, baking = views.view(state, state.pairs[0].turn), _reaching(state, needed)
    for dealt in (state, *(deal(view, rng) for _ in range(DEALS))):
        if _by_thumb(dealt) >= needed:
            continue
        try:
            luck, line = _sure_ways(dealt, baking)
        except _Lucky:
            continue
        if luck > MOST_LUCK:
            return None
        hint, *reasons = _reasons(dealt, line)
        if goal.kind == "win":
            line += (Move("stack"),)
        task = Task(
            in_every_language(phrase(f"pizza-puzzle-{goal.kind}", points=needed)),
            goal,
            hints=(in_every_language(hint),),
            explanation=in_every_language(*reasons),
        )
        return Found(dealt, Note(task=task), line, -log2(luck))
    return None


def _by_thumb(state: State) -> int:
    """What its search allows, if it had to bake now. That it might rather wait a turn is no oversight."""
    seat = state.pairs[0].turn
    while True:
        move = rule_of_thumb(views.view(state, seat), legal_moves(state, seat), Random(0))
        if move.verb in ("advance", "bake"):
            spent = replace(state, pairs=(replace(state.pairs[0], searched=True),))
            return int(Baking(state, int, POSITIONS).value(spent))
        state = play(state, move)[0]


def _sure_ways(start: State, baking: Baking) -> tuple[float, Route]:
    """The chance that random moves get there, and the shortest line that surely does. Raises `_Lucky`."""

    @cache
    def ways(state: State) -> tuple[float, Route]:
        moves, sure = choices(state), list[tuple[float, Route]]()
        for move in moves:
            after, events = play(state, move)
            if move.verb in ("advance", "bake"):
                if events[0].kind == "baked" and baking.after(state, move):
                    sure.append((1, (move,)))
            elif baking.after(state, move) == 1:
                luck, line = ways(after)
                sure.append((luck, (move, *line)))
            elif baking.value(after):
                raise _Lucky
        return sum(luck for luck, _ in sure) / len(moves), min((line for _, line in sure), key=len)

    return ways(start)


def _reasons(state: State, line: Sequence[Move]) -> Iterator[Phrase]:
    """A hint, and then what each part of the solution is for."""
    told, hint = [phrase("pizza-puzzle-one-way")], phrase("pizza-puzzle-hint-hand")
    topped = state.cards.terms([card for move in line if move.verb == "add" for card in move.cards])
    for move in line:
        search, cards = state.pairs[0].search, state.cards
        state, (event, *_) = play(state, move)
        if search and move.verb == "take":
            card, values = cards[event.secrets[0][0]].id, [str(cards[each].search) for each in search.played]
            hint = phrase("pizza-puzzle-hint-card", card=card)
            told.append(phrase("pizza-puzzle-took", card=card, sum=" + ".join(values), **event.facts))
        elif move.verb in ("remove", "bake", "advance"):
            if topped and move.verb != "remove":
                told.append(phrase("pizza-puzzle-topped", cards=topped))
            told.append(phrase(f"pizza-puzzle-{event.kind}", **event.facts))
    yield from (hint, *told)
