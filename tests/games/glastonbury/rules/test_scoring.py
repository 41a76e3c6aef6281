from random import Random

import pytest

from pizzabattle.games.glastonbury.rules.cards import card_set
from pizzabattle.games.glastonbury.rules.scoring import by_rule, points, set_points, sets
from pizzabattle.games.glastonbury.rules.state import Wizard

CARDS = card_set()


@pytest.mark.parametrize(
    ("cauldron", "recipes", "score"),
    [
        ("", "", 0),
        ("bat4", "", -4),
        ("ember4", "", -8),
        ("bat3 bat4", "", 0),
        ("bat1 bat3 bat4", "", 8),
        ("bat1 bat2 bat3 bat4", "", 15),
        ("ember1 ember2 ember3 ember4", "", 25),
        ("powder", "", 0),
        ("bat4 powder powder", "", 4),
        ("bat3 bat4 powder powder", "", 12),
        ("bat1 bat2 bat3 bat4 powder", "", 15),
        ("ember4 bat3 bat4 powder", "", 0),
        ("cobweb1 cobweb2 toad1 toad2", "fog luck", 6),
        ("cobweb1 cobweb2 toad4 powder", "fog", 0),
        ("cobweb1 cobweb2 toad1 toad2 snail1 root1", "fog silence", 8),
    ],
)
def test_what_red_scores(cauldron, recipes, score):
    wizard = Wizard("red", 0, tuple(cauldron.split()), (), tuple(recipes.split()))
    assert points(CARDS, wizard) == sum(line.points for line in by_rule(CARDS, wizard)) == score


@pytest.mark.parametrize("seed", range(20))
def test_no_other_placing_of_two_powders_scores_more(seed):
    held = Random(seed).sample(CARDS.deck()[:24], 11)
    plain = sets(CARDS, Wizard("red", 0, tuple(held)))

    def total(*joined):
        sizes = [len(each.cards) + joined.count(each) for each in plain]
        sums = [sum(card.steps for card in each.cards) for each in plain]
        return sum(map(set_points, sizes, sums, (each.own for each in plain))) if max(sizes) <= 4 else -99

    best = max(total(one, other) for one in (None, *plain) for other in (None, *plain))
    assert points(CARDS, Wizard("red", 0, (*held, "powder", "powder"))) == best
