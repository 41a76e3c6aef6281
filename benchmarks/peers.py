"""Another checkout of pizzabattle, in a process of its own, so that both can be measured in one run."""

import os
import pickle
import subprocess
import sys
from collections.abc import Callable
from functools import cache
from pathlib import Path
from random import Random
from time import process_time
from typing import Any


def timed(function: Callable[..., Any], *arguments: Any) -> tuple[Any, float]:
    """The result, and the CPU seconds that it took."""
    start = process_time()
    return function(*arguments), process_time() - start


class Checkout:
    """Calls the functions of this file, on the package in a folder. With no folder, it is this one."""

    def __init__(self, folder: str | None = None) -> None:
        self.process = folder and subprocess.Popen(
            [sys.executable, __file__],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=os.environ | {"PYTHONPATH": str(Path(folder).resolve())},
        )

    def __call__(self, function: Callable[..., Any], *arguments: Any) -> tuple[Any, float]:
        if not self.process:
            return timed(function, *arguments)
        pickle.dump((function.__name__, arguments), self.process.stdin)
        self.process.stdin.flush()
        return pickle.load(self.process.stdout)


checkout = cache(Checkout)


def move(game: str, level: str, view: Any, legal: Any, seed: int) -> Any:
    import pizzabattle as pb

    return pb.computer(level, game)(view, legal, Random(seed))


def review(file: str) -> dict[int, str]:
    """The verdict on each move, by its number."""
    import pizzabattle as pb

    return pb.review(pb.load(file)).verdict.to_dict()


def chance(file: str, number: int, deals: int | None = None) -> float:
    """The win chance of the best move, at a position of the main line."""
    import pizzabattle as pb

    study = _loaded(file)
    study.go_to(study.chapter.start.main_line()[number])
    return float(pb.what_if(study, seat=study.node.children[0].seat, deals=deals).win.iloc[0])


@cache
def _loaded(file: str) -> Any:
    import pizzabattle as pb

    return pb.load(file)


if __name__ == "__main__":
    while sys.stdin.buffer.peek():
        name, given = pickle.load(sys.stdin.buffer)
        pickle.dump(timed(globals()[name], *given), sys.stdout.buffer)
        sys.stdout.flush()
