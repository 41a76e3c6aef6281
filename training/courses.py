"""The games that each evaluation learns from: the shipped boxes, made-up ones, and every ruling."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from random import Random
from typing import Any

from pizzabattle.ai.evaluation.evaluation import Encoded, Evaluation
from pizzabattle.engine.game import AnyGame, Json
from pizzabattle.engine.secrets import ALL_CARDS, ONLOOKER
from pizzabattle.games.glastonbury.ai import evaluation as glastonbury
from pizzabattle.games.glastonbury.ai.replica import inputs as glastonbury_inputs
from pizzabattle.games.glastonbury.rules.cards import COLOURS, POWDER, SPELLS
from pizzabattle.games.pizza.ai import evaluation as pizza
from pizzabattle.games.pizza.ai.replica import inputs as pizza_inputs
from pizzabattle.games.pizza.rules.cards import card_set
from pizzabattle.registry import find_game

OPEN = 0.04
"""The share of settings that are played with all cards shown, as advice with hindsight is."""


@dataclass(frozen=True)
class Course:
    name: str
    evaluation: Evaluation[Any, Any]
    inputs: int
    games: int
    setting: Callable[[Random], Json]
    """Picks the options of a new game."""

    @property
    def game(self) -> AnyGame:
        return find_game(self.name).game

    def opening(self, rng: Random) -> tuple[Encoded[Any], int]:
        """A game that is still to be dealt, and its number of seats."""
        state = self.game.new_state(rng, **self.setting(rng))
        encoded = self.evaluation.encode(
            self.game.view(state, ALL_CARDS if rng.random() < OPEN else ONLOOKER), 0
        )
        assert encoded
        return encoded, len(self.game.scores(state))


def _pizza_box(rng: Random) -> Json:
    """Most are a shipped box with other values, and the rest like none."""
    box = card_set(rng.choice(["classic", "fierce"])).to_json()
    if rng.random() < 0.55:
        kinds = [f"k{number}" for number in range(rng.choice([6, 8, 10, 12, 14, 18, 24, 32]))]
        staples, longest = kinds[: rng.choice([0, 1, 2, 2, 3])], min(len(kinds) - 1, rng.randint(4, 8))
        box["ingredients"] = [
            {"ingredient": kind, "card": kind + variant, "staple": kind in staples}
            for kind in kinds
            for variant in "abc"[: rng.choice([1, 1, 1, 2, 3]) if len(kinds) < 20 else 1]
        ]
        box["pizzas"] = []
        for number in range(12):
            size, listed = rng.randint(2, longest), [kind for kind in staples if rng.random() < 0.8]
            listed += rng.sample(kinds[len(staples) :], min(size, len(kinds) - len(staples)))
            box["pizzas"].append({"pizza": f"p{number}", "ingredients": listed[:size]})
    cards = box["ingredients"]
    strongest, deepest = (
        rng.choice([1, 2, 3, 3, 4, 6, 9, 20, 1000]),
        rng.choice([2, 3, 5, 5, 6, 6, 9, 15, 60]),
    )
    weakest, each = rng.choice([1, 1, max(1, strongest // 2)]), rng.randint(40, 110) / len(cards)
    for card in cards:
        card["attack"], card["search"] = rng.randint(weakest, strongest), rng.randint(1, deepest)
        card["copies"] = max(1, round(each * rng.uniform(0.6, 1.2) * (2.4 if card["staple"] else 1)))
    return box


def _pizza_setting(rng: Random) -> Json:
    readings = find_game("pizzabattle").game.readings
    odd = rng.random() < 0.25
    toss = rng.random()
    return {
        "players": 4 if rng.random() < 0.12 else 2,
        "cards": "classic" if toss < 0.45 else "fierce" if toss < 0.62 else _pizza_box(rng),
        "pizzas": 6 if rng.random() < 0.65 else rng.randint(2, 10),
        "rules": {ruling: rng.choice(both) for ruling, both in readings.items() if odd},
    }


def _glastonbury_box(rng: Random) -> Json:
    """Fewer or more ingredients, other colours, and other numbers of spells."""
    kinds = [f"k{number}x" for number in range(rng.randint(9, 30))]
    coloured = dict(zip(kinds, COLOURS * rng.randint(0, 3), strict=False))
    specials = [{"card": spell, "copies": rng.randint(0, 5)} for spell in SPELLS]
    specials.append({"card": POWDER, "copies": rng.randint(0, 5), "steps": rng.randint(1, 6)})
    recipes = [
        {
            "recipe": f"r{number}",
            "needs": rng.choices(kinds, k=rng.randint(2, 5)),
            "points": rng.randint(2, 15),
        }
        for number in range(10)
    ]
    ingredients = [{"ingredient": kind, "colour": coloured.get(kind)} for kind in kinds]
    return {"ingredients": ingredients, "specials": specials, "recipes": recipes}


def _glastonbury_setting(rng: Random) -> Json:
    players = rng.choice([2, 2, 2, 3, 4])
    return {
        "players": players,
        "first": rng.randrange(players),
        "recipes": rng.random() < 0.3,
        "cards": _glastonbury_box(rng) if rng.random() < 0.15 else None,
        "rules": {"ending": "empty-line" if rng.random() < 0.25 else "all-cards"},
    }


_COURSES = [
    Course("pizzabattle", pizza.EVALUATION, pizza_inputs.COUNT, 900_000, _pizza_setting),
    Course("glastonbury", glastonbury.EVALUATION, glastonbury_inputs.COUNT, 600_000, _glastonbury_setting),
]
COURSES = {course.name: course for course in _COURSES}
