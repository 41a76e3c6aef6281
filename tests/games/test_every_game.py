"""What holds for any game, in seeded random playouts under every set of rulings."""

import json
from itertools import product
from random import Random

import pytest

import pizzabattle as pb
from pizzabattle.engine.secrets import ALL_CARDS
from pizzabattle.engine.story import sentences
from pizzabattle.engine.tree import Chapter
from pizzabattle.i18n.text import catalogue
from pizzabattle.registry import games
from pizzabattle.render.canvas import Canvas
from pizzabattle.render.scene import Scene
from pizzabattle.study.files import dumps, loads

OPTIONS = {
    "pizzabattle": [{"players": 2}, {"players": 4}],
    "glastonbury": [{"players": 2}, {"players": 3, "recipes": True}, {"players": 4, "recipes": True}],
}
TABLES = [
    (game.id, options, dict(zip(game.readings, readings, strict=True)))
    for game in (spec.game for spec in games().values())
    for options in OPTIONS[game.id]
    for readings in product(*game.readings.values())
]


@pytest.fixture(scope="module", params=range(len(TABLES)))
def study(request):
    game, options, rules = TABLES[request.param]
    study, rng = pb.new_game(game, seed=request.param, rules=rules, **options), Random(request.param)
    while study.to_move:
        assert study.node.depth < 5000, "the game does not end"
        legal = study.legal_moves()
        assert legal, "nobody can move"
        study.play(rng.choice(legal))
    return study


def sample(study, every):
    """Some of the positions, and others in each game."""
    return list(study.node.ancestry())[study.seed % every :: every]


def test_every_listed_move_is_accepted_and_reads_back(study):
    game, rng = study.game, Random(0)
    for state in (node.state for node in sample(study, 4)):
        for seat in game.to_move(state):
            legal = game.legal_moves(state, seat)
            assert len(set(legal)) == len(legal)
            for move in legal:
                assert game.parse(state, str(move)) == move
                assert game.mover(state, move) == seat
                _, events = game.play(state, game.settle(state, move, rng))
                assert events and all(event.rule in game.rules for event in events)


def test_a_view_is_enough_to_list_the_moves(study):
    game = study.game
    for state in (node.state for node in sample(study, 4)):
        for seat in game.to_move(state):
            assert game.legal_moves(game.view(state, seat), seat) == game.legal_moves(state, seat)


def test_saving_and_loading_change_nothing(study):
    copy = loads(dumps(study))
    assert dumps(copy) == dumps(study)
    for ours, theirs in zip(study.node.ancestry(), copy.node.ancestry(), strict=True):
        assert (ours.state, ours.events) == (theirs.state, theirs.events)


@pytest.mark.slow
def test_every_state_saves_as_a_position(study):
    for node in [study.node, *sample(study, 3)]:
        assert study.game.read(**json.loads(json.dumps(study.game.write(node.state)))) == node.state


def test_every_move_can_be_told(study):
    for node in sample(study, 5):
        for viewer in (0, ALL_CARDS):
            told = sentences(study.game, node, viewer, catalogue())
            assert [bool(sentence.head) for sentence in told] == [True] * len(node.events)


def test_states_that_differ_only_in_unseen_cards_look_the_same(study):
    game, different = study.game, 0
    for state in (node.state for node in sample(study, 40)):
        view = game.view(state, 0)
        other = game.deal(view, Random(1))
        different += other != state
        assert game.view(other, 0) == view
        assert drawn(study.spec, other) == drawn(study.spec, state)
    assert different


def drawn(spec, state):
    """The table, the inspector and the score sheet, as a widget sends them to seat 0."""
    canvas, aids = Canvas(catalogue()), frozenset(spec.aids.names if spec.aids else ())
    scene = Scene.of(canvas, spec.game, Chapter(state).start, 0, acting=(0,), aids=aids)
    return spec.artist.board(scene), spec.artist.score_sheet(scene)
