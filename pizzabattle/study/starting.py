"""Starting a study from a fresh deal, or from a position that is given in keywords."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache, wraps
from random import Random
from typing import Any, ParamSpec, TypeVar

from pizzabattle.ai.computers import USUAL, level_of
from pizzabattle.cardsets.box import cards_from
from pizzabattle.engine.errors import InvalidSetup, unknown
from pizzabattle.engine.game import Player
from pizzabattle.engine.naming import BuiltIn
from pizzabattle.engine.reading import convert
from pizzabattle.i18n.text import phrase
from pizzabattle.registry import FRONT_DOOR, find_game
from pizzabattle.study.study import SEEDS, Study

P = ParamSpec("P")
T = TypeVar("T")

_built_in = cache(BuiltIn)


def new_game(game: str = FRONT_DOOR, *, seed: int | None = None, **options: Any) -> Study:
    """Shuffle and deal. The same seed and options give the same deal, and `study.seed` records the seed.

    PizzaBattle's options are `players`, `cards`, `pizzas`, `rules` and `first`.
    Glastonbury's are `players`, `recipes`, `cards`, `rules` and `first`.
    """
    spec = find_game(game)
    chosen = spec.game
    if strangers := [name for name in options if name not in chosen.options]:
        raise InvalidSetup(*(unknown("option", name, chosen.options) for name in strangers))
    seed = Random().randrange(SEEDS) if seed is None else convert(seed, int, "seed")
    return Study.at(spec, chosen.new_state(Random(seed), **options), seed)


def position(game: str = FRONT_DOOR, *, seed: int = 0, title: str | None = None, **table: Any) -> Study:
    """A half-remembered position, such as `position(hand="olive ham", order="napoli", rival_hand=4)`.

    Whatever is left out, or given as "?", gets a marked stand-in, which `seed` picks. PizzaBattle's
    keywords are `hand`, `order`, `station`, `toppings`, `hostile` and `score`, the same with `rival_` in
    front, `orders`, `fridge_top`, `fridge_bottom`, `fridge_size`, `turn`, `step`, `searched`, `attacked`,
    `attacker`, `search_with`, `search_end`, `public`, `other_pair`, `cards` and `rules`.
    Glastonbury's are `players`, `field`, `deck_size`, `under`, `cast`, `turn`, `step`, `cards` and `rules`.
    """
    spec = find_game(game)
    if spec.load_editing is None:
        raise InvalidSetup(phrase("editor-none"))
    seed = convert(seed, int, "seed")
    state = spec.load_editing().from_keywords(Random(seed), **table)
    return Study.at(spec, state, seed, None if title is None else convert(title, str, "title"))


def computer(level: str = USUAL, game: str = FRONT_DOOR) -> Player:
    """A built-in computer player as a function, for your own to fall back on."""
    return _built_in(find_game(game).computers[level_of(level)])


def taking_paths(start: Callable[P, T]) -> Callable[P, T]:
    """The public form of a function that takes `cards`. The pages call the bare one, which reads no file."""

    @wraps(start)
    def public(*args: P.args, **options: P.kwargs) -> T:
        if "cards" in options:
            spec = find_game(args[0] if args else options.get("game", FRONT_DOOR))
            if spec.load_box:
                options["cards"] = cards_from(spec.box, options["cards"])
        return start(*args, **options)

    return public
