"""PizzaBattle in the rulings lab: what a simulation counts."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from numbers import Integral
from random import Random
from typing import Any

import numpy as np
from numpy.typing import NDArray

from pizzabattle.games.pizza.ai.quick_games import QuickGames
from pizzabattle.games.pizza.rules.dealing import new_state
from pizzabattle.games.pizza.rules.moves import Move
from pizzabattle.games.pizza.rules.state import State
from pizzabattle.spec.lab import COMMON_MEASURES, Columns, Finished, Records, challengers_ratios, winners

Counts = NDArray[np.int64]


class Lab:
    measures: Mapping[str, bool] = {
        **COMMON_MEASURES,
        "points_per_pizza": False,
        "perfect": True,
        "attacks": False,
        "attacks_land": True,
    }

    def __init__(self, **options: Any) -> None:
        like = new_state(Random(0), **options)
        # The cards are read once, so that workers need no file.
        self.options: dict[str, Any] = options | {"cards": like.cards}
        self.seats, self.first = len(like.players), like.pairs[0].turn
        self.orders = sorted(map(str, like.cards.pizzas))
        self.quick = QuickGames(like, chosen=not isinstance(options.get("pizzas") or 0, Integral))
        self.can_compile = self.quick.fits

    def deal(self, rng: Random) -> State:
        return new_state(rng, **self.options)

    def trace(self, seed: int, number: int) -> tuple[State, Sequence[Move]]:
        return self.quick.trace(seed, number)

    def compiled(self, seed: int, numbers: range) -> Records:
        return self._records(numbers, *self.quick.play(seed, numbers), self.quick.orders)

    def record(self, numbers: range, played: Sequence[Finished]) -> Records:
        seats, pizzas = zip(*map(self._count, played), strict=True)
        return self._records(numbers, np.array(seats), np.array(pizzas), self.orders)

    def _count(self, game: Finished) -> tuple[list[list[int]], list[tuple[int, ...]]]:
        """What `replica.recording` counts, from the engine's events."""
        seats, pizzas = [[0, 0, 0] for _ in range(self.seats)], []
        sheets, cards = [iter(player.baked) for player in game.end.players], game.end.cards
        for event in game.events:
            seat = event.seat
            seats[seat][0] += event.kind in ("advanced", "baked")
            seats[seat][1] += event.kind == "attacked"
            seats[seat ^ 1][2] += event.kind == "conceded"
            if event.kind == "baked":
                pizza = next(sheets[seat])
                missing = {*cards.pizzas[pizza.order].ingredients} - {
                    cards[c].ingredient for c in pizza.toppings
                }
                sizes = map(len, (pizza.toppings, missing, pizza.hostile))
                pizzas.append((seat, self.orders.index(pizza.order), pizza.points, *sizes))
        return seats, pizzas

    def _records(self, numbers: range, seats: Counts, pizzas: Counts, orders: Sequence[str]) -> Records:
        owner, order, scored, toppings, missing, hostiles = pizzas.transpose(2, 0, 1)
        perfect, game = (missing == 0) & (hostiles == 0), np.arange(numbers.start, numbers.stop)
        own = owner[:, :, None] == np.arange(self.seats)
        by_seat = {
            "score": (own * scored[:, :, None]).sum(axis=1),
            "pizzas": own.sum(axis=1),
            "perfect": (own & perfect[:, :, None]).sum(axis=1),
            "attacks": seats[:, :, 1],
            "landed": seats[:, :, 2],
        }
        games = {
            "game": game,
            "winner": winners(by_seat["score"]),
            "turns": seats[:, :, 0].sum(axis=1),
            **{
                f"{name}_{seat}": each[:, seat]
                for name, each in by_seat.items()
                for seat in range(self.seats)
            },
        }
        items = {
            "game": game.repeat(pizzas.shape[1]),
            "seat": owner,
            "pizza": np.array(orders, object)[order],
            "points": scored,
            "perfect": perfect,
            "toppings": toppings,
            "missing": missing,
            "hostiles": hostiles,
        }
        return Records(games, {name: column.ravel() for name, column in items.items()})

    def ratios(self, games: Columns, challenger: NDArray[Any] | None) -> Mapping[str, tuple[Any, Any]]:
        def total(name: str) -> Any:
            return sum(games[f"{name}_{seat}"] for seat in range(self.seats))

        # With four players a game is two duels, and each has a player who starts.
        starters = range(self.first, self.seats, 2)
        leads, duels = (
            np.array([games[f"score_{s}"] - games[f"score_{s ^ 1}"] for s in starters]),
            len(starters),
        )
        return challengers_ratios(games, challenger) | {
            "first_wins": (((np.sign(leads) + 1) / 2).sum(axis=0), duels),
            "first_lead": (leads.sum(axis=0), duels),
            "ties": ((leads == 0).sum(axis=0), duels),
            "turns": (games["turns"], duels),
            "points_per_pizza": (total("score"), total("pizzas")),
            "perfect": (total("perfect"), total("pizzas")),
            "attacks": (total("attacks"), duels),
            "attacks_land": (total("landed"), total("attacks")),
        }
