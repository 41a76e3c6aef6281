"""Games between rule-of-thumb players in the compiled replica, and any of them move by move."""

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
        seats, pairs = len(like.players), len(like.pairs)
        hands = (
            Player((UNKNOWN,) * HAND_LIMIT, (1 << seat,) * HAND_LIMIT, None, None) for seat in range(seats)
        )
        duels = (Pair((UNKNOWN,) * self.pizzas, each.turn) for each in like.pairs)
        undealt = View(
            *(box, like.rules, tuple(hands), tuple(duels)),
            *((UNKNOWN,) * len(like.fridge), like.fridge_seen),
            seat=0,
            unseen=tuple(sorted(box.deck())),
            unseen_orders=(tuple(self.orders),) * pairs,
        )
        self.encodings = [Encoding(undealt, pair) for pair in range(pairs)]
        self.fits = self.encodings[0].fits

    def play(self, seed: int, numbers: range) -> tuple[NDArray[np.int64], NDArray[np.int64]]:
        """The `seats` and `pizzas` of `replica.recording`."""
        return self._run(seed, numbers)[1:]

    def _run(self, seed: int, numbers: range) -> tuple[NDArray[Any], NDArray[np.int64], NDArray[np.int64]]:
        pairs = len(self.encodings)
        tables = np.empty(3 * pairs, k.TABLE)
        tables[:] = [each.table()[0] for each in self.encodings for _ in range(3)]
        tables["fresh"] = True
        seats = np.zeros((len(numbers), 2 * pairs, 3), np.int64)
        pizzas = np.zeros((len(numbers), self.pizzas * pairs, 6), np.int64)
        RECORDING.load().record(tables, Random(f"games {seed}").getrandbits(63), numbers.start, seats, pizzas)
        return tables, seats, pizzas

    def trace(self, seed: int, number: int) -> tuple[State, list[Move]]:
        dealt = self._run(seed, range(number, number + 1))[0][1::3].copy()
        start, moves, replica = self._start(dealt), [], RECORDING.load()
        while (dealt["step"] != k.OVER).any():
            pair = replica.next_pair(dealt)
            replica.step(dealt, pair, np.empty(0, np.int64), 0)
            moves.append(self._move(dealt[pair], pair))
        return start, moves

    def _cards(self, numbers: NDArray[Any]) -> list[str]:
        ids = list(self.encodings[0].cards)
        return [str(ids[number]) for number in numbers]

    def _start(self, tables: NDArray[Any]) -> State:
        players = [
            PlayerSetup(self._cards(hand >> 2), self.orders[order], int(station))
            for t in tables
            for hand, order, station in zip(t["hand"], t["order"], t["station"], strict=True)
        ]
        pairs = [
            PairSetup(
                [self.orders[order] for order in t["orders"][2 : self.pizzas]], 2 * pair + int(t["turn"])
            )
            for pair, t in enumerate(tables)
        ]
        fridge = self._cards(tables[0]["fridge"][: tables[0]["n_fridge"]] >> 2)
        return to_state(Setup(players, fridge, pairs), self.like.cards, self.like.rules)

    def _move(self, t: k.Table, pair: int) -> Move:
        head = [t[name] for name in ("verb", "number", "n_foes", "n_picked")]
        return self.encodings[pair].moves([*map(int, head), *t["picked"][: t["n_picked"]].tolist()])[0]
