"""How well the win chances of advice foretell games between two strong players: `… [GAMES]`."""

import sys

import pandas as pd

import pizzabattle as pb
from pizzabattle.ai.advice import Line
from pizzabattle.ai.playouts import Question

EVERY, DEALS = 12, 400
POLICIES = {"careful": True, "rule-of-thumb": False}


def forecasts(seed):
    """At every twelfth move, the chance that each policy gives the mover, and what the mover then got."""
    study = pb.new_game(seed=seed)
    study.play_out("strong")
    for node in study.node.line()[:-1:EVERY]:
        seat = study.game.to_move(node.state)[0]
        lead = study.scores[seat] - study.scores[1 - seat]
        question = Question(study.game.view(node.state, seat), seat, [Line()])
        for policy, careful in POLICIES.items():
            outcomes = study.spec.strategy.fast_playouts(question, careful).run(seed, range(DEALS), [0])
            yield policy, outcomes.wins()[:, 0, seat].mean(), (lead > 0) + (lead == 0) / 2


if __name__ == "__main__":
    games = int(sys.argv[1]) if sys.argv[1:] else 100
    rows = [row for seed in range(games) for row in forecasts(seed)]
    for policy, frame in pd.DataFrame(rows, columns=["policy", "said", "won"]).groupby("policy"):
        print(
            f"{policy}: Brier score {((frame.said - frame.won) ** 2).mean():.3f} over {len(frame)} positions"
        )
        bands = frame.groupby(
            pd.cut(frame.said, [0, 0.2, 0.4, 0.6, 0.8, 1], include_lowest=True), observed=True
        )
        print(bands[["said", "won"]].mean().round(2).assign(positions=bands.size()))
