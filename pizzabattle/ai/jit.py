"""How the functions of a replica are marked, and the few that every replica uses.

A marked function stays plain Python, and this module loads no numba. So the same source can also be
interpreted, which gives a first answer while `compiling.py` turns it into machine code.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, TypeVar

import numpy as np

F = TypeVar("F", bound=Callable[..., Any])
Array = Any
"""A numpy array, as compiled code sees it."""
Record = Any
"""One element of an array with named fields."""

marked: list[tuple[Callable[..., Any], bool]] = []
"""The functions that numba has still to be told of, and whether to inline each."""


def compiled(function: F) -> F:
    """Mark a function that is inlined, since a call would cost more than most of them do."""
    marked.append((function, True))
    return function


def seldom(function: F) -> F:
    """Mark a long function, which inlined would only slow the compiler."""
    marked.append((function, False))
    return function


def fields(names: str, kind: Any, *shape: int) -> list[tuple[Any, ...]]:
    """Several fields of a record, all of one type and shape."""
    return [(name, kind, shape) for name in names.split()]


def add_rows(total: Array, start: Array, rows: Array, which: Array, scales: Array, count: int) -> None:
    """Set `total` to `start` plus some scaled rows. `compiling.py` does this with vector instructions."""
    total[:] = np.vstack([start, scales[:count, None] * rows[which[:count].astype(int)]]).sum(axis=0)


@compiled
def stirred(digest: int, number: int) -> int:
    """A digest with one more number in it. It has 62 bits, so that Python and machine code agree."""
    return (digest ^ digest >> 29 ^ number & 0xFFFFFFFFFFFF) * 0x2545F4914F6CDD1D + 1 & 0x3FFFFFFFFFFFFFFF


@compiled
def below(table: Record, bound: int) -> int:
    """A random number from 0 up to `bound`, by SplitMix64 on the table's `luck`."""
    table.luck += np.uint64(0x9E3779B97F4A7C15)
    z = (table.luck ^ table.luck >> np.uint64(30)) * np.uint64(0xBF58476D1CE4E5B9)
    z = (z ^ z >> np.uint64(27)) * np.uint64(0x94D049BB133111EB)
    return int(np.int64(z >> np.uint64(32)) * bound >> 32)


@compiled
def shuffle_for(table: Record, seed: int, deal: int) -> None:
    """A deal's luck depends only on the seed and its number."""
    table.luck = np.uint64(seed) + np.uint64(deal) * np.uint64(0xD1342543DE82EF95)


@compiled
def pick(table: Record, left: int) -> int:
    """Take one at random of the `left` that are in the table's `spare`."""
    at = below(table, left)
    picked, table.spare[at] = table.spare[at], table.spare[left - 1]
    return int(picked)
