"""What Voila publishes."""

from __future__ import annotations

from pizzabattle.core.new_game import new_game
from pizzabattle.ui.explorer import Explorer
from pizzabattle.ui.sitting import PERSON


def dashboard() -> Explorer:
    """The explorer as a page of its own, at its first screen."""
    return Explorer(new_game(), page="home", whole_page=True, players=[PERSON, "rule-of-thumb"])
