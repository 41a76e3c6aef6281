"""Why one plan is better than another, in facts that their player can foresee or count."""

from __future__ import annotations

from collections.abc import Sequence
from random import Random

from pizzabattle.games.glastonbury.rules.field import CORNERS
from pizzabattle.games.glastonbury.rules.moves import Move
from pizzabattle.games.glastonbury.rules.play import play
from pizzabattle.games.glastonbury.rules.scoring import points
from pizzabattle.games.glastonbury.rules.state import State
from pizzabattle.games.glastonbury.rules.views import View, deal
from pizzabattle.i18n.text import Phrase, phrase, signed

NOTABLE = 3
"""Two cauldrons must differ by this many points, for that to be the reason."""


def reason(view: View, seat: int, better: Sequence[Move], worse: Sequence[Move], best: bool) -> Phrase | None:
    """The first fact that speaks for the better plan, told of that one if `best`, and else of the worse."""
    good, bad = _after(view, better), _after(view, worse)
    more, fewer = (points(view.cards, each.players[seat]) for each in (good, bad))
    if more >= fewer + NOTABLE:
        return phrase("glastonbury-reason-points", best=best, more=signed(more), fewer=signed(fewer))
    if _stranded(bad, seat) and not _stranded(good, seat):
        return phrase("glastonbury-reason-corner", best=best)
    return None


def _after(view: View, plan: Sequence[Move]) -> State:
    """Any deal will do, since a plan ends where it would show a card."""
    state = deal(view, Random(0))
    for move in plan:
        state, _ = play(state, move)
    return state


def _stranded(state: State, seat: int) -> bool:
    return (
        state.step != "over"
        and state.next_place(seat) in CORNERS
        and "detour" not in state.players[seat].spells
    )
