"""Puzzles in which the last cards can be shared out for a wider win than the rule of thumb's."""

from __future__ import annotations

from collections.abc import Iterator
from math import log2
from random import Random

from msgspec.structs import replace

from pizzabattle.engine.notes import Goal, Note, Task, Words
from pizzabattle.games.glastonbury.ai.endgame import Endgame, choices, in_reach
from pizzabattle.games.glastonbury.ai.players import rule_of_thumb
from pizzabattle.games.glastonbury.rules import views
from pizzabattle.games.glastonbury.rules.cards import SPELLS, Card
from pizzabattle.games.glastonbury.rules.moves import Move
from pizzabattle.games.glastonbury.rules.play import play
from pizzabattle.games.glastonbury.rules.scoring import points
from pizzabattle.games.glastonbury.rules.state import State
from pizzabattle.i18n.text import Phrase, Term, in_every_language, phrase, signed
from pizzabattle.spec.puzzles import Found

POSITIONS, AT_STAKE = 1500, 3
MOST_LUCK = 0.35
"""A choice between two cards is a toss of a coin, and no puzzle."""
MOST_MOVES = 30
"""Wizards can circle a bare field for long, which is dull to watch."""


def last_cards(state: State, rng: Random) -> Found[State] | None:
    if state.step != "take" or state.deck or not in_reach(state) or len(choices(state)) < 2:
        return None
    # The memory aid is on, and a peek in hand would only stop the walks from playing themselves.
    players = (
        replace(w, spells=tuple(spell for spell in w.spells if spell != "peek")) for w in state.players
    )
    state, seat, endgame = replace(state, players=tuple(players)), state.turn, Endgame(POSITIONS)

    thumb = rule_of_thumb(views.view(state, seat), choices(state), rng)

    def played() -> tuple[list[Move], list[list[Term]]]:
        """The best moves, and the cards that the player and the rival take by them."""
        here, moves, cards = state, [], [list[Term](), list[Term]()]
        while here.step != "over":
            moves.append(endgame.best(here))
            here, (event, *_) = play(here, moves[-1])
            cards[event.seat != seat] += [event.facts["card"]] if event.kind == "took" else []
        return moves, cards

    def luck(here: State) -> float:
        """The chance that random moves get there."""
        if here.step == "over":
            return 1
        if here.turn != seat:
            return luck(play(here, endgame.best(here))[0])
        wins = [move for move in choices(here) if endgame.after(here, move) >= lead]
        return sum(luck(play(here, move)[0]) for move in wins) / len(choices(here))

    lead, obvious = endgame.after(state, endgame.best(state)), endgame.after(state, thumb)
    if lead < max(obvious + AT_STAKE, 1):
        return None
    line, (taken, left) = played()
    if len(line) > MOST_MOVES or luck(state) > MOST_LUCK:
        return None
    usual = state.cards[state.field[thumb.cell or 0] or ""].fact
    task = Task(
        in_every_language(phrase("glastonbury-puzzle-last-cards", lead=lead)),
        Goal("force", lead),
        hints=(in_every_language(phrase("glastonbury-puzzle-hint-last-cards")),),
        explanation=in_every_language(
            phrase("glastonbury-puzzle-shared", taken=taken, left=left, count=len(left)),
            *_casts(state, line),
            phrase("glastonbury-puzzle-won", lead=lead, card=usual, behind=signed(obvious)),
        ),
    )
    return Found(state, Note(aids=("memory-aid",), task=task), line, -log2(luck(state)), story=_stakes(state))


def _casts(state: State, line: list[Move]) -> Iterator[Phrase]:
    """Each spell that the player casts along a line, timed by the last card that they took before it."""
    seat, taken, turns = state.turn, Term(""), 0
    for move in line:
        mine = state.turn == seat
        if mine and move.verb in SPELLS:
            yield phrase(
                "glastonbury-puzzle-cast", spell=state.cards[move.verb].fact, card=taken, turns=turns
            )
        state, events = play(state, move)
        for event in events if mine else ():
            if event.kind == "took":
                taken, turns = event.facts["card"], 0
            elif event.kind == "passed":
                turns += 1
            elif event.kind == "lost":
                yield phrase("glastonbury-puzzle-vanished", card=event.facts["card"])


def _stakes(state: State) -> Words:
    """The table does not show the rival's sets, so this says what each card would do for them."""
    wizards = state.players[state.turn], state.players[1 - state.turn]
    now = [points(state.cards, wizard) for wizard in wizards]

    def worth(card: Card) -> Phrase:
        you, rival = (
            signed(points(state.cards, replace(w, cauldron=(*w.cauldron, card.id))) - was)
            for w, was in zip(wizards, now, strict=True)
        )
        return phrase("glastonbury-puzzle-worth", card=card.fact, you=you, rival=rival)

    left = [state.cards[id] for id in state.field if id and not state.cards[id].is_spell]
    return in_every_language(
        phrase("glastonbury-puzzle-standing", you=now[0], rival=now[1], count=len(left)), *map(worth, left)
    )
