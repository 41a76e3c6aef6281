"""Whose decisions cannot be judged in a typed-in game, because its notes lack their cards."""

from __future__ import annotations

from random import Random

from pizzabattle.engine.errors import GameError
from pizzabattle.engine.game import AnyGame
from pizzabattle.engine.secrets import RECORDER
from pizzabattle.engine.tree import Node
from pizzabattle.i18n.text import phrase


def in_the_dark(game: AnyGame, node: Node, seat: int) -> bool:
    """Whether, in a game that was typed in, a seat has seen cards that the notes do not have."""
    return node.noted is not None and bool(
        game.assumptions(game.vary(game.view(node.state, seat), Random(0)))
    )


def check_known(game: AnyGame, node: Node, seat: int) -> None:
    """Another's stand-ins are picked to fit their later moves, so no advice may rest on them."""
    if seat != RECORDER and in_the_dark(game, node, seat):
        raise GameError(phrase("record-unknown-hand"))
