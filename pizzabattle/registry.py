"""The games."""

from __future__ import annotations

from pizzabattle.engine.errors import InvalidSetup, unknown
from pizzabattle.engine.reading import to_id
from pizzabattle.games.glastonbury.spec import GLASTONBURY
from pizzabattle.games.pizza.spec import PIZZABATTLE
from pizzabattle.spec.game_spec import AnySpec

GAMES = [PIZZABATTLE.opaque(), GLASTONBURY.opaque()]
FRONT_DOOR = PIZZABATTLE.id
"""The game that is meant where none is named."""


def games() -> dict[str, AnySpec]:
    return {spec.id: spec for spec in GAMES}


def find_game(name: object) -> AnySpec:
    if (id := to_id(str(name))) not in games():
        raise InvalidSetup(unknown("game", id, games()))
    return games()[id]
