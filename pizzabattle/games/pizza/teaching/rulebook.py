"""The contents of PizzaBattle's rulebook. The words are in `rules.ftl`, `rulebook.ftl` and `guide.ftl`."""

from __future__ import annotations

from pathlib import Path

from pizzabattle.games.pizza.teaching import guide
from pizzabattle.games.pizza.teaching.calculator import Calculator
from pizzabattle.spec.rulebook import Argument, Contents, Guide

RULEBOOK = Contents(
    sections={
        "basics": ("set-up", "turn-order", "card-not-there", "topping", "unlisted-topping"),
        "fridge": ("search", "take-seen", "one-search", "fridge-empty", "draw-limit"),
        "attack": ("attack", "one-attack", "no-target", "own-kind"),
        "defence": ("must-exceed", "spoils", "removal", "one-target"),
        "oven": ("worktop", "early-bake", "stack-all"),
        "scoring": ("score-listed", "score-missing", "score-hostile", "score-abundance", "score-double"),
        "end": ("last-turn", "fridge-busy", "championship"),
    },
    arguments={
        "tie": Argument("must-exceed"),
        "defend-with-toppings": Argument("card-not-there"),
        "two-attackers": Argument("one-attack"),
        "attack-with-listed": Argument("own-kind", ours=True),
        "both-spoils": Argument("spoils"),
        "use-at-once": Argument("turn-order"),
        "take-nothing": Argument("take-seen"),
        "switch-end": Argument("search"),
        "two-hostiles": Argument("one-target", ours=True),
        "bake-with-hostile": Argument("early-bake"),
        "wait": Argument("worktop"),
        "extra-mozzarella": Argument("score-abundance"),
        "double-abundance": Argument("score-double"),
        "must-draw": Argument("draw-limit", ours=True),
        "first-to-finish": Argument("last-turn"),
        "level": Argument("last-turn", ours=True),
        "scoring": Argument("score-listed"),
        "three": Argument("fridge-busy"),
    },
    examples=Path(__file__).with_name("examples.json"),
    aid={
        "actions": {"top": "add", "search": "search", "attack": "attack", "remove": "minus"},
        "attacked": {"repel": "shield", "concede": "flag", "own-kind": "no"},
        "move": {"advance": "right", "bake": "flame", "stack": "stack"},
        "draw": {"bottom": "down", "last-turn": "flag"},
        "scoring": {"listed": "tick", "missing": "ring", "hostile": "attack", "perfect": "add"},
    },
    guide=Guide((2, 4), guide.draw, ("story", "top", "search", "attack", "move", "score", "end")),
    calculator=Calculator,
)
