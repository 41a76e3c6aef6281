"""How soon advice comes, and how fast the evaluation is: `python benchmarks/advice.py [OTHER]`.

OTHER is another checkout's folder, which is asked about the same positions.
"""

import os
import subprocess
import sys
from collections.abc import Iterable
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

import peers

import pizzabattle as pb
from pizzabattle.ai.advice import Line
from pizzabattle.ai.evaluation.evaluator import Evaluator
from pizzabattle.analysis.best_moves import advise
from pizzabattle.engine.game import State
from pizzabattle.spec.game_spec import AnySpec

SETTINGS = {
    "duel": {},
    "four players": {"players": 4},
    "Glastonbury": {"game": "glastonbury"},
    "Glastonbury for four": {"game": "glastonbury", "players": 4, "recipes": True},
}
GAMES, OTHERS_EVERY = 3, 25
NEW_COMPUTER = """
import sys, time
import pizzabattle as pb
study = pb.new_game(sys.argv[1], seed=1)
start = time.perf_counter()
from pizzabattle.analysis.best_moves import advise
next(each for each in advise(study.spec, study.state, 0, early=True) if each.candidates)
print(time.perf_counter() - start)
"""


def waits(spec: AnySpec, state: State, seat: int) -> tuple[float, float]:
    """The seconds until the first answer, and until the settled one."""
    start = perf_counter()
    times = [perf_counter() - start for each in advise(spec, state, seat, early=True) if each.candidates]
    return times[0], times[-1]


def in_brief(seconds: Iterable[float]) -> str:
    ranked = sorted(seconds)
    most = ranked[len(ranked) * 95 // 100]
    return f"{median(ranked):.3f} s (95% within {most:.3f}, all within {ranked[-1]:.3f})"


def positions_a_second(study: pb.Study) -> float:
    """In rollouts, with the making of each position and its inputs."""
    evaluation = study.spec.strategy.evaluation()
    evaluator = Evaluator(evaluation, evaluation.encode(study.view(0), 0))
    _, seconds = peers.timed(evaluator.rollouts, [Line()], 0, range(300), 1000)
    return evaluator.evaluations / seconds


def main(other: str | None, folder: str) -> None:
    for name, options in SETTINGS.items():
        ours, theirs = [], []
        for seed in range(50_000, 50_000 + GAMES):
            study = pb.new_game(seed=seed, **options)
            study.spec.strategy.replica.load()
            rate = positions_a_second(study)
            study.play_out("strong")
            study.save(file := str(Path(folder, f"{name} {seed}.json")))
            for node in study.node.line()[:-1]:
                ours.append(waits(study.spec, node.state, node.next.seat))
                if other and not node.depth % OTHERS_EVERY:
                    start = perf_counter()
                    peers.checkout(other)(peers.chance, file, node.depth)
                    theirs.append(perf_counter() - start)
        first, settled = map(in_brief, zip(*ours, strict=True))
        print(f"{name}: first {first}; settled {settled}; {rate:,.0f} positions a CPU second")
        if theirs:
            print(f"  the other checkout, settled: {in_brief(theirs[1:])}", flush=True)
    for game in ("pizzabattle", "glastonbury"):
        environment = {k: v for k, v in os.environ.items() if k != "PYTHONDONTWRITEBYTECODE"}
        command = [sys.executable, "-c", NEW_COMPUTER, game]
        runs = [
            subprocess.check_output(command, env=environment | {"PIZZABATTLE_CACHE": folder})
            for _ in range(5)
        ]
        print(f"{game}, first answer with nothing compiled: {median(map(float, runs)):.2f} s")


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        main(sys.argv[1] if sys.argv[1:] else None, scratch)
