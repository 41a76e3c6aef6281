"""Glastonbury as a `Syllabus`: its course, its goals, and the parts of its table."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from pathlib import Path

from pizzabattle.games.glastonbury.rules.cards import SPELLS
from pizzabattle.games.glastonbury.rules.field import CELLS, NAMES, PLACES
from pizzabattle.games.glastonbury.rules.state import State
from pizzabattle.games.glastonbury.teaching.goals import GOALS
from pizzabattle.i18n.text import Phrase, Term, phrase
from pizzabattle.spec.syllabus import GoalKind, Syllabus

_ALWAYS = ("field", "line", "corners", "cauldron", "rival-cauldron", "decision", *SPELLS)
_OPTIONAL = ("turn", "deck", "spells", "next-walk")
_INSPECTOR = ("inspector", "sets", "sum", "recipes", "out-there")


class GlastonburySyllabus:
    def __init__(self) -> None:
        self.folder = Path(__file__).parent / "lessons"
        self.goals: Mapping[str, GoalKind] = GOALS
        self.optional: Mapping[str, Phrase] = {
            part: phrase(f"glastonbury-part-{part}") for part in (*_OPTIONAL, *_INSPECTOR)
        }
        self.moments: Sequence[str] = ("move", "take", "spells")

    def parts(self, view: State) -> Mapping[str, Phrase]:
        always = {part: phrase(f"glastonbury-part-{part}") for part in _ALWAYS}
        cells = {f"cell:{NAMES[cell]}": phrase("glastonbury-part-cell", cell=NAMES[cell]) for cell in CELLS}
        places = {f"place:{n}": phrase("glastonbury-part-place", place=n) for n in range(PLACES)}
        return {**always, **self.optional, **cells, **places}

    def in_inspector(self, part: str) -> bool:
        return part in _INSPECTOR

    def cards(self, view: State) -> Sequence[Term]:
        return [card.id for card in view.cards.by_id.values()]

    def moment(self, view: State, seat: int) -> str:
        return view.step


SYLLABUS: Syllabus[State] = GlastonburySyllabus()
