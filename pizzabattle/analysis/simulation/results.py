"""`simulate`, and its results as DataFrames, a chart and studies."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any

import numpy as np
import pandas as pd

from pizzabattle.ai.advice import Estimate
from pizzabattle.analysis.simulation.running import run
from pizzabattle.analysis.simulation.setting import MOST_GAMES, Setting, read_options, within
from pizzabattle.analysis.simulation.summary import Summary
from pizzabattle.analysis.spreading import progress_bar
from pizzabattle.engine.arguments import checked
from pizzabattle.engine.game import Player
from pizzabattle.registry import FRONT_DOOR
from pizzabattle.spec.lab import Columns, Records
from pizzabattle.study.study import Study

if TYPE_CHECKING:
    from matplotlib.figure import Figure


def simulate(
    games: int = 1000,
    *,
    game: str = FRONT_DOOR,
    players: int | Sequence[str | Player] = 2,
    seed: int = 0,
    workers: int | None = None,
    cluster: Any = None,
    progress: bool = True,
    **options: Any,
) -> Simulation:
    """Play many games, on every core or on a Dask `cluster`. The options are those of `new_game`.

    `players` is how many rule-of-thumb players, or for each seat a computer player's name or a function.
    Players that differ play each deal twice, with seats swapped. The games do not depend on `workers`.
    """
    setting = Setting(game, seed, players, **read_options(game, options))
    games = within(games, "games", 1, MOST_GAMES)
    summary, batches = Summary(setting), []
    with progress_bar(games, "lab-running", progress) as tell:
        for records in run(setting, games, workers, cluster):
            batches.append(records)
            summary = summary.plus(records)
            tell(summary.games)
    return Simulation(summary, batches)


class Simulation:
    """What `simulate` gives: `summary`, `games` and `pizzas`, and any game again with `replay`."""

    def __init__(self, summary: Summary, batches: Sequence[Records]) -> None:
        self._summary, self._batches = summary, batches
        self._moves = [moves for records in batches for moves in records.moves]

    @cached_property
    def games(self) -> pd.DataFrame:
        """A row for each game, by its number."""
        return _frame([each.games for each in self._batches]).astype({"winner": "Int64"}).set_index("game")

    @cached_property
    def pizzas(self) -> pd.DataFrame:
        """A row for each pizza, in the order of baking. Another game has none."""
        return _frame([each.items for each in self._batches])

    @property
    def summary(self) -> pd.DataFrame:
        """A row for each measure: its `value`, and its 95% interval from `low` to `high`."""
        return _intervals(self._summary.estimates(), "value")

    @checked
    def compare(self, other: Simulation) -> pd.DataFrame:
        """The measures that both have, and the `change` from this to the `other` with its 95% interval."""
        mine, theirs = self._summary.estimates(), other._summary.estimates()
        table = _intervals({name: theirs[name] - mine[name] for name in mine if name in theirs}, "change")
        table.insert(0, "other", other.summary["value"])
        table.insert(0, "this", self.summary["value"])
        return table.assign(clear=(table["low"] > 0) | (table["high"] < 0))

    @checked
    def plot(self, *others: Simulation, labels: Sequence[str] | None = None, language: str = "en") -> Figure:
        """A chart of every measure with its interval, for this setting beside the others."""
        from pizzabattle.analysis.simulation.plotting import plot

        return plot([each._summary for each in (self, *others)], labels, language)

    @checked
    def replay(self, game: int) -> Study:
        """The game of a row, at its end."""
        number = within(game, "game", 0, self._summary.games - 1)
        return self._summary.setting.replay(number, self._moves[number] if self._moves else None)

    def __repr__(self) -> str:
        setting = self._summary.setting
        return f"<Simulation: {self._summary.games} games of {', '.join(setting.names)}; seed {setting.seed}>"


def _frame(batches: Sequence[Columns]) -> pd.DataFrame:
    return pd.DataFrame(
        {name: np.concatenate([each[name] for each in batches]) for name in batches[0]}, copy=False
    )


def _intervals(estimates: dict[str, Estimate], first: str) -> pd.DataFrame:
    rows = [(each.value, each.low, each.high) for each in estimates.values()]
    return pd.DataFrame(rows, pd.Index(list(estimates), name="measure"), [first, "low", "high"])
