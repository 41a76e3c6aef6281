"""What a game gives its rulebook and its score pad."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Generic, NamedTuple, Protocol

from markupsafe import Markup

from pizzabattle.engine.game import S
from pizzabattle.i18n.text import Catalogue, Phrase
from pizzabattle.render.canvas import Canvas


class Argument(NamedTuple):
    """A dispute at the table. Its words are `GAME-argument-ID` and `GAME-argument-ID-answer`."""

    rule: str
    """The rule that settles it, whose example shows it."""
    ours: bool = False
    """The answer rests on a ruling of ours."""


class Calculator(Protocol):
    """Scores what the user says is on the table."""

    def draw(self, canvas: Canvas, on_rule: Callable[[str], object]) -> Markup: ...


class PadCalculator(Calculator, Protocol):
    """One whose result can be written on the score pad."""

    @property
    def points(self) -> int: ...

    @property
    def words(self) -> Phrase: ...

    def clear(self) -> None: ...


class Drawn(NamedTuple):
    """The guide's and the aid's pictures for one table."""

    facts: Mapping[str, Any]
    """For all of their words."""
    steps: Mapping[str, Markup]
    """A picture for each of `GAME-step-ID` and `-text`. The last is of the whole table."""
    cards: Markup
    """What each part of a card means."""
    example: Markup | None = None
    """Of the scoring, for the foot of the aid."""


@dataclass(frozen=True)
class Guide(Generic[S]):
    """The set-up guide. The catalogue has `GAME-guide`, `GAME-guide-goal` and `GAME-guide-cards`."""

    players: tuple[int, ...]
    draw: Callable[[S, Catalogue], Drawn]
    """For a fresh deal."""
    speech: tuple[str, ...]
    """The paragraphs to read aloud, each `GAME-speech-ID`."""


@dataclass(frozen=True)
class Contents(Generic[S]):
    """The catalogue also has `GAME-rulebook-source`, `GAME-rulebook-cards` and `GAME-aid`."""

    sections: Mapping[str, tuple[str, ...]]
    """Every rule once, under the heading `GAME-section-ID`."""
    arguments: Mapping[str, Argument]
    examples: Path
    """A study file, laid out in `docs/rules.md`."""
    aid: Mapping[str, Mapping[str, str]]
    """The printed page: blocks headed `GAME-aid-ID`, whose lines `GAME-aid-ID` and `-text` have a glyph."""
    guide: Guide[S] | None = None
    calculator: Callable[[S], Calculator] | None = None
    """Makes one for the cards and the rulings of a state."""
