"""What `make weights` runs: each game's training on a core of its own, and then the measure of its error."""

from __future__ import annotations

import os
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from typing import Annotated, Any

import numpy as np
import typer

from pizzabattle.ai.evaluation.evaluation import BANDS, Errors
from pizzabattle.analysis.spreading import work_for
from training.courses import COURSES
from training.measuring import measure

REPORTS = 20


def _store(file: Path, layers: dict[str, Any], errors: list[Errors]) -> None:
    stored: dict[str, Any] = {name: np.asarray(layer, np.float16) for name, layer in layers.items()}
    np.savez_compressed(file, errors=np.array(errors), **stored)


def train(name: str, games: int | None) -> str:
    from training.learning import ROUND, learn  # JAX reads its settings as it loads.

    course = COURSES[name]
    games, file = games or course.games, course.evaluation.weights
    for played, layers in learn(course, games):  # noqa: B007
        if played // ROUND % max(1, games // ROUND // REPORTS) == 0:
            print(f"{name}: {played:,} of {games:,} games", flush=True)
    # The measure reads the weights as advice does, so they are stored first, with errors that claim nothing.
    _store(file, layers, [Errors(1, 99, 1, 99)] * (len(BANDS) + 1))
    _store(file, layers, errors := measure(course))
    return f"{name}: {errors} in {file}"


def main(
    names: Annotated[list[str] | None, typer.Argument(help="The games to train; by default all.")] = None,
    games: Annotated[int | None, typer.Option(help="How many games each plays against itself.")] = None,
) -> None:
    """Train the evaluations afresh, and replace their weights."""
    names = names or list(COURSES)
    if strangers := set(names) - set(COURSES):
        raise typer.BadParameter(f"There is no {', '.join(strangers)}. The games are {', '.join(COURSES)}.")
    os.environ["XLA_FLAGS"] = "--xla_cpu_multi_thread_eigen=false intra_op_parallelism_threads=1"
    with ProcessPoolExecutor(len(names), get_context("spawn"), work_for, (os.getpid(),)) as pool:
        for report in pool.map(train, names, [games] * len(names)):
            print(report)
