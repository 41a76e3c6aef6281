"""The compiled replica, stepped beside the engine."""

from random import Random

import numpy as np
import pytest

import pizzabattle as pb
from pizzabattle.ai.advice import Line
from pizzabattle.ai.playouts import PlainPlayouts, Question
from pizzabattle.engine.secrets import ALL_CARDS
from pizzabattle.games.glastonbury.ai.players import rule_of_thumb
from pizzabattle.games.glastonbury.ai.replica import LOOPS
from pizzabattle.games.glastonbury.ai.replica import layout as k
from pizzabattle.games.glastonbury.ai.replica.playouts import ReplicaPlayouts
from pizzabattle.games.glastonbury.rules.cards import card_set
from pizzabattle.games.glastonbury.rules.moves import Move
from pizzabattle.games.glastonbury.rules.scoring import points
from pizzabattle.games.glastonbury.spec import GLASTONBURY

GAME = GLASTONBURY.game
POWDERY = card_set().to_json() | {"specials": [{"card": "powder", "copies": 12, "steps": 5}]}

pytestmark = pytest.mark.slow


def table_of(state):
    return k.table_of(GAME.view(state, ALL_CARDS))


def step(state, move=None):
    """The replica's table after one move, its own unless one is given and legal, and the seats' points."""
    tables, out = np.repeat(table_of(state), 3), np.zeros((1, 1, 4), np.int64)
    line = [k.VERBS.index(move.verb), move.cell or 0] if move else [k.NOTHING, 0]
    LOOPS.load().play_out(tables, np.array([[line]], np.int64), 0, 0, 0, 1, out)
    t = tables[2]
    verb = k.VERBS[t["verb"]]
    return t, Move(verb, int(t["cell"]) if verb in ("take", "summon") else None), out[0, 0].tolist()


@pytest.mark.parametrize("game", range(24))
def test_replica_and_engine_agree_move_for_move(game):
    rng, rules = Random(game), {"ending": ("all-cards", "empty-line")[game // 2 % 2]}
    cards = POWDERY if game % 5 == 4 else None
    state = GAME.new_state(rng, players=2 + game % 3, recipes=bool(game % 2), rules=rules, cards=cards)
    while GAME.to_move(state):
        legal = GAME.legal_moves(state, state.turn)
        wanted = rule_of_thumb(GAME.view(state, state.turn), legal, rng)
        verb = rng.choice(k.VERBS)
        perhaps_illegal = Move(verb, rng.randrange(36) if verb in ("take", "summon") else None)
        given = rng.choice([None, None, perhaps_illegal, rng.choice(legal) if game > 7 else None])
        t, move, scores = step(state, given)
        assert move == (given if given in legal else wanted)
        state = GAME.play(state, move)[0]
        right = table_of(state)[0]
        for name in (
            "step",
            "turn",
            "n_deck",
            "n_field",
            "place",
            "powders",
            "spells",
            "field",
            "held",
            "gone",
        ):
            assert np.array_equal(t[name], right[name]), name
        assert t["deck"][t["top"] :][: t["n_deck"]].tolist() == right["deck"][: right["n_deck"]].tolist()
        assert scores[: len(state.players)] == [points(state.cards, wizard) for wizard in state.players]


def test_playouts_have_the_same_means_as_the_engines():
    study = pb.new_game("glastonbury", seed=2, players=3, recipes=True)
    while len(study.state.deck) > 8 or study.state.step != "take":
        study.play_computer()
    question = Question(study.view(), study.to_move[0], [Line((move,)) for move in study.legal_moves()[:2]])
    fast = ReplicaPlayouts(question).run(0, range(5000))
    plain = PlainPlayouts(GAME, question, rule_of_thumb).run(0, range(80))
    assert (abs(fast.mean(axis=0) - plain.mean(axis=0)) <= 4 * fast.std(axis=0) / 80**0.5 + 0.02).all()
