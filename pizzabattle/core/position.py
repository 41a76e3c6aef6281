"""Starting a study from a position that is given in keywords."""

from __future__ import annotations

from random import Random
from typing import Any

from pizzabattle.core.errors import InvalidSetup
from pizzabattle.core.reading import convert
from pizzabattle.core.registry import FRONT_DOOR, find_game, part
from pizzabattle.core.study import Study
from pizzabattle.core.text import phrase
from pizzabattle.core.tree import Chapter


def position(game: str = FRONT_DOOR, *, seed: int = 0, title: str | None = None, **table: Any) -> Study:
    """A half-remembered position, such as `position(hand="olive ham", order="napoli", rival_hand=4)`.

    Whatever is left out, or given as "?", gets a marked stand-in, which `seed` picks. PizzaBattle's
    keywords are `hand`, `order`, `station`, `toppings`, `hostile` and `score`, the same with `rival_` in
    front, `orders`, `fridge_top`, `fridge_bottom`, `fridge_size`, `turn`, `step`, `searched`, `attacked`,
    `attacker`, `search_with`, `search_end`, `public`, `other_pair`, `cards` and `rules`.
    """
    chosen = find_game(game)
    state_from = part(chosen, "keywords:state_from")
    if state_from is None:
        raise InvalidSetup(phrase("editor-none"))
    seed = convert(seed, int, "seed")
    study = Study(chosen, [Chapter(state_from(Random(seed), **table))], seed)
    study.title = None if title is None else convert(title, str, "title")
    return study
