"""Mining seeded games for puzzles. The result depends on the seed, and not on the number of cores."""

from __future__ import annotations

from bisect import bisect
from collections.abc import Generator, Iterator, Mapping
from contextlib import closing, suppress
from itertools import count, islice
from random import Random
from typing import Any, NamedTuple

from pizzabattle.ai.exact import Inexact
from pizzabattle.ai.playing import played_by
from pizzabattle.analysis.spreading import progress_bar, spread
from pizzabattle.cardsets.box import cards_from
from pizzabattle.engine.errors import GameError, InvalidSetup, unknown
from pizzabattle.engine.game import State
from pizzabattle.engine.notes import Puzzle
from pizzabattle.engine.reading import to_id
from pizzabattle.i18n.text import phrase
from pizzabattle.registry import GAMES
from pizzabattle.spec.game_spec import AnySpec
from pizzabattle.spec.puzzles import Theme
from pizzabattle.study.files import dumps, loads
from pizzabattle.study.study import Study
from pizzabattle.teaching.puzzles.shelf import as_study

MOST_PUZZLES = 10_000
BATCH = 4
"""Games in one job. A whole round of jobs is played, however few puzzles are wanted."""
PATIENCE = 5000
"""After so many games in a row without a puzzle, these cards are taken to hold none."""


def themes() -> dict[str, tuple[AnySpec, Theme[State]]]:
    offers = ((spec, spec.load_puzzles()) for spec in GAMES if spec.load_puzzles)
    return {name: (spec, theme) for spec, offer in offers for name, theme in offer.themes.items()}


class Mine(NamedTuple):
    """Plain values, which another process can be sent."""

    theme: str
    wanted: int
    seed: int
    options: Mapping[str, Any]

    @classmethod
    def of(
        cls, theme: str, count: int, seed: int, cards: Any = None, rules: Mapping[str, str] | None = None
    ) -> Mine:
        """Raises `InvalidSetup`."""
        if to_id(theme) not in themes():
            raise InvalidSetup(unknown("theme", theme, themes()))
        if not 1 <= count <= MOST_PUZZLES:
            raise InvalidSetup(phrase("puzzles-count", most=MOST_PUZZLES))
        spec = themes()[to_id(theme)][0]
        options = {"cards": cards_from(spec.box, cards) if spec.load_box else cards, "rules": rules}
        spec.game.new_state(Random(0), **options)
        return cls(to_id(theme), count, seed, options)

    def dig(self, games: range) -> list[tuple[int, str]]:
        """The study file of each game that holds a puzzle."""
        return [(number, dumps(study)) for number in games if (study := self._puzzle(number))]

    def _puzzle(self, number: int) -> Study | None:
        spec, theme = themes()[self.theme]
        rng = Random(f"{self.theme} {self.seed} {number}")
        states = list(_played(spec, spec.game.new_state(rng, **self.options), rng))
        for state in rng.sample(states, len(states)):
            with suppress(Inexact):
                if found := theme.find(state, rng):
                    effort = round(found.effort, 1)
                    about = Puzzle(self.theme, (1, 2, 3)[bisect(theme.grades, effort)], effort)
                    return as_study(
                        spec,
                        found,
                        about,
                        phrase("puzzle-title", theme=phrase(f"theme-{self.theme}"), number=str(number + 1)),
                    )
        return None

    def puzzles(self, progress: bool = True) -> Iterator[tuple[str, Study]]:
        """Each with a name for its file."""
        with closing(self._dug()) as dug, progress_bar(self.wanted, "puzzles-mining", progress) as tell:
            for done, (number, text) in enumerate(islice(dug, self.wanted), 1):
                yield f"{self.theme}-{self.seed}-{number + 1}", loads(text)
                tell(done)

    def _dug(self) -> Generator[tuple[int, str]]:
        last = 0
        batches = (range(first, first + BATCH) for first in count(0, BATCH))
        for done, found in enumerate(spread(self.dig, batches), 1):
            yield from found
            if (last := done if found else last) < done - PATIENCE // BATCH:
                raise GameError(phrase("puzzles-none-found", games=PATIENCE))


def _played(spec: AnySpec, state: State, rng: Random) -> Iterator[State]:
    """Each position of a game between rule-of-thumb players, but for its end."""
    yield state
    for played in played_by(spec.game, spec.strategy.rule_of_thumb, state, rng):
        if spec.game.to_move(played.after):
            yield played.after


def puzzles(
    theme: str,
    count: int = 10,
    *,
    seed: int = 0,
    cards: Any = None,
    rules: Mapping[str, str] | None = None,
    progress: bool = True,
) -> list[Study]:
    """Mine seeded games for puzzles on a theme, such as "last-turn". Each is a study with one task."""
    return [study for _, study in Mine.of(theme, count, seed, cards, rules).puzzles(progress)]
