"""A card that was made up keeps its mark wherever it goes."""

from collections import Counter
from random import Random

import pytest

import pizzabattle as pb
from pizzabattle.analysis.supposing import deal_afresh, with_stand_ins
from pizzabattle.engine.secrets import REAL


def marked(study, seat="all"):
    return study.node.view(study.game, study.viewer(seat))


def unmarked_cards(view):
    piles = {name: cards for name, cards in view.piles().items() if not name.startswith(("order", "baked"))}
    flagged = (each for name, cards in piles.items() for each in zip(cards, view.made_up(name), strict=True))
    return Counter(card for card, made_up in flagged if not made_up)


@pytest.mark.parametrize("players", [2, 4])
@pytest.mark.parametrize("seed", range(4))
def test_the_unmarked_cards_of_a_supposition_are_those_that_were_seen(seed, players):
    study, rng = pb.new_game(seed=seed, players=players, pizzas=4, cards="fierce"), Random(seed)
    seen = Counter([*study.view(0).me.hand, study.state.fridge[0]])
    deal_afresh(study, 0)
    study.play(rng.choice(study.legal_moves(0)))
    while study.to_move and study.node.depth < 70:
        assert unmarked_cards(marked(study)) == seen
        study.play(rng.choice(study.legal_moves()))


def test_a_stand_in_that_defends_is_marked_on_the_fridge_and_in_the_editor():
    study = pb.position(hand="olive", order="napoli", rival_order="diavola", seed=1)
    study.play("attack olive")
    defence = next(move for move in study.legal_moves() if move.verb == "defend")
    study.play(defence)
    flags = [False] * len(defence.cards) + [True]
    for masks in (marked(study, 0).fridge_seen, with_stand_ins(study).fridge_seen):
        assert [bool(by & REAL) for by in masks[: len(flags)]] == flags


def test_a_real_game_has_no_marks():
    study = pb.new_game(seed=1, pizzas=2)
    study.play_out()
    assert marked(study) == study.view("all")


def test_a_sample_for_the_seat_that_waits_keeps_that_seats_cards_real():
    study = pb.new_game(seed=7)
    study.play("advance", "draw 0")
    seen = Counter([*study.view(0).me.hand, study.state.fridge[0]])
    study.suppose(study.sample(0, seed=1), "Suppose")
    assert unmarked_cards(marked(study)) == seen


def test_the_move_list_says_which_moves_play_a_made_up_card(drive):
    study = pb.position(hand="olive", order="napoli", rival_order="diavola", seed=1)
    study.play("attack olive")
    assert "(made up)" not in drive(pb.MoveList(study)).text
    study.play(next(move for move in study.legal_moves() if move.verb == "defend"))
    assert drive(pb.MoveList(study)).text.count("(made up)") == 1
