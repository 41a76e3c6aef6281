"""How well the win chances of advice foretell games between computer players.

It also fits what is left of the optimism at each stage of a game, which is how the corrections are found.

With `--other FOLDER`, another checkout is asked about some of the same positions.
"""

import argparse
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import pandas as pd
import peers
from joblib import Parallel, delayed

import pizzabattle as pb
from pizzabattle.analysis.standing import shares

EVERY, OTHERS_DEALS, OTHERS_SHARE = 12, 800, 8
"""One position in how many is asked about; the other checkout gets these deals, in one game in this many."""


def forecasts(game, players, level, seed, other):
    """For some positions, who was asked, the mover's win chance, what they then got, and its correction."""
    study = pb.new_game(game, seed=seed, players=players)
    study.spec.strategy.replica.load()
    study.play_out(level)
    rows, results, evaluation = [], shares(study.scores), study.spec.strategy.evaluation()
    with TemporaryDirectory() as folder:
        study.save(file := str(Path(folder, "game.json")))
        for node in study.node.line()[seed % EVERY : -1 : EVERY]:
            seat = node.children[0].seat
            won, lowered = results[seat], evaluation.optimism(study.game.view(node.state, seat), True)
            rows.append(("this", seed, peers.chance(file, node.depth), won, lowered))
            if other and not seed % OTHERS_SHARE:
                said, _ = peers.checkout(other)(peers.chance, file, node.depth, OTHERS_DEALS)
                rows += [("other", seed, said, won, 0), ("this, on the other's positions", *rows[-1][1:])]
    return rows


def report(name, frame):
    sure = frame[(frame.said - 0.5).abs() > 0.45]
    true = np.where(sure.said > 0.5, sure.won, 1 - sure.won).mean()
    brier = ((frame.said - frame.won) ** 2).mean()
    print(f"{name}: Brier {brier:.3f} over {len(frame)}; {true:.1%} of {len(sure)} calls past 95% true")
    tenths = frame.groupby(np.minimum(frame.said * 10, 9).astype(int))
    print((100 * tenths[["said", "won"]].mean()).round(1).assign(positions=tenths.size()).T.to_string())
    for lowered, stage in frame.groupby("lowered"):
        left, error = optimism_left(stage)
        print(
            f"lowered by {lowered:.3f} in log-odds: too high by {left:+.2f} ±{error:.2f}, over {len(stage)}"
        )


def optimism_left(frame):
    """The shift in log-odds that makes the chances add up to the wins, with its 95% error, game by game."""
    left = 0.0
    for _ in range(20):  # Newton's method.
        said = frame.said / (frame.said + (1 - frame.said) * np.exp(left))
        slope = (said * (1 - said)).sum()
        left += (said - frame.won).sum() / slope
    return left, 1.96 * np.linalg.norm((said - frame.won).groupby(frame.game).sum()) / slope


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--game", default="pizzabattle")
    parser.add_argument("--players", type=int, default=2)
    parser.add_argument("--level", default="strong")
    parser.add_argument("--first", type=int, default=50_000, help="the seed of the first game")
    parser.add_argument("--other")
    given = parser.parse_args()
    seeds = range(given.first, given.first + given.games)
    jobs = (delayed(forecasts)(given.game, given.players, given.level, seed, given.other) for seed in seeds)
    found = [row for rows in Parallel(-1, backend="multiprocessing")(jobs) for row in rows]
    for name, frame in pd.DataFrame(found, columns=["who", "game", "said", "won", "lowered"]).groupby("who"):
        report(name, frame)
