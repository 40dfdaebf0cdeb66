"""A small neural network in integer arithmetic, so that every platform gets the same answer.

Each row of weights is packed into one large integer. Adding two of those adds every pair of weights
at once, with no loop in Python.
"""

import math
import pkgutil
import struct
from collections.abc import Iterable, Sequence
from functools import cache
from operator import mul

WEIGHTS = "weights.bin"
"""Signed bytes: a row for each input, then each hidden unit. Each layer starts with its bias."""
WIDE, NARROW = 128, 32
FIRST_SCALE, SCALE = 128, 64
"""The stored weight that stands for 1, in the first layer and in the others."""


class _Lanes:
    """Packs `count` signed numbers side by side in one integer. `code` is their `struct` type."""

    def __init__(self, count: int, code: str) -> None:
        self._struct = struct.Struct(f"<{count}{code}")
        bits = 8 * self._struct.size // count
        self._signs = sum(1 << bits * lane - 1 for lane in range(1, count + 1))

    def pack(self, numbers: Sequence[int]) -> int:
        return (int.from_bytes(self._struct.pack(*numbers), "little") ^ self._signs) - self._signs

    def unpack(self, packed: int) -> tuple[int, ...]:
        raw = (packed + self._signs) ^ self._signs
        return self._struct.unpack(raw.to_bytes(self._struct.size, "little"))


_WIDE, _NARROW = _Lanes(WIDE, "h"), _Lanes(NARROW, "i")


class Network:
    def __init__(self, weights: bytes) -> None:
        signed = memoryview(weights).cast("b")
        last = len(signed) - (NARROW + 1)
        second = last - (WIDE + 1) * NARROW
        self._first = [_WIDE.pack(signed[n : n + WIDE]) for n in range(0, second, WIDE)]
        self._bias, *self._second = (
            _NARROW.pack(signed[n : n + NARROW]) for n in range(second, last, NARROW)
        )
        self._last_bias, *self._last = signed[last:]

    def __call__(self, features: Iterable[int]) -> float:
        """Estimate the share of the remaining rivals who will finish ahead, from 0 to 1."""
        wide = _WIDE.unpack(sum(map(self._first.__getitem__, features)))
        firing = [row * unit for row, unit in zip(self._second, wide, strict=False) if unit > 0]
        narrow = _NARROW.unpack(sum(firing, self._bias * FIRST_SCALE))
        total = sum(map(mul, self._last, [unit if unit > 0 else 0 for unit in narrow]))
        logit = total / (FIRST_SCALE * SCALE * SCALE) + self._last_bias / SCALE
        return (1 + math.tanh(logit / 2)) / 2


@cache
def trained() -> Network:
    return Network(pkgutil.get_data(__name__.rpartition(".")[0], WEIGHTS) or b"")
