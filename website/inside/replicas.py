"""Calls the replicas that the build has compiled to WebAssembly."""

from __future__ import annotations

import json
import struct
from collections.abc import Callable
from functools import cache, partial
from pathlib import Path
from types import ModuleType
from typing import Any

from pizzabattle.ai.replicas import replica

_HEAD = 1024
"""Bytes before the arrays: numba's result and exception, and from `_WORDS` on, the arguments."""
_WORDS = 32


def supply_replicas(folder: Path, instantiate: Callable[[str], Any]) -> None:
    """`instantiate` gives, for a file, the `Machine` of `machine.js`."""
    for file in folder.glob("*.wasm"):
        machine, entries = cache(partial(instantiate, str(file))), ModuleType(file.stem)
        for name, ranks in json.loads(file.with_suffix(".json").read_bytes()).items():
            setattr(entries, name, partial(_call, machine, name, ranks))
        replica(file.stem).supply(entries)


def _call(started: Callable[[], Any], name: str, ranks: list[int], *given: Any) -> int:
    """A replica has a memory of its own, so the arrays are copied there and back.

    The result means something only for an entry point that gives a whole number.
    """
    machine = started()
    base, block, arrays = machine.base, bytearray(_HEAD), []
    words = [base, base + 16]
    for each, rank in zip(given, ranks, strict=True):
        if not rank:
            words.append(int(each))
            continue
        if (
            each.ndim != rank
            or not each.flags.c_contiguous
            or not (each.dtype.names or each.dtype in ("i8", "f8"))
        ):
            raise TypeError(f"{name} cannot take an array of {each.dtype} with the shape {each.shape}")
        words += [0, 0, each.size, each.itemsize, base + len(block), *each.shape, *each.strides]
        arrays.append((len(block), raw := each.reshape(-1).view("u1").data))
        block += raw
        block += bytes(-len(block) % 16)
    struct.pack_into(f"<{len(words)}q", block, _WORDS, *words)
    if machine.call(name, block, _WORDS) > 0:
        raise RuntimeError(f"{name} failed")
    for at, raw in arrays:
        raw[:] = memoryview(block)[at : at + len(raw)]
    return int(struct.unpack_from("<q", block)[0])
