"""The counted odds against every hand, tried one by one with the engine's own rule."""

from collections import Counter
from itertools import combinations, permutations
from random import Random

import pytest

import pizzabattle as pb
from pizzabattle.games.pizza.ai import odds
from pizzabattle.games.pizza.ai.answers import answers
from pizzabattle.games.pizza.ai.defences import COSTS, costs
from pizzabattle.games.pizza.rules.legality import fight, selections


@pytest.fixture(params=range(12))
def view(request, position):
    """Few unseen cards, and sometimes a known one: the rival has just taken the top of the fridge."""
    rng, cards = Random(request.param), ("classic", "fierce")[request.param % 2]
    kinds = ["pomodoro", "mozzarella", "olive", "funghi", "zucchine", "cotto", "wurstel", "patatine"]
    pool = rng.sample(kinds * 2, 12)
    held = rng.randint(1, 4)
    moves = [f"search top {pool[0]}", "take 1", "advance", "draw 0"] * (request.param % 3 > 0)
    changes = {"rival": {"hand": pool[:held]}, "fridge": pool[held:], "pair": {"turn": int(bool(moves))}}
    return position(*moves, cards=cards, **changes).view()


def hands(view):
    return [odds.known_hand(view) + more for more in combinations(view.unseen, view.rival.hand.count("?"))]


def cheapest(view, hand, attacker):
    legal = [cards for cards in selections(hand) if not fight(view, cards, (attacker,))]
    spare = [len(cards) for cards in legal if not {*cards} & {*view.listed(1)}]
    return COSTS[min(spare) > 1] if spare else "listed" if legal else "none"


def test_costs_and_named_defences(view):
    every = hands(view)
    for attack in answers(view):
        (card,) = attack.cards
        counted, found = Counter(cheapest(view, hand, card) for hand in every), costs(view, card)
        assert {c.name: c.chance for c in found} == {name: n / len(every) for name, n in counted.items()}
        assert odds.can_repel(view, card).good == len(every) - counted["none"]
        assert odds.can_repel(view, card, spare=True).good == counted["one"] + counted["several"]
        for cost in found:
            assert bool(cost.likeliest) == (cost.name != "none")
            if cards := cost.likeliest:
                held = sum(Counter(cards) <= Counter(hand) for hand in every) / len(every)
                assert cheapest(view, cards, card) == cost.name and odds.holds(view, cards) == held > 0


@pytest.mark.parametrize("end", ["top", "bottom"])
def test_a_search(view, end):
    places = [view.fridge[at] for at in view.from_end(end, 3)]
    deals = [(*places, *more) for more in permutations(view.unseen, places.count("?"))]
    found = sum("olive" in deal or "cotto" in deal for deal in deals)
    assert odds.finds(view, end, 3, ["olive", "cotto"]) == pytest.approx(found / len(deals))


def test_a_theft(view):
    every = [card for hand in hands(view) for card in hand]
    assert odds.steals(view, ["olive"]) == pytest.approx(every.count("olive") / len(every))


def test_sixty_kinds_of_card_agree_with_sampling():
    rows = [{"ingredient": f"i{n}", "attack": n + 1, "search": 2, "copies": 4} for n in range(60)]
    rows[0] |= {"attack": 150, "copies": 200}
    pizzas = [{"pizza": f"p{n}", "ingredients": [f"i{n + 40}", f"i{n + 50}"]} for n in range(2)]
    view, rng = pb.new_game(seed=1, cards={"ingredients": rows, "pizzas": pizzas}).view(), Random(1)
    sums = [sum(view.cards[c].attack for c in rng.sample(view.unseen, 5) if c != "i0") for _ in range(4000)]
    chance = odds.can_repel(view, "i0").chance
    assert 0.02 < chance == pytest.approx(sum(total > 150 for total in sums) / len(sums), abs=0.015)
    assert costs(view, "i0")[-1].chance == pytest.approx(1 - chance)


def test_only_a_certainty_reads_as_one():
    chances = 0, 1e-9, 0.004, 0.5, 0.996, 1 - 1e-9, 1
    assert [*map(odds.percent, chances)] == ["0%", "<0.1%", "0.4%", "50%", "99.6%", ">99.9%", "100%"]
