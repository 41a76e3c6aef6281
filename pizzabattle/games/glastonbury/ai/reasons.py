"""What playouts measure, and the sentence that says why a candidate ranks as it does."""

from __future__ import annotations

from collections.abc import Sequence

from pizzabattle.ai.advice import tenths
from pizzabattle.games.glastonbury.rules.field import CORNERS
from pizzabattle.games.glastonbury.rules.moves import Move
from pizzabattle.games.glastonbury.rules.scoring import points, sets
from pizzabattle.games.glastonbury.rules.state import State
from pizzabattle.games.glastonbury.rules.views import View
from pizzabattle.i18n.text import Phrase, phrase


def measure(view: View, seat: int, turn_over: State, game_over: State) -> Sequence[float]:
    """The final score, whether the next walk ends on a corner, and for each ingredient whether it scores."""
    wizard = game_over.players[seat]
    scoring = {each.cards[0].kind for each in sets(view.cards, wizard) if each.points > 0}
    corner = turn_over.step != "over" and turn_over.next_place(seat) in CORNERS
    return [points(view.cards, wizard), corner, *(kind in scoring for kind in view.cards.ingredients)]


def reason(
    view: View, seat: int, line: Sequence[Move], facts: Sequence[float], other: Sequence[float], best: bool
) -> Phrase | None:
    score, corner, *scoring = facts
    taken = view.field[line[0].cell] if line and line[0].cell is not None else None
    common = {"score": tenths(score), "corner": corner > 0.5}
    if taken and view.cards[taken].is_ingredient:
        kind = view.cards[taken].kind
        share = scoring[list(view.cards.ingredients).index(kind)]
        return phrase("glastonbury-reason-set", kind=kind, percent=round(100 * share), **common)
    return phrase("glastonbury-reason-score", **common)
