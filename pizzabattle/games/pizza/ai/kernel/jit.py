"""How the kernel is compiled."""

from __future__ import annotations

import os
from collections.abc import Callable
from contextlib import nullcontext
from hashlib import sha256
from pathlib import Path
from typing import Any, TypeVar, cast

from filelock import FileLock
from numba import njit

F = TypeVar("F", bound=Callable[..., Any])

# Numba checks a cached function against its own file only, so the name that it is cached by covers them all.
_SOURCES = b"".join(file.read_bytes() for file in sorted(Path(__file__).parent.glob("*.py")))
_VERSION = sha256(_SOURCES).hexdigest()[:12]


def compiled(function: F) -> F:
    """For a function that only compiled code calls."""
    no_wrappers: dict[str, Any] = {"no_cpython_wrapper": True, "no_cfunc_wrapper": True}
    return cast(F, njit(error_model="numpy", **no_wrappers)(function))


def entry(*arguments: Any) -> Callable[[F], F]:
    """For a function that Python calls: compiled at once, cached on disk, and run without the GIL."""

    def decorate(function: F) -> F:
        function.__qualname__ += f"_{_VERSION}"
        try:
            made = njit(nogil=True, error_model="numpy", cache=True)(function)
        except RuntimeError:  # No folder can be written to.
            made = njit(nogil=True, error_model="numpy")(function)
        # A classroom's kernels take turns, so that one compiles and the others find it cached.
        lock = os.environ.get("PIZZABATTLE_COMPILE_LOCK")
        with FileLock(lock) if lock else nullcontext():
            made.compile(arguments)
        made.disable_compile()
        return cast(F, made)

    return decorate
