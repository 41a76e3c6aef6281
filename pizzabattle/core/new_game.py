"""Starting a study from a fresh deal."""

from __future__ import annotations

from random import Random
from typing import Any

from pizzabattle.core.errors import InvalidSetup, unknown
from pizzabattle.core.reading import convert
from pizzabattle.core.registry import FRONT_DOOR, find_game
from pizzabattle.core.study import Study
from pizzabattle.core.tree import Chapter

SEEDS = 1_000_000
"""A seed that we pick is short enough to read out."""


def new_game(game: str = FRONT_DOOR, *, seed: int | None = None, **options: Any) -> Study:
    """Shuffle and deal. The same seed and options give the same deal, and `study.seed` records the seed.

    PizzaBattle's options are `players`, `cards`, `pizzas`, `rules` and `first`.
    Glastonbury's are `players`, `recipes`, `cards`, `rules` and `first`.
    """
    chosen = find_game(game)
    if strangers := [name for name in options if name not in chosen.options]:
        raise InvalidSetup(*(unknown("option", name, chosen.options) for name in strangers))
    seed = Random().randrange(SEEDS) if seed is None else convert(seed, int, "seed")
    return Study(chosen, [Chapter(chosen.new_state(Random(seed), **options))], seed)
