"""Whatever the product writes for a move, typed notes read back."""

from random import Random

import pytest

import pizzabattle as pb
from pizzabattle.i18n.text import LANGUAGES, catalogue

DEAL = {"hand": "tomato mozzarella olive ham anchovy", "fridge_top": "mushroom", "pizzas": 4}
ORDERS = {"order": "napoli", "rival_order": "diavola", "next_order": "margherita"}
GAMES = [
    {"pizzas": 2, "rules": {"removal": "pooled"}},
    {"pizzas": 2, "players": 4, "cards": "fierce"},
    {"game": "glastonbury", "rules": {"ending": "empty-line"}},
]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("options", GAMES)
@pytest.mark.parametrize("seed", range(3))
def test_the_move_list_reads_back(options, language, seed):
    study, t, rng = pb.new_game(seed=seed, **options), catalogue(language), Random(seed)
    study.play_out("beginner")
    aids = frozenset(study.spec.aids.names if study.spec.aids else ())
    lines = []
    for node in study.node.path()[1:]:
        viewer = rng.randrange(len(study.scores))
        label = study.spec.artist.step_label(study.game, node, viewer, t, rng.choice([aids, frozenset()]))
        lines.append("B: " * str(node.move).startswith("B:") + label.text)
    followed = pb.Transcript(study).follow(lines)
    assert followed.fault is None and followed.follower.state == study.state


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        ("add tomato and mozzarella", "add tomato mozzarella"),
        ("Farcisci con pomodoro e mozzarella", "add tomato mozzarella"),
        ("1 - add tomato\n— advance", "add tomato; advance"),
        ("#1 add tomato\n#2 advance", "add tomato; advance"),
        ("add tomato?!", "add tomato"),
        ("Search the top with olive: ham, anchovy", "search top olive = ham anchovy"),
        ("attack olive; concede; steal (ham)", "attack olive; concede; steal ham"),
        (
            "add tomato anchovy; advance; draw 2 cards = olive and ham",
            "add tomato anchovy; advance; draw 2 = olive ham",
        ),
        ("add tomato; Advance to station 2; Pesca 1: olive", "add tomato; advance; draw 1 = olive"),
        ("search top olive = ham anchovy; Take anchovy", "search top olive = ham anchovy; take 3"),
    ],
)
def test_a_line_as_people_type_it_is_the_clean_one(typed, clean):
    one, other = (pb.Transcript(pb.record(notes=notes, **DEAL, **ORDERS)).played for notes in (typed, clean))
    assert one == other


def test_taking_one_of_two_copies_by_name_is_refused():
    with pytest.raises(pb.GameError, match="take N"):
        pb.record(notes="search top olive = ham ham; take ham", **DEAL, **ORDERS)


def test_the_deal_may_be_written_with_the_forms_labels():
    notes = "Your order: napoli\nRival's order: diavola\nIn cima alle ordinazioni: margherita"
    assert pb.record(notes=notes, **DEAL).state == pb.record(**DEAL, **ORDERS).state
