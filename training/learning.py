"""The loop that plays some games, and then learns from the latest of them."""

from __future__ import annotations

from collections.abc import Iterator
from random import Random
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np
import optax

from pizzabattle.ai.evaluation.evaluation import network_of
from pizzabattle.ai.evaluation.network import LEAST_SLOPE, MIND, NARROW, OUTPUTS, POINTS, SLOPE, WIDE
from training.courses import Course
from training.self_play import MOST_SEATS, ROW, self_play_of, spread

Layers = dict[str, Any]

ROUND, DEALS = 256, 16
"""The games between two updates of the player, and how many of them are deals of one setting."""
BATCH, REMEMBERED, USES = 1024, 500_000, 1.25
"""The rows of one step, the latest that it draws on, and how often each is learned from on average."""
RATE = 1.5e-3
SLIPS, KEEP = (40, 12), (0.85, 0.7)
"""At the start and at the end: the random moves in a thousand, and the λ of TD(λ)."""


def predict(layers: Layers, inputs: Any, lead: Any) -> tuple[Any, Any, Any]:
    """`network.forward` for many rows: the log odds of a win, the margin, and how far those two part."""
    wide = jax.nn.relu(inputs @ layers["wide"] + layers["wide_bias"])
    narrow = jax.nn.relu(wide @ layers["narrow"] + layers["narrow_bias"])
    last = narrow @ layers["last"] + layers["last_bias"]
    margin = lead + POINTS * last[:, 0]
    slope = LEAST_SLOPE + SLOPE * (1 + last[:, 2]) ** 2
    return (margin + POINTS * last[:, 1]) * slope, margin, last[:, 1]


def _loss(layers: Layers, inputs: Any, facts: Any) -> Any:
    odds, margin, apart = predict(layers, inputs, facts[:, 0])
    wins = optax.sigmoid_binary_cross_entropy(odds, facts[:, 1])
    margins = optax.huber_loss(margin / POINTS, facts[:, 2] / POINTS)
    # The margin is the less noisy lesson, so the win keeps close to it.
    return jnp.mean(wins + 0.7 * margins + 0.01 * apart**2)


_ADAM = optax.chain(optax.clip_by_global_norm(1.0), optax.scale_by_adam(), optax.add_decayed_weights(0.005))


def _step(layers: Layers, memory: Any, inputs: Any, facts: Any, rate: float) -> tuple[Layers, Any]:
    changes, memory = _ADAM.update(jax.grad(_loss)(layers, inputs, facts), memory, layers)
    return jax.tree.map(lambda layer, change: layer - rate * change, layers, changes), memory


def untrained(inputs: int, rng: np.random.Generator) -> Layers:
    layers = {}
    for name, shape, size in (
        ("wide", (inputs, WIDE), 0.06),
        ("narrow", (WIDE, NARROW), 0.1),
        ("last", (NARROW, OUTPUTS), 0.01),
    ):
        layers[name] = rng.normal(0, size, shape).astype(np.float32)
        layers[f"{name}_bias"] = np.zeros(shape[1], np.float32)
    return layers


def learn(course: Course, games: int) -> Iterator[tuple[int, Layers]]:
    """After each round, the games played so far and the layers."""
    evaluation, settings, rng = course.evaluation, Random(0), np.random.default_rng(0)
    self_play = self_play_of(evaluation)
    layers = untrained(course.inputs, rng)
    memory = _ADAM.init(layers)
    rows, minds, returns = np.zeros(REMEMBERED, ROW), np.zeros(1, MIND), np.zeros((MOST_SEATS, 2))
    step = jax.jit(_step)
    written = 0
    for played in range(0, games, ROUND):
        done, before, network = played / games, written, network_of(layers)
        slips, keep = (float(np.interp(done, (0, 1), ends)) for ends in (SLIPS, KEEP))
        for _ in range(ROUND // DEALS):
            encoded, seats = course.opening(settings)
            tables, seed = evaluation.tables(encoded), settings.getrandbits(62)
            written = self_play(
                tables, minds, network, rows, returns, written, DEALS, seats, seed, int(slips), keep
            )
        rate = RATE * min(1.0, 0.01 + 1.3 * (1 - done))
        for _ in range(round(USES * (written - before) / BATCH)):
            inputs, facts = np.empty((BATCH, course.inputs), np.float32), np.empty((BATCH, 3), np.float32)
            spread(rows, rng.integers(min(written, REMEMBERED), size=BATCH), inputs, facts)
            layers, memory = step(layers, memory, inputs, facts, rate)
        yield played + ROUND, layers
