"""Whether the review's luck averages zero, and its accuracy ranks the levels.

python benchmarks/luck.py GAME PLAYER RIVAL GAMES [PIZZAS]

The seats are swapped from game to game. Each ± is a 95% interval.
"""

import sys
from statistics import fmean, stdev

import pizzabattle as pb

FIRST_SEED = 1000


def mean(values: list[float]) -> str:
    return f"{fmean(values):.1f} ±{1.96 * stdev(values) / len(values) ** 0.5:.1f}"


def main(game: str, player: str, rival: str, games: str, pizzas: str = "") -> None:
    ours, theirs, first = [], [], []
    for number in range(int(games)):
        study = pb.new_game(game, seed=FIRST_SEED + number, **({"pizzas": int(pizzas)} if pizzas else {}))
        seat = number % 2
        while study.to_move:
            study.play_computer(player if study.to_move[0] == seat else rival)
        players = pb.review(study).attrs["players"]
        ours.append(players[seat])
        theirs.append(players[1 - seat])
        first.append(players[0])
    for name, rows in ((player, ours), (rival, theirs), ("whoever began", first)):
        parts = (
            f"{key} {mean([row[key] for row in rows])}" for key in ("margin", "start", "luck", "own_play")
        )
        print(f"{name}: accuracy {mean([100 * row['accuracy'] for row in rows])}, {', '.join(parts)}")


if __name__ == "__main__":
    main(*sys.argv[1:])
