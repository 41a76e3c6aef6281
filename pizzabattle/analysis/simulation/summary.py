"""Running sums of games, of a fixed size, and the 95% intervals that they give."""

from __future__ import annotations

from collections.abc import Mapping
from math import inf, sqrt
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from pizzabattle.ai.advice import Estimate, Z
from pizzabattle.analysis.simulation.setting import Setting
from pizzabattle.spec.lab import Records


class Summary(NamedTuple):
    """Each measure is a ratio of two sums over deals, since a deal's pizzas and games are not independent."""

    setting: Setting
    games: int = 0
    deals: int = 0
    sums: Mapping[str, NDArray[np.float64]] = {}
    """Of what is above the line, what is below it, their squares and their product."""

    def plus(self, records: Records) -> Summary:
        setting, numbers = self.setting, records.games["game"]
        deal, sums = (numbers - numbers[0]) >> setting.swapped, {}
        for name, ratio in setting.lab.ratios(records.games, setting.challenger(numbers)).items():
            sums[name] = self.sums.get(name, 0) + ratio_sums(deal, *ratio)
        return Summary(setting, self.games + len(numbers), self.deals + int(deal[-1]) + 1, sums)

    def estimates(self) -> dict[str, Estimate]:
        """A measure with nothing below its line, such as a share of no attacks, is left out."""
        known = ((name, sums) for name, sums in self.sums.items() if sums[1])
        return {name: ratio_estimate(sums, self.deals, self.is_share(name)) for name, sums in known}

    def is_share(self, name: str) -> bool:
        return self.setting.lab.measures[name]


def ratio_sums(deal: NDArray[Any], above: Any, below: Any) -> NDArray[np.float64]:
    """What some games add to a ratio. `deal` has the number of each one's deal."""
    x, y = (np.bincount(deal, np.broadcast_to(each, deal.shape)) for each in (above, below))
    sums: NDArray[np.float64] = np.array([x, y, x * x, y * y, x * y]).sum(axis=1)
    return sums


def ratio_estimate(sums: NDArray[np.float64], deals: int, is_share: bool) -> Estimate:
    (x, y, xx, yy, xy), n = sums.tolist(), deals
    value = x / y
    variance = max(xx - 2 * value * xy + value * value * yy, 0) / (y * y) * n / (n - 1) if n > 1 else inf
    if not is_share:
        return Estimate.around(value, Z * sqrt(variance))
    # For as many independent trials as would vary this much.
    spread = value * (1 - value)
    return Estimate.of_share(value, spread / variance if spread and 0 < variance < inf else min(n, y))


def figure(value: float, share: bool) -> str:
    """A measure as it is printed."""
    return (f"{value:z.1%}" if share else f"{value:z.2f}").replace("-", "−").replace("inf", "∞")
