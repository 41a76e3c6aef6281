"""Running sums of playouts, and the estimates that they give."""

from __future__ import annotations

from itertools import product
from math import sqrt
from typing import Any

import numpy as np

from pizzabattle.ai.advice import Estimate, Z
from pizzabattle.ai.playouts import Scores


class Tally:
    """For each line: one seat's wins and margins, and their products with the other lines'."""

    def __init__(self, seat: int, lines: int) -> None:
        self.seat, self.deals, self.lines = seat, 0, range(lines)
        self.sums, self.products = np.zeros((2, lines)), np.zeros((2, lines, lines))

    def add(self, scores: Scores) -> None:
        first = scores == scores.max(axis=2, keepdims=True)
        wins = first[:, :, self.seat] / first.sum(axis=2)
        margins = scores[:, :, self.seat] - np.delete(scores, self.seat, axis=2).max(axis=2)
        both = np.stack([wins, margins])
        self.deals += len(scores)
        self.sums += both.sum(axis=1)
        self.products += np.einsum("kda,kdb->kab", both, both)

    def win(self, line: int) -> Estimate:
        return Estimate.of_share(float(self.sums[0, line]) / self.deals, self.deals)

    def margin(self, line: int) -> Estimate:
        variance = self._variance(self.sums[1, line], self.products[1, line, line])
        return Estimate.around(float(self.sums[1, line]) / self.deals, Z * sqrt(variance / self.deals))

    def ends(self) -> list[int]:
        """For each line, the first that has ended as it did in every deal."""
        return [int(first) for first in (self._squares() < 1e-9).all(axis=0).argmax(axis=0)]

    def spreads(self) -> dict[tuple[int, int], tuple[float, float]]:
        """For each two lines, the ± of their difference in win chance and in margin."""
        variances = self._variance(self.sums[:, :, None] - self.sums[:, None, :], self._squares())
        wins, margins = (Z * np.sqrt(variances / self.deals)).tolist()
        return {(a, b): (wins[a][b], margins[a][b]) for a, b in product(self.lines, repeat=2)}

    def _squares(self) -> Any:
        """The sums of the squared differences between each two lines."""
        own = np.diagonal(self.products, axis1=1, axis2=2)
        return own[:, :, None] + own[:, None, :] - 2 * self.products

    def _variance(self, sums: Any, squares: Any) -> Any:
        return np.maximum(squares - sums * sums / self.deals, 0) / (self.deals - 1)
