"""The speed of the rule of thumb's playouts, beside OpenSpiel's C++ rollouts of hearts.

Run `python benchmarks/playouts.py` with the `benchmarks` extra. It says how far the target ratio is.
"""

from random import Random
from statistics import median
from time import process_time

import pyspiel

import pizzabattle as pb
from pizzabattle.ai.advice import Line
from pizzabattle.ai.playouts import Question

TARGET, ROUNDS, ROLLOUTS = 3, 9, 20_000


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


def replica(cards):
    """Playouts from the first move. Each samples its own deal, and that time counts too."""
    study = pb.new_game(seed=0, cards=cards)
    playouts = study.spec.strategy.fast_playouts(Question(study.view(), 0, [Line()]))
    playouts.play(0, range(1))
    return lambda: int(playouts.play(0, range(ROLLOUTS))[:, 0, 4].sum())


def per_second(run):
    start = process_time()
    return run() / (process_time() - start)


def main():
    runs = {"hearts": hearts(), "classic": replica("classic"), "fierce": replica("fierce")}
    rounds = [{name: per_second(run) for name, run in runs.items()} for _ in range(ROUNDS)]
    ratios = {name: [each[name] / each["hearts"] for each in rounds] for name in runs}
    for name, ratio in ratios.items():
        speed = median(each[name] for each in rounds) / 1e6
        print(f"{name:8} {speed:5.1f} M decisions a CPU second", end="  ")
        print(f"{median(ratio):.2f}x hearts ({min(ratio):.2f} to {max(ratio):.2f})")
    print(f"target   {median(ratios['classic']) / TARGET:.0%} of {TARGET}x")


if __name__ == "__main__":
    main()
