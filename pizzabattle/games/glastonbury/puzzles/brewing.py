"""Puzzles in which a spell gives a second card, and the best two are not the best one and then the next."""

from __future__ import annotations

from collections.abc import Iterator
from random import Random

from msgspec.structs import replace

from pizzabattle.engine.notes import Goal, Note, Task
from pizzabattle.games.glastonbury.rules.legality import legal_moves
from pizzabattle.games.glastonbury.rules.moves import Move
from pizzabattle.games.glastonbury.rules.play import play
from pizzabattle.games.glastonbury.rules.scoring import points, sets
from pizzabattle.games.glastonbury.rules.state import State
from pizzabattle.i18n.text import Phrase, in_every_language, phrase, signed
from pizzabattle.spec.puzzles import Found

MOST_TURNS = 600
"""With a second summon in the line there are thousands of ways to play a turn."""
AT_STAKE = 2

Route = tuple[Move, ...]


def cauldron(state: State, rng: Random) -> Found[State] | None:
    """The player is handed a summon from the deck, since computer players seldom keep one."""
    seat, players, deck = state.turn, list(state.players), list(state.deck)
    if state.step != "take" or len(deck) < 6 or "summon" not in deck or len(players[seat].cauldron) < 4:
        return None
    deck.remove("summon")
    players[seat] = replace(players[seat], spells=("summon",))
    state = replace(state, players=tuple(players), deck=tuple(deck))

    def worth(after: State) -> int:
        return points(state.cards, after.players[seat])

    turns: dict[Route, State] = {}
    for line, after in _turns(state, ()):
        turns[line] = after
        if len(turns) > MOST_TURNS:
            return None
    worths = {line: worth(after) for line, after in turns.items()}
    most = max(worths.values())
    right = [line for line in turns if worths[line] == most]
    greedy = max(
        (move for move in legal_moves(state, seat) if move.verb == "take"),
        key=lambda m: worth(play(state, m)[0]),
    )
    obvious = max(worths[line] for line in turns if line[0] == greedy)
    # A cell is emptied twice only to take the card that refilled it, which nobody can foresee.
    cells = [[move.cell for move in line if move.cell is not None] for line in right]
    if obvious > most - AT_STAKE or any(len(set(each)) < len(each) for each in cells):
        return None
    line = min(right, key=len)
    task = Task(
        in_every_language(
            phrase("glastonbury-puzzle-cauldron", now=_plain(worth(state)), points=_plain(most))
        ),
        Goal("score", most),
        hints=(in_every_language(phrase("glastonbury-puzzle-hint-cauldron")),),
        explanation=in_every_language(
            *_changed(state, turns[line]), phrase("glastonbury-puzzle-obvious", points=_plain(obvious))
        ),
    )
    return Found(state, Note(aids=("memory-aid",), task=task), line, len(sets(state.cards, players[seat])))


def _plain(number: int) -> str:
    return signed(number).lstrip("+")


def _turns(state: State, line: Route) -> Iterator[tuple[Route, State]]:
    for move in legal_moves(state, state.turn):
        if move.verb == "end":
            yield (*line, move), state
        elif move.verb not in ("peek", "vanish"):
            yield from _turns(play(state, move)[0], (*line, move))


def _changed(before: State, after: State) -> Iterator[Phrase]:
    was, now = ({s.cards[0].kind: s for s in sets(t.cards, t.players[t.turn])} for t in (before, after))
    for kind, each in now.items():
        if each != was.get(kind):
            scored, size = was[kind].points if kind in was else 0, len(each.cards) + each.powders
            yield phrase(
                "glastonbury-puzzle-set", kind=kind, size=size, now=signed(each.points), was=signed(scored)
            )
