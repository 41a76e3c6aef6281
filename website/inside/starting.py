"""What the worker runs first."""

from __future__ import annotations

import sys
import zlib
from collections.abc import Sequence
from importlib.machinery import ModuleSpec, PathFinder
from pathlib import Path
from typing import Any

from pizzabattle.engine.errors import GameError
from pizzabattle.i18n.text import phrase
from website.inside.adapter import Adapter
from website.inside.replicas import supply_replicas


class Latecomers:
    """Unpacks a library that the first screen did without, when it is first imported."""

    def __init__(self, worker: Any) -> None:
        self.worker, self.names = worker, set(worker.later)

    def find_spec(self, name: str, path: Sequence[str] | None, target: object = None) -> ModuleSpec | None:
        if name not in self.names:
            return None
        try:
            # The browser's own gunzip cannot be waited for in the middle of an import.
            self.worker.unpack(zlib.decompress(self.worker.fetch(name).to_bytes(), wbits=31))
        except zlib.error:
            raise GameError(phrase("site-part-missing")) from None
        self.names.remove(name)
        PathFinder.invalidate_caches()
        return PathFinder.find_spec(name)


def start(worker: Any) -> Adapter:
    """`worker` is the few functions that `worker.js` lends."""
    sys.meta_path.append(Latecomers(worker))
    supply_replicas(Path(__file__).parents[2] / "replicas", worker.instantiate)
    return Adapter()
