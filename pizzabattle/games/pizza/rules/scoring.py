"""What a pizza scores, line by line."""

from __future__ import annotations

from msgspec import Struct

from pizzabattle.games.pizza.rules.state import Baked, Cards, Player, State
from pizzabattle.i18n.text import Term


class ScoreLine(Struct, frozen=True):
    rule: str
    points: int
    cards: tuple[Term, ...] = ()


def score_lines(state: State, pizza: Player | Baked) -> list[ScoreLine]:
    """The lines that count for a player's pizza as it stands, or for a baked one."""
    if pizza.order is None:
        return []
    cards, listed = state.cards, state.cards.pizzas[pizza.order].ingredients
    kinds = [cards.by_id[card].ingredient for card in pizza.toppings]
    there = tuple(kind for kind in listed if kind in kinds)
    missing = tuple(kind for kind in listed if kind not in kinds)
    lines = [
        ScoreLine("score-listed", len(there), there),
        ScoreLine("score-missing", -len(missing), missing),
        ScoreLine("score-hostile", -2 * len(pizza.hostile), tuple(cards.terms(pizza.hostile))),
    ]
    if not missing and not pizza.hostile:
        further = _further_copies(state, pizza.toppings)
        lines.append(ScoreLine("score-abundance", 2 * len(further), further))
        lines.append(ScoreLine("score-double", sum(line.points for line in lines)))
    return [line for line in lines if line.points]


def _further_copies(state: State, toppings: Cards) -> tuple[Term, ...]:
    kinds = [state.cards.by_id[card].ingredient for card in toppings if not state.cards.by_id[card].staple]
    further = [kind for at, kind in enumerate(kinds) if kind in kinds[:at]]
    return tuple(further if state.rules.abundance == "per-card" else dict.fromkeys(further))


def points(state: State, pizza: Player | Baked) -> int:
    return sum(line.points for line in score_lines(state, pizza))
