"""The network that values a position, and the scratch space that it and the search work in."""

from __future__ import annotations

import numpy as np

from pizzabattle.ai.jit import Record, add_rows, compiled, fields, seldom

INPUTS, WIDE, NARROW, OUTPUTS = 1024, 192, 32, 4
"""Room for any game's inputs, and the sizes of the layers."""
POINTS = 10.0
"""The outputs count points in tens."""
LEAST_SLOPE, SLOPE = 0.02, 0.1
"""How fast the odds of winning grow with each point ahead: at least, and for an output of 0."""

NETWORK = np.dtype(
    [
        *fields("wide", np.float32, INPUTS, WIDE),
        *fields("wide_bias", np.float32, WIDE),
        *fields("narrow", np.float32, WIDE, NARROW),
        *fields("narrow_bias", np.float32, NARROW),
        *fields("last", np.float32, NARROW, OUTPUTS),
        *fields("last_bias", np.float32, OUTPUTS),
    ]
)

DEPTH, OPTIONS, REMEMBERED, NOTED = 20, 160, 4096, 1024
"""The most moves in a plan, options at a decision, positions in a search, and inputs that are not 0."""

MIND = np.dtype(
    [
        # The inputs that are not 0, and then the same of each layer.
        *fields("which", np.int32, NOTED),
        *fields("scales", np.float32, NOTED),
        *fields("wide", np.float32, WIDE),
        *fields("narrow", np.float32, NARROW),
        *fields("last", np.float32, OUTPUTS),
        *fields("noted evaluations whims", np.int64),
        # What is asked: see `search.think`.
        *fields("seat width seed first turns", np.int64),
        # The search: at each depth the options with their values, and the best so far.
        *fields("options going", np.int64, DEPTH, OPTIONS),
        *fields("wins margins", np.float64, DEPTH, OPTIONS),
        *fields("count left slot", np.int64, DEPTH),
        *fields("trying", np.int64, DEPTH),
        *fields("lead_win lead_margin", np.float64, DEPTH),
        # The positions that it has been through, each with its best option and that one's value.
        *fields("known", np.int64),
        *fields("keys best", np.int64, REMEMBERED),
        *fields("best_win best_margin", np.float64, REMEMBERED),
    ],
    align=True,
)


class Blocks:
    """Hands out places among the inputs, one block after another."""

    def __init__(self) -> None:
        self.size = 0

    def __call__(self, size: int) -> int:
        """The place of the first of this many more inputs."""
        self.size += size
        return self.size - size


@compiled
def note(mind: Record, input: int, value: float) -> None:
    """Add to one input of the network."""
    mind.which[mind.noted] = input
    mind.scales[mind.noted] = value
    mind.noted += (value != 0) & (mind.noted < NOTED - 1)


@compiled
def flag(mind: Record, input: int) -> None:
    note(mind, input, 1.0)


@compiled
def within(value: float, most: float) -> float:
    """An input that an odd box could make huge is cut off where training left off."""
    return max(-most, min(most, value))


@compiled
def _fire(mind: Record, layer: Record, size: int) -> int:
    """List the units of a layer that are above 0, as the inputs of the next."""
    count = 0
    for unit in range(size):
        mind.which[count] = unit
        mind.scales[count] = layer[unit]
        count += int(layer[unit] > 0)
    return count


@compiled
def _logistic(odds: float) -> float:
    """By squaring, since WebAssembly has no exponential. It never quite reaches 0 or 1."""
    step = within(odds, 12.0) / 1024
    power = 1 + step + step * step / 2
    for _ in range(10):
        power *= power
    return power / (1 + power)


@seldom
def forward(mind: Record, network: Record, lead: float) -> tuple[float, float]:
    """The win chance and the final margin, from the noted inputs and a plain count of the lead.

    The network corrects the count, and says how much a point matters from here on. So a lead that
    training never saw still means what it should.
    """
    add_rows(mind.wide, network.wide_bias, network.wide, mind.which, mind.scales, mind.noted)
    count = _fire(mind, mind.wide, WIDE)
    add_rows(mind.narrow, network.narrow_bias, network.narrow, mind.which, mind.scales, count)
    count = _fire(mind, mind.narrow, NARROW)
    add_rows(mind.last, network.last_bias, network.last, mind.which, mind.scales, count)
    mind.evaluations += 1
    margin = lead + POINTS * float(mind.last[0])
    steepness = 1.0 + float(mind.last[2])
    slope = LEAST_SLOPE + SLOPE * steepness * steepness
    return _logistic((margin + POINTS * float(mind.last[1])) * slope), margin
