"""PizzaBattle's learned evaluation."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any, cast

from numpy.typing import NDArray

from pizzabattle.ai.evaluation.evaluation import BANDS, Evaluation
from pizzabattle.ai.evaluation.search import ASKED, Thinking
from pizzabattle.engine.secrets import ALL_CARDS
from pizzabattle.games.pizza.ai.replica import ADVISING, thinking
from pizzabattle.games.pizza.ai.replica import layout as k
from pizzabattle.games.pizza.ai.replica.encoding import Encoding, encodings
from pizzabattle.games.pizza.rules.moves import Move
from pizzabattle.games.pizza.rules.state import HAND_LIMIT
from pizzabattle.games.pizza.rules.views import View

OPTIMISM, LEAST_OPTIMISM = (0.65, 0.45, 0.25, 0.15), 0.1
"""By the orders still to come. The seat's plan is the best of many, and the rival in a rollout plans nothing.

That counts for more as the end nears. `benchmarks/calibration.py` fits what is left of each amount.
"""


class Duels:
    """A seat's own duel, and the other pair's if four play."""

    def __init__(self, duels: Sequence[Encoding], seat: int) -> None:
        self.duels, self.view, self.seat = duels, duels[0].view, seat % 2
        me = self.view.players[seat]
        self.longest = 4 + len(me.toppings) + len(me.hostile) + 2 * HAND_LIMIT

    def lay(self, tables: NDArray[Any]) -> None:
        for at, duel in enumerate(self.duels, ASKED):
            duel.fill(tables[at : at + 1])
            if self.view.seat == ALL_CARDS:  # As in the solver, every player is shown the cards.
                for pile in tables["fridge"][at], tables["hand"][at]:
                    pile[pile >> 2 != k.NOTHING] |= k.BOTH

    def verb(self, name: str) -> int:
        return k.VERBS.index(name)

    def script(self, moves: Iterable[Move]) -> list[int]:
        return self.duels[0].script(moves)

    def moves(self, script: Sequence[int]) -> tuple[Move, ...]:
        return self.duels[0].moves(script)


def _encode(view: View, seat: int) -> Duels | None:
    duels = encodings(view, seat)
    return Duels(duels, seat) if duels else None


def _optimism(view: View, deciding: bool) -> float:
    to_come = sum(len(pair.orders) for pair in view.pairs)
    share = 1 / len(view.pairs)  # With four players, a plan decides only one of the two duels.
    if not deciding or to_come >= len(OPTIMISM):
        return share * LEAST_OPTIMISM
    foresight = 0.5 if len(view.unseen) > BANDS[-1] else 1  # Plans are short while most cards are unseen.
    return share * max(foresight * OPTIMISM[to_come], LEAST_OPTIMISM)


EVALUATION: Evaluation[View, Move] = Evaluation(
    ADVISING,
    cast(Thinking, thinking),
    k.TABLE,
    _encode,
    lambda view: len(view.unseen),
    Path(__file__).with_name("weights.npz"),
    turns=2,
    optimism=_optimism,
)
