"""Opening, stepping through and saving a branched study of 10,000 moves, beside one of 1,000.

Run: `.venv/bin/python benchmarks/long_study.py`

Each figure is the best of five in CPU time. A ratio of 10 is in proportion to size.
"""

from collections.abc import Callable
from random import Random
from time import process_time
from timeit import repeat

import pizzabattle as pb
from pizzabattle.study.files import dumps, loads

SIZES = (1_000, 10_000)


def long_study(moves: int) -> pb.Study:
    """A line of random moves through a very long order deck, with a branch at every fifth."""
    rows = pb.new_game().state.cards.to_json()
    rows["pizzas"] = [row | {"pizza": f"{row['pizza']}-{n}"} for n in range(70) for row in rows["pizzas"]]
    study, rng = pb.new_game(seed=1, cards=rows, pizzas=moves // 14), Random(1)
    while study.node.depth < moves:
        main, *others = rng.sample(legal := study.legal_moves(), min(len(legal), 2))
        study.play(main)
        if others and study.node.depth % 5 == 0:
            study.back()
            study.play(others[0])
            study.back()
            study.play(main)
    return study


def jobs(moves: int) -> dict[str, Callable[[], object]]:
    study = long_study(moves)
    text = dumps(study)

    def step() -> None:
        for walk in (study.back, study.forward):
            for _ in range(moves):
                walk()

    return {"open": lambda: loads(text), "step back and forth": step, "save": lambda: dumps(study)}


def main() -> None:
    small, large = map(jobs, SIZES)
    for name in small:
        a, b = (1000 * min(repeat(each[name], timer=process_time, number=1)) for each in (small, large))
        print(f"{name}: {a:.1f} ms for {SIZES[0]:,} moves, {b:.1f} ms for {SIZES[1]:,}; ratio {b / a:.1f}")


if __name__ == "__main__":
    main()
