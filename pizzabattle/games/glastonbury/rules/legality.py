"""Which moves are legal, and why the others are not. These take a view as well as a state."""

from __future__ import annotations

from typing import Any

from pizzabattle.engine.rules import Refusal, Rule
from pizzabattle.games.glastonbury.rules.cards import SPELLS
from pizzabattle.games.glastonbury.rules.field import CELLS, CORNERS, FACING, NAMES
from pizzabattle.games.glastonbury.rules.moves import Move
from pizzabattle.games.glastonbury.rules.state import State
from pizzabattle.i18n.text import Phrase, Term

RULES = {
    rule.id: rule
    for rule in (
        Rule("set-up"),
        Rule("turn-order"),
        Rule("walk"),
        Rule("take-in-line"),
        Rule("card-not-there"),
        Rule("no-looking"),
        Rule("detour-corner"),
        Rule("summon"),
        Rule("vanish"),
        Rule("peek"),
        Rule("the-end", rulings=("ending",)),
        Rule("score-single"),
        Rule("score-pair"),
        Rule("score-three"),
        Rule("score-four"),
        Rule("score-colour"),
        Rule("score-powder"),
        Rule("score-recipe"),
    )
}

VERBS = {"move": ("move", "peek"), "take": ("take", "peek"), "spells": ("end", *SPELLS), "over": ()}


def refusal(state: State, move: Move) -> Refusal | None:
    return gate(state, move.verb) or _check(state, move)


def legal_moves(state: State, seat: int) -> list[Move]:
    if seat != state.turn:
        return []
    # Only what is held or lies there is tried, since most of a playout would go on wording refusals.
    me, moves = state.players[seat], []
    for verb in VERBS[state.step]:
        if (verb not in SPELLS or verb in me.spells) and not gate(state, verb):
            cells = FACING[me.place] if verb == "take" else CELLS if verb == "summon" else ()
            moves += [Move(verb, cell) for cell in cells if state.field[cell]] if cells else [Move(verb)]
    return moves


def _no(rule: str, reason: str, ours: bool = False, **facts: Any) -> Refusal:
    return Refusal(rule, Phrase("glastonbury-no-" + reason, facts), ours)


def gate(state: State, verb: str) -> Refusal | None:
    """Why the mover cannot use a verb now, whatever the cell."""
    me = state.players[state.turn]
    if verb not in VERBS[state.step]:
        return _no("turn-order", "step", ours=verb in SPELLS and state.step != "over", step=state.step)
    if verb in SPELLS and verb not in me.spells:
        return _no("card-not-there", "spell", spell=Term(verb, f"glastonbury-kind-{verb}"))
    if verb == "detour" and me.place not in CORNERS:
        return _no("detour-corner", "corner")
    return None


def _check(state: State, move: Move) -> Refusal | None:
    if move.cell is None:
        return None
    line = FACING[state.players[state.turn].place]
    if move.verb == "take" and move.cell not in line:
        return _no("take-in-line", "line", cell=NAMES[move.cell], first=NAMES[line[0]], last=NAMES[line[-1]])
    return None if state.field[move.cell] else _no("card-not-there", "card", cell=NAMES[move.cell])
