"""PizzaBattle's themes."""

from pathlib import Path

from pizzabattle.games.pizza.puzzles import attacking, following, holding, reaching
from pizzabattle.spec.puzzles import Puzzles, Theme

PUZZLES = Puzzles(
    {
        "last-turn": Theme(reaching.last_turn, (6.5, 9.5)),
        "search": Theme(reaching.search, (7, 10)),
        "fridge": Theme(following.fridge, (5, 7)),
        "attack": Theme(attacking.attack, (6, 11)),
        "defence": Theme(holding.defence, (2.4, 3)),
        "stack": Theme(holding.stack, (2.2, 3)),
    },
    Path(__file__).parent / "shipped",
    Path(__file__).parent / "playing_well",
)
