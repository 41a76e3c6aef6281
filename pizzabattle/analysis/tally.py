"""Running sums of playouts, and the estimates that they give."""

from __future__ import annotations

from collections.abc import Sequence
from math import sqrt

import numpy as np

from pizzabattle.ai.advice import Estimate, Z
from pizzabattle.ai.playouts import Numbers, Outcomes


class Tally:
    """For each line: one seat's wins and margins, their products with the other lines', and the facts."""

    def __init__(self, seat: int, lines: int) -> None:
        self.seat, self.deals = seat, 0
        self.sums, self.products = np.zeros((2, lines)), np.zeros((2, lines, lines))
        self.facts: Numbers = np.zeros((lines, 1))
        self.scores = np.zeros(lines)

    def add(self, outcomes: Outcomes) -> None:
        both = np.stack([outcomes.wins()[:, :, self.seat], outcomes.margins(self.seat)])
        self.deals += len(outcomes.scores)
        self.sums += both.sum(axis=1)
        self.products += np.einsum("kda,kdb->kab", both, both)
        self.facts = self.facts + outcomes.facts.sum(axis=0)
        self.scores += outcomes.scores[:, :, self.seat].sum(axis=0)

    def ranking(self, favourite: int | None = None) -> list[int]:
        """A favourite goes first, unless the leader's margin is far better than luck would make it."""
        ranking = sorted(range(len(self.scores)), key=lambda line: tuple(-self.sums[:, line]))
        if favourite is None:
            return ranking
        lead = (self.sums[1, ranking[0]] - self.sums[1, favourite]) / self.deals
        error = sqrt(self.spreads([ranking[0], favourite])[0][1][1] / self.deals)
        beaten = self.deals >= 6 and lead > 3 * error
        return ranking if beaten else sorted(ranking, key=lambda line: line != favourite)

    def win(self, line: int) -> Estimate:
        return Estimate.of_share(float(self.sums[0, line]) / self.deals, self.deals)

    def margin(self, line: int) -> Estimate:
        variance = self._variance(self.sums[1, line], self.products[1, line, line])
        return Estimate.around(float(self.sums[1, line]) / self.deals, Z * sqrt(variance / self.deals))

    def mean_facts(self, line: int) -> list[float]:
        return [float(total) / self.deals for total in self.facts[line]]

    def spreads(self, lines: Sequence[int]) -> tuple[tuple[tuple[float, float], ...], ...]:
        own = np.diagonal(self.products, axis1=1, axis2=2)
        squares = own[:, :, None] + own[:, None, :] - 2 * self.products
        wins, margins = self._variance(self.sums[:, :, None] - self.sums[:, None, :], squares).tolist()
        return tuple(tuple((wins[a][b], margins[a][b]) for b in lines) for a in lines)

    def _variance(self, sums: Numbers, squares: Numbers) -> Numbers:
        return np.maximum(squares - sums * sums / self.deals, 0) / (self.deals - 1)
