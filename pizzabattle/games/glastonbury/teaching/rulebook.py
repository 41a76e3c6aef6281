"""The contents of Glastonbury's rulebook. The words are in `rules.ftl`, `rulebook.ftl` and `guide.ftl`."""

from __future__ import annotations

from pathlib import Path

from pizzabattle.games.glastonbury.teaching import guide
from pizzabattle.games.glastonbury.teaching.calculator import Calculator
from pizzabattle.spec.rulebook import Argument, Contents, Guide

RULEBOOK = Contents(
    sections={
        "basics": ("set-up", "turn-order", "walk", "take-in-line", "card-not-there", "no-looking"),
        "spells": ("detour-corner", "summon", "vanish", "peek"),
        "sets": ("score-single", "score-pair", "score-three", "score-four"),
        "more": ("score-colour", "score-powder", "score-recipe"),
        "end": ("the-end",),
    },
    arguments={
        "pass": Argument("take-in-line", ours=True),
        "look": Argument("no-looking"),
        "corner": Argument("walk"),
        "spell-pace": Argument("turn-order", ours=True),
        "at-once": Argument("turn-order", ours=True),
        "whom": Argument("vanish", ours=True),
        "bonus": Argument("score-colour"),
        "powder": Argument("score-powder", ours=True),
        "when": Argument("the-end", ours=True),
    },
    examples=Path(__file__).with_name("examples.json"),
    aid={
        "turn": {"walk": "right", "take": "take", "cast": "spark", "ending": "flag"},
        "spells": {"detour": "branch", "summon": "add", "vanish": "down", "peek": "eye"},
        "sets": {"single": "minus", "pair": "ring", "three": "tick", "four": "add"},
        "more": {"colour": "flag", "powder": "spark", "recipe": "note"},
    },
    guide=Guide((2, 3, 4), guide.draw, ("story", "walk", "plan", "spells", "score", "colour", "end")),
    calculator=Calculator,
)
