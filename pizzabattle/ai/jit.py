"""How a game's kernel is compiled."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numpy as np
from numba import njit
from numba.core import config

from pizzabattle.ai.kernels import kernel

F = TypeVar("F", bound=Callable[..., Any])

# A kernel allocates nothing, so it needs none of numba's counting of references.
_PLAIN: dict[str, Any] = {"error_model": "numpy", "_nrt": False, "no_cfunc_wrapper": True}


def compiled(function: F) -> F:
    """For a function that only compiled code calls. It is inlined: a call would cost more than most do."""
    options: dict[str, Any] = _PLAIN | {"no_cpython_wrapper": True, "forceinline": True}
    return cast(F, njit(**options)(function))


def seldom(function: F) -> F:
    """The same for a long function that is called seldom, which inlined would only slow the compiler."""
    options: dict[str, Any] = _PLAIN | {"no_cpython_wrapper": True}
    return cast(F, njit(**options)(function))


def entry(*arguments: Any) -> Callable[[F], F]:
    """For a function that Python calls, in a `Kernel`'s module: compiled at once, and run without the GIL."""

    def decorate(function: F) -> F:
        made, folder = njit(nogil=True, **_PLAIN)(function), kernel(function.__module__).folder
        if folder:
            usual = vars(config)["CACHE_DIR"]
            vars(config)["CACHE_DIR"] = str(folder)
            try:
                made.enable_caching()
            finally:
                vars(config)["CACHE_DIR"] = usual
        try:
            made.compile(arguments)
        except OSError:  # It has been compiled, and only the disk is full.
            made.compile(arguments)
        made.disable_compile()
        return cast(F, made)

    return decorate


@compiled
def below(table: Any, bound: int) -> int:
    """A random number from 0 up to `bound`, by SplitMix64 on the table's `luck`."""
    table.luck += np.uint64(0x9E3779B97F4A7C15)
    z = (table.luck ^ table.luck >> np.uint64(30)) * np.uint64(0xBF58476D1CE4E5B9)
    z = (z ^ z >> np.uint64(27)) * np.uint64(0x94D049BB133111EB)
    return int(np.int64(z >> np.uint64(32)) * bound >> 32)


@compiled
def shuffle_for(table: Any, seed: int, deal: int) -> None:
    """A deal's luck depends only on the seed and its number."""
    table.luck = np.uint64(seed) + np.uint64(deal) * np.uint64(0xD1342543DE82EF95)


@compiled
def pick(table: Any, left: int) -> int:
    """Take one at random of the `left` that are in the table's `spare`."""
    at = below(table, left)
    picked, table.spare[at] = table.spare[at], table.spare[left - 1]
    return int(picked)
