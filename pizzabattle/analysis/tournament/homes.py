"""Each program runs as it did for its author: in its own folder, with the modules that lie beside it."""

from __future__ import annotations

import os
import sys
from functools import cache
from pathlib import Path
from types import ModuleType


class Homes:
    def __init__(self) -> None:
        self._started_in = Path.cwd()
        self._at: Path | None = None
        self._set_aside: dict[Path, dict[str, ModuleType]] = {}

    def enter(self, folder: Path | None) -> None:
        """None is for a player that has no file."""
        if folder == self._at:
            return
        os.chdir(folder or self._started_in)
        if left := self._at:
            sys.path.remove(str(left))
            own = [name for name in _names(left) if _lies_in(sys.modules.get(name), left)]
            self._set_aside[left] = {name: sys.modules.pop(name) for name in own}
        if folder:
            sys.path.append(str(folder))  # Last, or a pupil's `random.py` would be the one.
            sys.modules.update(self._set_aside.get(folder, {}))
        self._at = folder


@cache
def _names(folder: Path) -> list[str]:
    return [file.stem for file in folder.glob("*.py")]


def _lies_in(module: ModuleType | None, folder: Path) -> bool:
    return Path(getattr(module, "__file__", None) or "").parent == folder
