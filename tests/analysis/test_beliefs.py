"""What the unseen cards probably are."""

from collections import Counter
from math import log
from random import Random

import pytest
from msgspec.structs import replace

import pizzabattle as pb
from pizzabattle.analysis.beliefs import beliefs_at, told, witnessed
from pizzabattle.engine.errors import MoveError
from pizzabattle.engine.secrets import ALL_CARDS, ONLOOKER, UNKNOWN
from pizzabattle.engine.story import Cast
from pizzabattle.engine.tree import Node
from pizzabattle.games.pizza.ai.beliefs.chances import NAMED
from pizzabattle.games.pizza.ai.beliefs.tells import FACTORS
from pizzabattle.games.pizza.ai.odds import holds
from pizzabattle.i18n.text import LANGUAGES, catalogue, phrase
from pizzabattle.spec.extras import Clue

FRIDGE = ["pomodoro", "funghi", "wurstel", "pomodoro", "zucchine", "peperoni", "pomodoro", "cotto"]


def played(seed, level="beginner", **options):
    study = pb.new_game(seed=seed, **options)
    while study.to_move and study.node.depth < 70:
        study.play_computer(level)
    return study


def test_who_lacks_tomato_and_lays_none_probably_has_none(position):
    study = position("advance", "draw 0", pair={"turn": 1}, fridge=FRIDGE)
    frame = pb.beliefs(study)
    tomato = frame.loc["hand 1", "pomodoro"]
    assert tomato.counted == pytest.approx(1 - 56 / 120)
    assert 0.05 < tomato.inferred < 0.6 * tomato.counted  # They may have overlooked it.
    assert tomato.number == 1
    assert tomato.why == "Red needed tomato at move 1, and moved the pizza on without laying any."
    assert frame.inferred["fridge 3", "pomodoro"] > frame.counted["fridge 3", "pomodoro"]
    assert pb.beliefs(study, language="it").why["hand 1", "pomodoro"].startswith("Alla mossa 1 Rosso ha")


def test_a_card_drawn_since_is_not_ruled_out(position):
    before, after = (
        pb.beliefs(position("advance", draw, pair={"turn": 1}, fridge=FRIDGE)).loc["hand 1", "pomodoro"]
        for draw in ("draw 0", "draw 2")
    )
    assert before.inferred + 0.2 < after.inferred < after.counted and "drawn since" in after.why


def test_a_search_tells_of_the_cards_that_it_passed_over(position):
    moves = "search top olive", "dig cotto", "take 5"
    frame = pb.beliefs(position(*moves, pair={"turn": 1}, fridge=FRIDGE), 0)
    passed, unvisited = (frame.loc[f"fridge {place}", "pomodoro"] for place in (4, 9))
    assert passed.inferred < passed.counted < unvisited.inferred
    assert frame.loc["hand 1", "pomodoro"].number == 3


def test_with_no_moves_or_on_a_fresh_deal_nothing_is_inferred(position):
    study = position("advance", "draw 0", pair={"turn": 1}, fridge=FRIDGE)
    study.suppose(study.game.deal(study.game.view(study.state, 0), Random(0)), "Afresh")
    for frame in (pb.beliefs(study), pb.beliefs(pb.new_game(seed=1))):
        assert frame.inferred.tolist() == pytest.approx(frame.counted.tolist()) and frame.why.isna().all()


def twin_of(study, rng):
    """The same moves from a start with some cards swapped, if seat 0 could not tell the two games apart."""
    game, (start, *line) = study.game, study.node.path()
    rival = start.state.players[1]
    cards = [*rival.hand, *start.state.fridge]
    here, there = rng.sample(range(len(cards)), 2)
    cards[here], cards[there] = cards[there], cards[here]
    players = start.state.players[0], replace(rival, hand=tuple(cards[: len(rival.hand)]))
    node = Node(replace(start.state, players=players, fridge=tuple(cards[len(rival.hand) :])))
    try:
        for each in line:
            node = node.grow(game, each.move)
    except MoveError:
        return None
    return node if witnessed(game, node, 0) == witnessed(game, study.node, 0) else None


def test_twin_games_give_the_same_beliefs():
    other_hands = 0
    for seed in range(4):
        study, rng = played(seed), Random(seed)
        study.go_to(18)
        ours = beliefs_at(study.spec, study.node, 0)
        for twin in filter(None, (twin_of(study, rng) for _ in range(60))):
            assert beliefs_at(study.spec, twin, 0) == ours
            other_hands += sorted(twin.state.players[1].hand) != sorted(study.state.players[1].hand)
    assert other_hands > 5


@pytest.mark.parametrize("options", [{}, {"players": 4, "cards": "fierce"}])
def test_the_chances_are_those_of_the_unseen_cards(options):
    study = played(3, **options)
    for node in study.node.path()[::7]:
        for viewer in (0, 1, ONLOOKER):
            view, expected = study.game.view(node.state, viewer), Counter()
            found = beliefs_at(study.spec, node, viewer)
            for belief in found.values():
                assert all(
                    0 < c.inferred <= 1 and (c.inferred == 1) == (c.counted == 1) for c in belief.chances
                )
                if belief.holder is None:
                    assert sum(c.inferred for c in belief.chances) == pytest.approx(1)
                    expected.update({c.card: c.inferred * len(belief.places) for c in belief.chances})
                elif belief.holder == viewer ^ 1:
                    assert all(c.counted == pytest.approx(holds(view, (c.card,))) for c in belief.chances)
            assert sum(expected.values()) == pytest.approx(view.fridge.count(UNKNOWN))
            assert all(copies < view.unseen.count(card) + 1e-4 for card, copies in expected.items())
    assert beliefs_at(study.spec, study.node, ALL_CARDS) == {}


def test_it_foresees_a_hand_better_than_counting():
    gain = 0
    for seed in range(6):
        study = played(seed, "rule-of-thumb")
        for node in study.node.path()[::5]:
            hand, belief = node.state.players[1].hand, beliefs_at(study.spec, node, 0).get("hand 1")
            for card, counted, inferred, _ in belief.chances if belief else ():
                gain += log(inferred / counted if card in hand else (1 - inferred) / (1 - counted))
    assert gain > 3


def test_stand_ins_are_unseen_even_with_all_cards():
    study = pb.position(hand="pomodoro olive", order="napoli")
    study.play_computer("rule-of-thumb")
    assert pb.beliefs(study, "all").counted["hand 1"].between(0, 1, "neither").all()


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_tell_has_words_for_each_way_that_it_can_point(language):
    cast = Cast(pb.new_game().cast.names)
    for name, factors in FACTORS.items():
        ways = {factor > 1 for factor in factors if abs(log(factor)) > NAMED}
        clues = (Clue(17, 1, phrase(f"pizza-tell-{name}", card="X", more=more), False) for more in ways)
        words = {told(clue, cast, catalogue(language)) for clue in clues}
        assert len(words) == len(ways) > 0 and all("17" in each and "X" in each for each in words)


def test_glastonbury_has_no_hand():
    with pytest.raises(pb.GameError, match="In Glastonbury nobody holds a hand"):
        pb.beliefs(pb.new_game("glastonbury"))


def test_a_typed_in_game_is_read_from_the_recorders_seat_alone(typed_in):
    study = typed_in()
    pb.Transcript(study).add("advance", "draw 0", "add salami", "advance", "draw 1")
    assert pb.beliefs(study, 0).why["hand 1", "pomodoro"].startswith("Red needed tomato at move 4")
    with pytest.raises(pb.GameError):
        pb.beliefs(study, 1)
