"""What a widget knows of the cell that makes it: where its clicks are kept, and which widgets stand by it."""

from __future__ import annotations

import os
from collections import Counter
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import Any

from IPython.core.getipython import get_ipython

from pizzabattle.engine.files import made_folder, write_whole
from pizzabattle.engine.secrets import ONLOOKER
from pizzabattle.study.files import data_folder
from pizzabattle.study.study import Study

_made = Counter[object]()


def is_published() -> bool:
    return "VOILA_KERNEL_ID" in os.environ


def this_run() -> object:
    """The same for all that one run of a cell makes."""
    shell = get_ipython()
    return shell.execution_count if shell else object()


def cell_name(study: Study, kind: str) -> str:
    """A name for the next thing of a kind that this cell makes, and the same when the cell is run again."""
    shell: Any = get_ipython()
    run = this_run()
    _made[run, kind] += bool(shell)
    if shell and is_published():  # An author who changes the page must not get the old one back.
        cell = shell.history_manager.input_hist_raw
    else:
        request = getattr(shell, "parent_header", None) or {}
        cell = request.get("metadata", {}).get("cellId") or study.game.report(
            study.chapters[0].start.state, ONLOOKER
        )
    return sha256(repr((Path.cwd(), cell, kind, _made[run, kind])).encode(errors="replace")).hexdigest()[:20]


class KeptFile:
    """A notebook's clicks lie on the disk, since a browser may be another one next time."""

    def __init__(self, name: str) -> None:
        self._file = data_folder() / "clicks" / f"{name}.json"

    @property
    def text(self) -> str:
        with suppress(OSError):
            return self._file.read_text(encoding="utf-8", errors="replace")
        return ""

    def put(self, value: str) -> None:
        """Raises `GameError` if the disk refuses."""
        write_whole(made_folder(self._file.parent) / self._file.name, value.encode())
