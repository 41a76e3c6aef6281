"""A line of moves as text, to take from one table to another."""

from __future__ import annotations

from collections.abc import Iterable
from contextlib import suppress

from pizzabattle.engine.errors import GameError
from pizzabattle.engine.tree import Node
from pizzabattle.study.study import Study


def moves_since(study: Study, start: Node) -> tuple[str, ...]:
    """The choices from `start` to what is on the table."""
    line = [node.move for node in study.node.ancestry() if node.depth > start.depth and node.move]
    return tuple(str(study.game.choice(move)) for move in line[::-1])


def play_while_legal(study: Study, moves: Iterable[str]) -> None:
    """A line from a table whose unseen cards lay otherwise may break off on this one."""
    with suppress(GameError):
        study.play(*moves)
