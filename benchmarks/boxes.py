"""Boxes that no evaluation was trained on. Each is odd in one way."""

from random import Random
from typing import Any

Span = tuple[int, int]


def _box(
    seed: int,
    kinds: int = 14,
    staples: int = 2,
    attack: Span = (1, 5),
    search: Span = (1, 5),
    variants: str = "a",
    copies: Span = (3, 5),
    longest: int = 6,
) -> dict[str, Any]:
    rng, names = Random(f"box {seed}"), [f"kind{number}" for number in range(kinds)]
    cards = [
        {"ingredient": name, "card": name + variant, "staple": name in names[:staples]}
        | {"attack": rng.randint(*attack), "search": rng.randint(*search)}
        | {"copies": rng.randint(*copies) * (2 if name in names[:staples] else 1)}
        for name in names
        for variant in variants
    ]

    def recipe() -> list[str]:
        base = [name for name in names[:staples] if rng.random() < 0.85]
        return base + rng.sample(names[staples:], rng.randint(2, longest) - len(base) or 1)

    return {"ingredients": cards, "pizzas": [{"pizza": f"p{n}", "ingredients": recipe()} for n in range(12)]}


def _heath() -> dict[str, Any]:
    kinds = [f"herb{letter}" for letter in "abcdefghijklm"]
    colours = dict(zip(kinds, ["red", "blue", "green", "yellow"], strict=False))
    specials = [{"card": "powder", "copies": 8, "steps": 7}, {"card": "summon", "copies": 7}]
    return {
        "ingredients": [{"ingredient": kind, "colour": colours.get(kind)} for kind in kinds],
        "specials": [*specials, {"card": "vanish", "copies": 6}],
    }


BOXES = {
    "unseen": _box(1),
    "no-staples": _box(2, staples=0, longest=5),
    "thirty-kinds": _box(3, kinds=30, copies=(2, 3)),
    "huge-values": _box(4, attack=(200, 1000), search=(5, 400)),
    "several-cards": _box(5, kinds=10, variants="abcd", copies=(1, 2)),
    "spell-heavy": _heath(),
}
