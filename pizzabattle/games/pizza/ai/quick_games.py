"""Two-player games between rule-of-thumb players in the compiled replica, and any of them move by move."""

from __future__ import annotations

from random import Random
from typing import Any

import numpy as np
from numpy.typing import NDArray

from pizzabattle.engine.secrets import UNKNOWN
from pizzabattle.games.pizza.ai.replica import RECORDING
from pizzabattle.games.pizza.ai.replica import layout as k
from pizzabattle.games.pizza.ai.replica.encoding import Encoding
from pizzabattle.games.pizza.rules.moves import Move
from pizzabattle.games.pizza.rules.setup import PairSetup, PlayerSetup, Setup, to_state
from pizzabattle.games.pizza.rules.state import HAND_LIMIT, Pair, Player, State
from pizzabattle.games.pizza.rules.views import View


class QuickGames:
    def __init__(self, like: State, chosen: bool) -> None:
        """Games set up as `like` is. Unless its pizzas were `chosen`, each game picks its own."""
        self.like, box, pair = like, like.cards, like.pairs[0]
        played = [*pair.orders, *(player.order for player in like.players[:2] if player.order)]
        self.pizzas, self.orders = len(played), sorted(map(str, played if chosen else box.pizzas))
        hands = (Player((UNKNOWN,) * HAND_LIMIT, (1 << seat,) * HAND_LIMIT, None, None) for seat in range(2))
        undealt = View(
            *(box, like.rules, tuple(hands), (Pair((UNKNOWN,) * self.pizzas, pair.turn),)),
            *((UNKNOWN,) * len(like.fridge), like.fridge_seen),
            seat=0,
            unseen=tuple(sorted(box.deck())),
            unseen_orders=(tuple(self.orders),),
        )
        self.encoding = Encoding(undealt)
        self.fits = self.encoding.fits

    def play(self, seed: int, numbers: range) -> tuple[NDArray[np.int64], NDArray[np.int64]]:
        """The `seats` and `pizzas` of `replica.recording`."""
        return self._run(seed, numbers)[1:]

    def _run(self, seed: int, numbers: range) -> tuple[NDArray[Any], NDArray[np.int64], NDArray[np.int64]]:
        tables = np.repeat(self.encoding.table(), 3)
        tables["fresh"] = True
        seats = np.zeros((len(numbers), 2, 3), np.int64)
        pizzas = np.zeros((len(numbers), self.pizzas, 6), np.int64)
        RECORDING.load().record(tables, Random(f"games {seed}").getrandbits(63), numbers.start, seats, pizzas)
        return tables, seats, pizzas

    def trace(self, seed: int, number: int) -> tuple[State, list[Move]]:
        dealt = self._run(seed, range(number, number + 1))[0][1:2]
        start, moves = self._start(dealt[0]), []
        while dealt[0]["step"] != k.OVER:
            RECORDING.load().step(dealt, 0, np.empty(0, np.int64), 0)
            moves.append(self._move(dealt[0]))
        return start, moves

    def _cards(self, numbers: NDArray[Any]) -> list[str]:
        ids = list(self.encoding.cards)
        return [str(ids[number]) for number in numbers]

    def _start(self, t: k.Table) -> State:
        players = [
            PlayerSetup(self._cards(hand >> 2), self.orders[order], int(station))
            for hand, order, station in zip(t["hand"], t["order"], t["station"], strict=True)
        ]
        pair = PairSetup([self.orders[order] for order in t["orders"][2 : self.pizzas]], int(t["turn"]))
        fridge = self._cards(t["fridge"][: t["n_fridge"]] >> 2)
        return to_state(Setup(players, fridge, [pair]), self.like.cards, self.like.rules)

    def _move(self, t: k.Table) -> Move:
        head = [t[name] for name in ("verb", "number", "n_foes", "n_picked")]
        return self.encoding.moves([*map(int, head), *t["picked"][: t["n_picked"]].tolist()])[0]
