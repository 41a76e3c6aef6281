"""The hard positions that come with a game."""

from __future__ import annotations

from pizzabattle.registry import FRONT_DOOR, find_game
from pizzabattle.study.files import load_shipped
from pizzabattle.study.study import Study


def hard_positions(game: str = FRONT_DOOR) -> dict[str, Study]:
    """Fresh studies by name. Each has a `title`, and its question is the comment on its start."""
    folder = find_game(game).positions
    return {
        file.stem.partition("-")[2]: load_shipped(file)
        for file in sorted(folder.glob("*.json") if folder else ())
    }
