"""Playing a setting's games on every core."""

from __future__ import annotations

from collections.abc import Generator
from typing import Any

from pizzabattle.analysis.simulation.setting import Setting, within
from pizzabattle.analysis.spreading import spread
from pizzabattle.spec.lab import Records

MOST_WORKERS = 1024


def worker_count(workers: int | None) -> int:
    """As joblib takes it."""
    return -1 if workers is None else within(workers, "workers", 1, MOST_WORKERS)


def run(setting: Setting, games: int, workers: int | None = None, cluster: Any = None) -> Generator[Records]:
    """The games in their order. Neither they nor their grouping depend on the workers."""
    count = worker_count(workers)
    return spread(setting.play, setting.jobs(range(games)), count, cluster, threads=setting.compiled)
