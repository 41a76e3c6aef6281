"""PizzaBattle's themes."""

from pathlib import Path

from pizzabattle.games.pizza.puzzles import attacking, following, holding, reaching
from pizzabattle.spec.puzzles import Puzzles, Theme

PUZZLES = Puzzles(
    {
        "last-turn": Theme(reaching.last_turn, (9, 12)),
        "search": Theme(reaching.search, (9, 12)),
        "fridge": Theme(following.fridge, (5, 7)),
        "attack": Theme(attacking.attack, (3, 5)),
        "defence": Theme(holding.defence, (2, 3)),
        "stack": Theme(holding.stack, (2, 3)),
    },
    Path(__file__).parent / "shipped",
    Path(__file__).parent / "playing_well",
)
