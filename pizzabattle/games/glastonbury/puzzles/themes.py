"""Glastonbury's themes."""

from pathlib import Path

from pizzabattle.games.glastonbury.puzzles.brewing import cauldron
from pizzabattle.games.glastonbury.puzzles.last_cards import last_cards
from pizzabattle.spec.puzzles import Puzzles, Theme

PUZZLES = Puzzles(
    {"cauldron": Theme(cauldron, (6, 7)), "last-cards": Theme(last_cards, (2, 3))},
    Path(__file__).parent / "shipped",
)
