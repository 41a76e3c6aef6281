"""Playout speed beside OpenSpiel's C++ rollouts of hearts, and the time of a warm what-if.

Run `python benchmarks/playouts.py` with the `benchmarks` extra. It says how far the target ratio is.
"""

import os
from random import Random
from statistics import mean, median
from time import perf_counter, process_time

import pyspiel

import pizzabattle as pb
from pizzabattle.ai.advice import Line
from pizzabattle.ai.playouts import Question
from pizzabattle.ai.tasks import Threads
from pizzabattle.analysis.best_moves import advise, final

TARGET, ROUNDS, ROLLOUTS = 4, 9, 20_000


def hearts():
    """Rollouts from a dealt hand, so that every step is a player's decision, as ours are."""
    rng, game = Random(0), pyspiel.load_game("hearts")
    state = game.new_initial_state()
    while state.is_chance_node():
        state.apply_action(rng.choice(state.legal_actions()))
    end = state.clone()
    while not end.is_terminal():
        end.apply_action(rng.choice(end.legal_actions()))
    # Python cannot call the evaluator itself. A search of one simulation calls it once, on this state.
    evaluator = pyspiel.RandomRolloutEvaluator(ROLLOUTS, 0)
    bot = pyspiel.MCTSBot(game, evaluator, 2, 1, 100, False, 0, False)

    def run():
        assert bot.mcts_search(state).explore_count == 1
        return ROLLOUTS * (len(end.history()) - len(state.history()))

    return run


def kernel(cards, careful=False):
    """Playouts from the first move. Each samples its own deal, and that time counts too."""
    study = pb.new_game(seed=0, cards=cards)
    playouts = study.spec.strategy.fast_playouts(Question(study.view(), 0, [Line()]), careful)
    playouts.play(0, range(1), [0])
    return lambda: int(playouts.play(0, range(ROLLOUTS), [0])[:, 0, 2].sum())


def per_second(run):
    start = process_time()
    return run() / (process_time() - start)


def what_if(seed, players=2):
    """Ten candidates, as early in a game as there are ten, when playouts are longest."""
    study = pb.new_game(seed=seed, players=players)
    while len(study.legal_moves(study.to_move[0])) < 10:
        study.play_computer()
    start, cpu = perf_counter(), process_time()
    advice = final(
        advise(
            study.spec,
            study.state,
            study.to_move[0],
            only=study.legal_moves(study.to_move[0])[:10],
            runner=Threads(2),
        )
    )
    return perf_counter() - start, process_time() - cpu, max(each.win.error for each in advice.candidates)


def main():
    runs = {"hearts": hearts(), "classic": kernel("classic"), "fierce": kernel("fierce")}
    runs["careful"] = kernel("classic", careful=True)
    rounds = [{name: per_second(run) for name, run in runs.items()} for _ in range(ROUNDS)]
    ratios = {name: [each[name] / each["hearts"] for each in rounds] for name in runs}
    for name, ratio in ratios.items():
        speed = median(each[name] for each in rounds) / 1e6
        print(f"{name:8} {speed:5.1f} M decisions a CPU second", end="  ")
        print(f"{median(ratio):.2f}x hearts ({min(ratio):.2f} to {max(ratio):.2f})")
    for players in (2, 4):
        wall, cpu, error = zip(*(what_if(seed, players) for seed in range(ROUNDS)), strict=True)
        print(
            f"what-if, {players} players: {median(wall):.2f} s on 2 threads of {os.cpu_count()} cores",
            end=" ",
        )
        print(f"({min(wall):.2f} to {max(wall):.2f}), {mean(cpu):.2f} CPU s, ±{100 * max(error):.2f} points")
    print(f"target   {median(ratios['classic']) / TARGET:.0%} of {TARGET}x")


if __name__ == "__main__":
    main()
