"""PizzaBattle as a `Syllabus`: its course, its goals, and the parts of its table."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from pathlib import Path

from pizzabattle.games.pizza.rules.state import STEPS, State
from pizzabattle.games.pizza.teaching.goals import GOALS
from pizzabattle.i18n.text import Phrase, Term, phrase
from pizzabattle.spec.syllabus import GoalKind, Syllabus

_ALWAYS = ("hand", "ticket", "pizza", "rival-ticket", "rival-pizza", "hostiles", "oven", "add", "advance")
_OPTIONAL = ("turn", "score", "sum", "orders", "rival-hand", "search", "attack", "remove", "bake")
_FRIDGE = ("fridge", "fridge-guide")


def _named(*parts: str) -> dict[str, Phrase]:
    return {part: phrase(f"pizza-part-{part}") for part in parts}


class PizzaSyllabus:
    def __init__(self) -> None:
        self.folder = Path(__file__).parent / "lessons"
        self.goals: Mapping[str, GoalKind] = GOALS
        self.optional: Mapping[str, Phrase] = _named(*_OPTIONAL, *_FRIDGE)
        self.moments: Sequence[str] = ("hostile", "can-top", "complete", "last-turn", *STEPS[:-1])

    def parts(self, view: State) -> Mapping[str, Phrase]:
        cards = {f"card:{card}": phrase("pizza-part-card", card=card) for card in self.cards(view)}
        places = {f"fridge:{n}": phrase("pizza-part-place", place=n) for n in range(1, len(view.fridge) + 1)}
        return _named(*_ALWAYS, "decision", *_OPTIONAL, *_FRIDGE, "fridge-bottom") | cards | places

    def in_inspector(self, part: str) -> bool:
        return part.startswith("fridge")

    def cards(self, view: State) -> Sequence[Term]:
        return [card.id for card in view.cards.by_id.values()]

    def moment(self, view: State, seat: int) -> str:
        me, missing = view.players[seat], view.missing(seat)
        if (step := view.pairs[seat // 2].step) != "actions":
            return step
        facts = {
            "can-top": any(view.cards[card].ingredient in missing for card in me.hand),
            "hostile": me.hostile,
            "last-turn": view.last_turn(seat),
            "complete": not missing,
        }
        return next((moment for moment, holds in facts.items() if holds), step)


SYLLABUS: Syllabus[State] = PizzaSyllabus()
