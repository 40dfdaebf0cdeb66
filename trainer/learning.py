"""The network in NumPy, trained with Adam on a cross-entropy loss."""

import gc
from itertools import chain

import numpy as np
from numpy.typing import NDArray

from president.bots.judgement import inputs
from president.bots.judgement.network import FIRST_SCALE, NARROW, SCALE, WIDE
from trainer import games

Floats = NDArray[np.float32]
Batch = tuple[NDArray[np.uint8], Floats]
"""How many times each sample has each feature, and each sample's target."""

SAMPLES_A_STEP = 1024
AVERAGED = 0.005
"""The saved weights are a running average, in which each step has this share."""


def play_batch(weights: bytes, seed: str, rounds: int) -> Batch:
    gc.set_threshold(100_000)  # Each collection walks through the judge's large cache.
    samples = games.samples(weights, seed, rounds)
    features, targets = zip(*samples, strict=True)
    rows = np.repeat(np.arange(len(samples)), list(map(len, features)))
    counts = np.zeros((len(samples), inputs.COUNT), np.uint8)
    np.add.at(counts, (rows, np.fromiter(chain.from_iterable(features), np.intp)), 1)
    return counts, np.clip(np.array(targets, np.float32), -0.25, 1.25)


def _basis() -> Floats:
    """The matrix that turns the learned rows into each feature's first-layer weights.

    A feature has a row of its own. If it is a band of a scale, it also shares rows with the other
    bands of its row and its grid, so that what is learned about one band carries over to its
    neighbours.
    """
    columns = [np.eye(inputs.COUNT, dtype=np.float32) / 2]
    for grid in map(np.array, inputs.SCALES):
        steps = np.sign(np.arange(grid.shape[1])[:, None] - np.arange(grid.shape[1]) + 0.5) / 4
        for rows in [grid, *(grid[:, None] if len(grid) > 1 else ())]:
            columns.append(np.zeros((inputs.COUNT, len(steps)), np.float32))
            columns[-1][rows] = steps
    return np.hstack(columns)


class TrainableNetwork:
    """The network in floating point. As in the weights file, a layer's first row is its bias."""

    def __init__(self, seed: int) -> None:
        self._rng, self._steps = np.random.default_rng(seed), 0
        self._basis = _basis()
        shapes = (
            ((self._basis.shape[1], WIDE), 0.025),
            ((WIDE + 1, NARROW), 0.14),
            ((NARROW + 1, 1), 0.2),
        )
        self._layers = [self._rng.normal(0, sd, shape).astype(np.float32) for shape, sd in shapes]
        self._average = [layer.copy() for layer in self._layers]
        self._means, self._squares = ([np.zeros_like(w) for w in self._layers] for _ in range(2))

    def weights(self) -> bytes:
        first, second, last = self._average
        layers = self._basis @ first * FIRST_SCALE, second * SCALE, last * SCALE
        return b"".join(each.round().clip(-127, 127).astype(np.int8).tobytes() for each in layers)

    def learn(self, batches: list[Batch], samples: int, rate: float) -> float:
        """Train on `samples` samples drawn from the batches. Return their mean squared error."""
        drawn = []
        for counts, targets in batches:
            rows = self._rng.integers(len(targets), size=samples // len(batches))
            drawn.append((counts[rows], targets[rows]))
        counts, targets = (np.concatenate(part) for part in zip(*drawn, strict=True))
        steps = np.array_split(self._rng.permutation(len(targets)), -(-samples // SAMPLES_A_STEP))
        errors = [
            self._step(counts[rows].astype(np.float32), targets[rows], rate) for rows in steps
        ]
        return float(np.mean(errors))

    def _step(self, counts: Floats, targets: Floats, rate: float) -> float:
        first, second, last = self._layers
        wide = np.maximum(counts @ (self._basis @ first).clip(-1, 1), 0)
        narrow = np.maximum(wide @ second[1:] + second[0], 0)
        error = (1 + np.tanh((narrow @ last[1:] + last[0]) / 2)) / 2 - targets[:, None]
        to_narrow = error @ last[1:].T * (narrow > 0)
        to_wide = to_narrow @ second[1:].T * (wide > 0)
        gradients = (
            self._basis.T @ (counts.T @ to_wide),
            np.vstack([to_narrow.sum(0), wide.T @ to_narrow]),
            np.vstack([error.sum(0), narrow.T @ error]),
        )
        self._steps += 1
        parts = self._layers, self._average, self._means, self._squares, gradients
        for layer, average, mean, square, gradient in zip(*parts, strict=True):
            mean[:] += 0.1 * (gradient - mean)
            square[:] += max(0.001, 1 / self._steps) * (gradient * gradient - square)
            layer[:] -= rate * (mean / (np.sqrt(square) + 1e-3) + 0.02 * layer)
            layer.clip(-127 / SCALE, 127 / SCALE, out=layer)
            average[:] += max(AVERAGED, 4 / (self._steps + 3)) * (layer - average)
        return float(np.mean(error * error))
