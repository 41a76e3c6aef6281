"""A line of moves as text, to take from one table to another."""

from __future__ import annotations

from collections.abc import Iterable
from contextlib import suppress

from pizzabattle.core.errors import GameError
from pizzabattle.core.study import Study
from pizzabattle.core.tree import Node


def moves_since(study: Study, start: Node) -> tuple[str, ...]:
    """The choices from `start` to what is on the table."""
    line = [node for node in study.node.ancestry() if node.depth > start.depth and node.move is not None]
    return tuple(str(study.game.choice(node.move)) for node in line[::-1])


def play_while_legal(study: Study, moves: Iterable[str]) -> None:
    """A line from a table whose unseen cards lay otherwise may break off on this one."""
    with suppress(GameError):
        study.play(*moves)
