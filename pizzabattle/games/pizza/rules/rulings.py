"""A position under other rulings."""

from __future__ import annotations

from collections.abc import Mapping

from msgspec.structs import replace

from pizzabattle.games.pizza.rules.scoring import points
from pizzabattle.games.pizza.rules.state import Player, Rulings, State


def under_rulings(state: State, rules: Mapping[str, str]) -> State:
    """With the baked pizzas counted again."""
    other = replace(state, rules=Rulings(**rules))

    def recount(player: Player) -> Player:
        changes = [points(other, pizza) - points(state, pizza) for pizza in player.baked]
        baked = (replace(p, points=p.points + by) for p, by in zip(player.baked, changes, strict=True))
        return replace(player, baked=tuple(baked), score=player.score + sum(changes))

    return replace(other, players=tuple(map(recount, state.players)))


def pending(state: State) -> list[int]:
    return [points(state, player) if player.station else 0 for player in state.players]
