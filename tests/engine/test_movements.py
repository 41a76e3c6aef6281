"""A move's movements are the whole of what it does to the cards, and a viewer gets only their part."""

from random import Random

import pytest

import pizzabattle as pb
from pizzabattle.analysis.supposing import deal_afresh
from pizzabattle.engine.movements import carry
from pizzabattle.engine.secrets import ONLOOKER

GAMES = [
    {"rules": {"unlisted_topping": "allowed", "removal": "pooled", "listed_attack": "allowed"}, "pizzas": 3},
    {"players": 4, "pizzas": 2, "cards": "fierce"},
    {"game": "glastonbury", "players": 3, "recipes": True},
]


def cards(state):
    piles = {name: pile for name, pile in state.piles().items() if not name.startswith("buried")}
    return {(name, at): card for name, pile in piles.items() for at, card in enumerate(pile) if card}


@pytest.mark.parametrize("options", GAMES)
@pytest.mark.parametrize("seed", range(3))
def test_carrying_every_card_along_the_movements_gives_the_next_position(options, seed):
    study, rng = pb.new_game(seed=seed, **options), Random(seed)
    while study.to_move:
        before = cards(study.state)
        study.play(rng.choice(study.legal_moves(study.game.next_seat(study.state, rng))))
        assert carry(before, study.node.movements, study.game.grids) == cards(study.state)


def test_an_onlooker_gets_neither_a_drawn_card_nor_a_place_in_a_hand(position):
    study = position("add pomodoro", "advance", "draw 2")
    laid, _, drew = (node.seen_events(study.game, ONLOOKER)[0].moved for node in study.node.path()[1:])
    assert [(each.card, each.start) for each in laid] == [("pomodoro", ("hand 0", 0))]
    assert [(each.card, each.start, each.end) for each in drew] == [
        ("?", ("fridge", 4), ("hand 0", 3)),
        ("?", ("fridge", 3), ("hand 0", 4)),
    ]
    assert [each.card for each in study.node.seen_events(study.game, 0)[0].moved] == ["peperoni", "zucchine"]


def test_the_frames_take_no_stand_in_for_a_known_card(typed_in):
    study = typed_in(
        pizzas=4,
        notes="search bottom olive = ham ? ?",
    )
    last = pb.fridge_history(study, 0).query("move == 1")
    for frame in (pb.fridge(study, seat=0), last):
        assert frame.card.tail(3).fillna("?").tolist() == ["?", "?", "cotto"]
    assert pb.events(study, 0).facts.iloc[-1]["seen"] == ["cotto"]


def test_the_frames_and_the_sentences_mark_supposed_cards(position):
    study = position()
    deal_afresh(study, 0)
    study.play("search top olive")
    seen = pb.fridge(study, seat=0).dropna()
    event = pb.events(study, 0).iloc[-1]
    assert seen.supposed.sum() == len(event.made_up) > 0 and "made up" in event.sentence
