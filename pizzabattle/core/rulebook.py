"""What a game gives its rulebook: `RULEBOOK` in the `rulebook` module of its folder. Internal."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, NamedTuple, Protocol

from markupsafe import Markup

from pizzabattle.core.canvas import Canvas
from pizzabattle.core.text import Catalogue


class Argument(NamedTuple):
    """A dispute at the table. Its words are `GAME-argument-ID` and `GAME-argument-ID-answer`."""

    rule: str
    """The rule that settles it, whose example shows it."""
    ours: bool = False
    """The answer rests on a ruling of ours."""


class Calculator(Protocol):
    """Scores what the user says is on the table."""

    def draw(self, canvas: Canvas, on_rule: Callable[[str], object]) -> Markup: ...


class Contents(NamedTuple):
    """The catalogue also has `GAME-rulebook-source`, `GAME-rulebook-cards` and `GAME-aid`."""

    sections: Mapping[str, tuple[str, ...]]
    """Every rule once, under the heading `GAME-section-ID`."""
    arguments: Mapping[str, Argument]
    examples: Path
    """A study file, laid out in `docs/rules.md`."""
    aid: Mapping[str, Mapping[str, str]]
    """The printed page: blocks headed `GAME-aid-ID`, whose lines `GAME-aid-ID` and `-text` have a glyph."""
    aid_picture: Callable[[Catalogue], Markup] | None = None
    calculator: Callable[[Any], Calculator] | None = None
    """Makes one for the cards and the rulings of a state."""
