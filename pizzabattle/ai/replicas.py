"""A game's compiled playouts: compiling them ahead of need, and keeping a sound copy on disk."""

from __future__ import annotations

import os
import shutil
import subprocess
import sys
from contextlib import suppress
from functools import cache, cached_property
from hashlib import sha256
from importlib import import_module
from pathlib import Path
from types import ModuleType

from pizzabattle.ai.tasks import NICENESS

_PACKAGE = Path(__file__).parents[1]
_SHARED = ("jit", "compiling", "evaluation/network", "evaluation/search")


class Replica:
    """A module of numba's entry points. Loading it takes a second or two, and compiling it half a minute."""

    def __init__(self, module: str) -> None:
        self.module = module
        self._loaded: ModuleType | None = None
        self._asked = False
        self._compiler: subprocess.Popen[bytes] | None = None

    @property
    def ready(self) -> bool:
        return self._loaded is not None

    def supply(self, entries: ModuleType) -> None:
        """Take the entry points as compiled elsewhere, where there is no numba."""
        self._loaded = entries

    def prepare(self) -> None:
        """Compile in another process, so that this one keeps its memory small and its clicks quick."""
        asked, self._asked = self._asked, True
        if not (asked or self.ready or self.on_disk or self.folder is None):
            quiet = subprocess.DEVNULL
            code = f"from {__name__} import compile_quietly; compile_quietly({self.module!r})"
            command = [sys.executable, "-P", "-c", code]
            self._compiler = subprocess.Popen(command, stdin=quiet, stdout=quiet, stderr=quiet)

    def load(self, patience: float = -1) -> ModuleType:
        """Processes take turns, so that one compiles and the others find its work."""
        if self._loaded is None and self.folder is None:
            self._loaded = import_module(self.module)
        if self._loaded is None:
            from filelock import FileLock

            assert self.folder
            with FileLock(f"{self.folder}.lock", timeout=patience):
                if not self.on_disk:
                    shutil.rmtree(self.folder, ignore_errors=True)
                self._loaded = import_module(self.module)
                with suppress(OSError):
                    (self.folder / "seal").write_text(self._seal(), encoding="ascii")
        return self._loaded

    @cached_property
    def folder(self) -> Path | None:
        """One for each installation. None if nothing can be written there."""
        from platformdirs import user_cache_path

        base = Path(os.environ.get("PIZZABATTLE_CACHE") or user_cache_path("pizzabattle"))
        with suppress(OSError):
            base.mkdir(parents=True, exist_ok=True)
            folder = base / sha256(f"{_PACKAGE} {sys.prefix} {self.module}".encode()).hexdigest()[:16]
            Path(f"{folder}.lock").touch()
            return folder
        return None

    @property
    def on_disk(self) -> bool:
        """Whether the copy is whole, and made from today's source by today's compiler."""
        with suppress(OSError):
            return bool(self.folder and (self.folder / "seal").read_bytes() == self._seal().encode())
        return False

    @property
    def sources(self) -> list[Path]:
        """All that can change the compiled code."""
        game = _PACKAGE.joinpath(*self.module.split(".")[1:3])
        shared = [_PACKAGE / "ai" / f"{name}.py" for name in _SHARED]
        own = (
            file for files in ("ai/replica/*.py", "ai/players.py", "rules/*.py") for file in game.glob(files)
        )
        return sorted([*own, *shared])

    def _seal(self) -> str:
        """Numba looks at one source file's date, and would run damaged machine code. This covers them all."""
        from importlib.metadata import version

        assert self.folder
        tools = sys.version, *map(version, ("numba", "llvmlite", "numpy"))
        made = repr([tools, *(source.stat().st_mtime for source in self.sources)]).encode()
        return sha256(made + b"".join(map(Path.read_bytes, sorted(self.folder.rglob("*.nb?"))))).hexdigest()


replica = cache(Replica)


def compile_quietly(module: str) -> None:
    """What `prepare` runs. It leaves the work to any process that is already at it."""
    if sys.platform != "win32":
        os.nice(NICENESS)
    with suppress(TimeoutError):
        replica(module).load(patience=0)
