"""Why a candidate is good or bad, in facts that its playouts measured."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from pizzabattle.core.advice import tenths
from pizzabattle.core.text import Phrase, Term, phrase
from pizzabattle.games.pizza.moves import Move
from pizzabattle.games.pizza.state import Baked, State
from pizzabattle.games.pizza.views import View


class Facts(NamedTuple):
    """Of one playout, or their means. They are about the next pizza that each of the pair bakes."""

    finishes: float
    """The mover's goes into the oven complete in this turn."""
    lands: float
    """The rival's gains a hostile in this turn."""
    perfect: float
    points: float
    rival_perfect: float
    rival_points: float


# A difference this large in a fact is worth a sentence. The sign says which way is good for the mover.
_TELLING = {"finishes": 0.08, "perfect": 0.03, "points": 0.4, "rival_perfect": -0.03, "rival_points": -0.4}


def measure(view: View, seat: int, turn_over: State, game_over: State) -> Facts:
    def baked(state: State, seat: int) -> Baked | None:
        return next(iter(state.players[seat].baked[len(view.players[seat].baked) :]), None)

    def complete(pizza: Baked) -> bool:
        there = {view.cards[card].ingredient for card in pizza.toppings}
        return there.issuperset(view.cards.pizzas[pizza.order].ingredients)

    def result(pizza: Baked | None) -> tuple[bool, int]:
        return (complete(pizza) and not pizza.hostile, pizza.points) if pizza else (False, 0)

    now = baked(turn_over, seat)
    return Facts(
        bool(now and complete(now)),
        len(turn_over.players[seat ^ 1].hostile) > len(view.players[seat ^ 1].hostile),
        *result(baked(game_over, seat)),
        *result(baked(game_over, seat ^ 1)),
    )


def reason(
    view: View, seat: int, line: Sequence[Move], facts: Sequence[float], other: Sequence[float], best: bool
) -> Phrase | None:
    ours, theirs = Facts(*facts)._asdict(), Facts(*other)._asdict()
    pizzas = {name: _next_pizza(view, seat ^ name.startswith("rival")) for name in _TELLING}
    if line and line[-1].verb == "attack":
        chance, points = round(100 * ours["lands"]), tenths(ours["rival_points"])
        return phrase("pizza-reason-lands", chance=chance, pizza=pizzas["rival_points"], points=points)
    # Only a fact that points the way of the ranking explains it.
    way = 1 if best else -1
    weights = {
        name: way * (ours[name] - theirs[name]) / unit for name, unit in _TELLING.items() if pizzas[name]
    }
    name = max(weights, key=lambda name: weights[name], default=None)
    if name is None or weights[name] < 1:
        return None
    these, those = (tenths(f[name]) if "points" in name else round(100 * f[name]) for f in (ours, theirs))
    return phrase(
        f"pizza-reason-{name.replace('_', '-')}", pizza=pizzas[name], ours=these, other=those, best=best
    )


def _next_pizza(view: View, seat: int) -> Term | None:
    player, orders = view.players[seat], view.pairs[seat // 2].orders
    order = next(iter(orders), None) if player.station == 0 else player.order
    return view.cards.pizzas[order].id if order else None
