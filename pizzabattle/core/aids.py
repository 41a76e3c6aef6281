"""A game that tests the memory hides what its players once saw, unless an aid is on. Internal.

Such a game has a module `aids`, with `AIDS` and `withholds(view, aids)`.
"""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from pizzabattle.core.game import AnyGame
from pizzabattle.core.registry import part
from pizzabattle.core.scene import Scene
from pizzabattle.core.text import Phrase


def offered(game: AnyGame) -> Mapping[str, Phrase]:
    """The game's aids, with their names."""
    return part(game, "aids:AIDS") or {}


def withholding(scene: Scene[Any]) -> bool:
    """Whether a page must keep from recalling earlier moves' cards, or reasoning aloud from them."""
    withholds = part(scene.game, "aids:withholds")
    return bool(withholds and withholds(scene.view, scene.aids))
