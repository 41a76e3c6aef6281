"""Why a candidate is good or bad, in facts that its playouts measured."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from pizzabattle.ai.advice import tenths
from pizzabattle.games.pizza.rules.moves import Move
from pizzabattle.games.pizza.rules.state import Baked, State
from pizzabattle.games.pizza.rules.views import View
from pizzabattle.i18n.text import Phrase, Term, phrase


class Facts(NamedTuple):
    """Of one playout, or their means. They are about the next pizza that each of the pair bakes."""

    finishes: float
    """The mover's goes into the oven complete in this turn."""
    lands: float
    """The rival's gains a hostile in this turn."""
    hand: float
    """The mover's cards when this turn is over."""
    perfect: float
    points: float
    later: float
    """The points of the pizzas after it."""
    rival_perfect: float
    rival_points: float
    rival_later: float


# A difference this large in a fact is worth a sentence, and the sign says which way is good for the mover.
# What is near at hand explains more, so it comes first.
_NOTABLE: tuple[dict[str, float], ...] = (
    {"finishes": 0.08, "perfect": 0.03, "points": 0.4, "rival_perfect": -0.03, "rival_points": -0.4},
    {"hand": 0.5},
    {"later": 0.2, "rival_later": -0.2},
)
_SHARES = ("finishes", "perfect", "rival_perfect")


def measure(view: View, seat: int, turn_over: State, game_over: State) -> Facts:
    def baked(state: State, seat: int) -> Baked | None:
        return next(iter(state.players[seat].baked[len(view.players[seat].baked) :]), None)

    def complete(pizza: Baked) -> bool:
        there = {view.cards[card].ingredient for card in pizza.toppings}
        return there.issuperset(view.cards.pizzas[pizza.order].ingredients)

    def result(seat: int) -> tuple[bool, int, int]:
        if not (pizza := baked(game_over, seat)):
            return False, 0, 0
        gained = game_over.players[seat].score - view.players[seat].score
        return complete(pizza) and not pizza.hostile, pizza.points, gained - pizza.points

    now = baked(turn_over, seat)
    return Facts(
        bool(now and complete(now)),
        len(turn_over.players[seat ^ 1].hostile) > len(view.players[seat ^ 1].hostile),
        len(turn_over.players[seat].hand),
        *result(seat),
        *result(seat ^ 1),
    )


def reason(
    view: View, seat: int, line: Sequence[Move], facts: Sequence[float], other: Sequence[float], best: bool
) -> Phrase | None:
    ours, theirs = Facts(*facts)._asdict(), Facts(*other)._asdict()
    if line and line[-1].verb == "attack":
        chance, points = round(100 * ours["lands"]), tenths(ours["rival_points"])
        return phrase("pizza-reason-lands", chance=chance, pizza=_next_pizza(view, seat ^ 1), points=points)
    for units in _NOTABLE:
        # Only a fact that points the way of the ranking explains it.
        weights = {
            name: (ours[name] - theirs[name]) / (unit if best else -unit) for name, unit in units.items()
        }
        weight, name = max((weight, name) for name, weight in weights.items())
        if weight >= 1 and (pizza := _next_pizza(view, seat ^ name.startswith("rival"))):
            these, those = (
                round(100 * f[name]) if name in _SHARES else tenths(f[name]) for f in (ours, theirs)
            )
            return phrase(
                f"pizza-reason-{name.replace('_', '-')}", pizza=pizza, ours=these, other=those, best=best
            )
    return None


def _next_pizza(view: View, seat: int) -> Term | None:
    player, orders = view.players[seat], view.pairs[seat // 2].orders
    order = next(iter(orders), None) if player.station == 0 else player.order
    return view.cards.pizzas[order].id if order else None
