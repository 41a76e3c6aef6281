"""The computer's levels, as a page offers them."""

from __future__ import annotations

from random import Random
from threading import Event

from pizzabattle.analysis.best_moves import FEWEST_DEALS, chances, final
from pizzabattle.core.game import AnyGame, Player


def levels(game: AnyGame) -> dict[str, Player]:
    """From the weakest to the strongest. The message `level-NAME` names each."""
    return dict(game.computers)


def warm_up(game: AnyGame, stop: Event | None = None) -> None:
    """Load any playout kernel at low priority, so that the strong player's first move need not wait."""
    final(chances(game, game.new_state(Random(0)), 0, deals=FEWEST_DEALS, stop=stop))
