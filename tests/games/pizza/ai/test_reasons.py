import pytest

from pizzabattle.games.pizza.ai.reasons import Facts, reason

LEVEL = Facts(*[0.5] * len(Facts._fields))


@pytest.mark.parametrize(
    ("changes", "best", "told"),
    [
        (
            {"finishes": 0.81},
            True,
            "Finishes the Napoli this turn in 81% of deals, against 50% for the next best.",
        ),
        (
            {"perfect": 0.2},
            False,
            "The Napoli comes out perfect in 20% of deals, against 50% for the best move.",
        ),
        ({"points": -1}, False, "The Napoli scores −1.0 on average"),
        ({"rival_perfect": 0.1, "hand": 5}, True, "The rival’s Margherita comes out perfect in 10% of deals"),
        ({"rival_points": 3}, False, "Lets the rival’s Margherita score 3.0"),
        ({"hand": 3, "later": 9}, True, "Ends this turn with 3.0 cards in hand"),
        ({"later": 9, "finishes": 0}, True, "The pizzas after the Napoli score 9.0"),
        ({"rival_later": 9}, False, "The rival’s pizzas after the Margherita score 9.0"),
        ({"perfect": 0.9}, False, "None"),
        ({"perfect": 0.51}, True, "None"),
    ],
)
def test_the_reason_is_the_nearest_fact_that_points_the_way_of_the_ranking(position, changes, best, told):
    assert str(reason(position().view(), 0, (), LEVEL._replace(**changes), LEVEL, best)).startswith(told)
