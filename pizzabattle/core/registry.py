"""Finds the games: each package in `games/` that has a `GAME`."""

from __future__ import annotations

from functools import cache
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from pkgutil import iter_modules, resolve_name
from typing import Any

from pizzabattle.core.errors import InvalidSetup, unknown
from pizzabattle.core.game import AnyGame
from pizzabattle.core.reading import to_id

FRONT_DOOR = "pizzabattle"


@cache
def games() -> dict[str, AnyGame]:
    """Every game by its id, the front door first."""
    folders = iter_modules([str(Path(__file__).parent.parent / "games")])
    found = [import_module(f"pizzabattle.games.{folder.name}.game").GAME for folder in folders]
    return {game.id: game for game in sorted(found, key=lambda game: game.id != FRONT_DOOR)}


def find_game(name: object) -> AnyGame:
    if (id := to_id(str(name))) not in games():
        raise InvalidSetup(unknown("game", id, games()))
    return games()[id]


def _folder(game: AnyGame) -> str:
    return type(game).__module__.rpartition(".")[0]


def has_part(game: AnyGame, module: str) -> bool:
    """Whether a game's folder has an optional module. It is not loaded."""
    return find_spec(f"{_folder(game)}.{module}") is not None


def part(game: AnyGame, name: str) -> Any:
    """An optional part of a game, named `module:NAME` within its folder, or None if it has none."""
    return resolve_name(f"{_folder(game)}.{name}") if has_part(game, name.partition(":")[0]) else None
