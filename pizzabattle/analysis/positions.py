"""The hard positions that come with a game."""

from __future__ import annotations

from inspect import getfile
from pathlib import Path

from pizzabattle.core.registry import FRONT_DOOR, find_game
from pizzabattle.core.study import Study
from pizzabattle.core.study_file import load_shipped


def hard_positions(game: str = FRONT_DOOR) -> dict[str, Study]:
    """Fresh studies by name. Each has a `title`, and its question is the comment on its start."""
    folder = Path(getfile(type(find_game(game)))).parent / "positions"
    return {file.stem.partition("-")[2]: load_shipped(file) for file in sorted(folder.glob("*.json"))}
