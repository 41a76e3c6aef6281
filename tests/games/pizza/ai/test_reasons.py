import pytest

from pizzabattle.games.pizza.ai.reasons import reason
from pizzabattle.games.pizza.rules.moves import parse

LAST_CHANCE = {"me": {"station": 1}}
BARE = {"me": {"hand": ["olive", "funghi"]}}


@pytest.mark.parametrize(
    ("changes", "better", "worse", "of_best", "of_worse"),
    [
        (LAST_CHANCE, "add acciughe, advance", "advance", "scores 6, against 1", "scores 1, against 6"),
        (
            {},
            "attack funghi",
            "advance, draw 1",
            "Repelling it would cost",
            "gives up the attack with mushroom",
        ),
        (
            {},
            "advance, draw 1",
            "attack funghi",
            "does not spend mushroom",
            "It spends mushroom on an attack",
        ),
        (
            {},
            "add acciughe, bake",
            "add acciughe, advance",
            "bakes the Napoli now for 6",
            "leaves the Napoli on",
        ),
        ({}, "add acciughe, advance", "add acciughe, bake", "another turn", "It bakes the Napoli for 6"),
        (BARE, "advance, draw 3", "advance, draw 1", "leaves 5 in hand, against 3", "leaves 3 in hand"),
        (
            {"me": {"hostile": ["cotto"]}},
            "remove cotto with olive, advance",
            "advance",
            "The next best leaves ham",
            "It leaves ham on the Napoli as a hostile",
        ),
        (
            BARE | {"fridge": ["acciughe", "cotto"]},
            "search top olive, take 1",
            "advance",
            "in 100% of deals, against 0%",
            "in 0% of deals, against 100%",
        ),
    ],
)
def test_a_reason_is_told_from_either_side(position, changes, better, worse, of_best, of_worse):
    view = position(**changes).view()
    plans = [[parse(move, view.cards, 1) for move in plan.split(", ")] for plan in (better, worse)]
    assert of_best in str(reason(view, 0, *plans, True))
    assert of_worse in str(reason(view, 0, *plans, False))


def test_a_fact_that_speaks_against_the_better_plan_is_no_reason(position):
    view = position(**LAST_CHANCE).view()
    add, advance = (parse(move, view.cards, 1) for move in ("add acciughe", "advance"))
    assert reason(view, 0, [advance], [add, advance], True) is None
