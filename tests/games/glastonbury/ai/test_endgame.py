from random import Random

import pytest

import pizzabattle as pb
from pizzabattle.games.glastonbury.ai.endgame import Endgame, choices, in_reach
from pizzabattle.games.glastonbury.spec import GLASTONBURY

GAME = GLASTONBURY.game
PUZZLES = sorted(GLASTONBURY.load_puzzles().folder.glob("last-cards-*.json"))


@pytest.mark.parametrize("file", PUZZLES, ids=lambda file: file.stem)
def test_a_last_cards_puzzle_is_solved_exactly(file):
    study = pb.load(file)
    study.go_to(0)
    solution = pb.solve(study)
    assert (solution.exact, solution.win, solution.margin) == (True, 1, study.node.note.task.goal.number)
    assert pb.what_if(study).margin.iloc[0] == solution.margin


def plain_lead(state):
    if not GAME.to_move(state):
        first, second = GAME.scores(state)
        return first - second
    return (min if state.turn else max)(plain_lead(GAME.play(state, move)[0]) for move in choices(state))


@pytest.mark.parametrize("seed", range(12))
def test_the_search_agrees_with_one_that_skips_nothing(seed):
    rng = Random(seed)
    state = GAME.new_state(rng)
    while sum(map(bool, state.field)) + len(state.deck) > 4 or not in_reach(state):
        state, _ = GAME.play(state, rng.choice(choices(state)))
    endgame, sign = Endgame(10**6), -1 if state.turn else 1
    for move in choices(state):
        assert endgame.after(state, move) == sign * plain_lead(GAME.play(state, move)[0])
    assert endgame.after(state, endgame.best(state)) == sign * plain_lead(state)


def test_secret_recipes_keep_the_end_from_being_certain():
    study = pb.new_game("glastonbury", seed=1, recipes=True)
    study.play_out()
    study.back(3)
    assert not pb.solve(study).exact and pb.solve(study, all_cards=True).exact
