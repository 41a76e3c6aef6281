"""Paths as users type them."""

from __future__ import annotations

from os import PathLike
from os.path import expanduser
from pathlib import Path


def typed_path(path: str | PathLike[str]) -> Path:
    """With `~` as the home folder. `Path.expanduser` would fail on a name such as Excel's `~$cards.xlsx`."""
    return Path(expanduser(path))  # noqa: PTH111
