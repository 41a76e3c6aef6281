"""The programs that the build runs, and the cache of what they make."""

from __future__ import annotations

import os
import shutil
import subprocess
import sys
import time
from collections.abc import Callable, Iterable
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory

from filelock import FileLock
from platformdirs import user_cache_path

from pizzabattle.engine.files import rename

HERE = Path(__file__).parent
ROOT = HERE.parent
OLDEST_NODE = 18
UNUSED_DAYS = 14


class BuildError(Exception):
    """Its text is all that the user needs to read."""


def check_node() -> None:
    need = f"Building the site needs Node.js {OLDEST_NODE} or newer, with npm"
    if missing := [name for name in ("node", "npm") if not shutil.which(name)]:
        raise BuildError(f"{need}, and `{missing[0]}` is not on the PATH.")
    version = run("ask Node.js for its version", "node", "--version").strip()
    if int(version.lstrip("v").partition(".")[0]) < OLDEST_NODE:
        raise BuildError(f"{need}, and this one is {version}.")


def run(purpose: str, program: str, *arguments: str | Path, folder: Path = ROOT) -> str:
    command = [shutil.which(program) or program, *map(str, arguments)]
    done = subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8", errors="replace")
    if done.returncode:
        last = (line[:300] for line in (done.stderr or done.stdout).strip().splitlines()[-20:])
        raise BuildError("\n".join([f"The build could not {purpose}:", *last]))
    return done.stdout


def install(into: Path, pins: Iterable[str], *options: str) -> None:
    """Unpack these wheels, and no others."""
    uv = ("-m", "uv", "pip", "install", "--python", sys.executable, "--link-mode", "copy", "--quiet")
    only = ("--no-deps", "--only-binary", ":all:", "--target", into)
    run("fetch the wheels that it needs", sys.executable, *uv, *only, *options, *pins)


def digest(*parts: str | bytes | Path) -> str:
    """A file counts by its content."""
    whole = sha256()
    for part in parts:
        content = part.read_bytes() if isinstance(part, Path) else part
        whole.update(sha256(content.encode() if isinstance(content, str) else content).digest())
    return whole.hexdigest()[:16]


def _cache() -> Path:
    return Path(os.environ.get("PIZZABATTLE_CACHE") or user_cache_path("pizzabattle")).resolve() / "site"


def cached(name: str, key: str, make: Callable[[Path], object]) -> Path:
    """The folder that `make` has filled for this key. It is there whole or not at all."""
    folder = _cache() / f"{name}-{key}"
    folder.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(folder.with_name(f"{name}.lock")):
        if not folder.exists():
            sys.stdout.write(f"Preparing {name}\n")
            sys.stdout.flush()
            with TemporaryDirectory(dir=folder.parent) as scratch:
                (draft := Path(scratch, "draft")).mkdir()
                make(draft)
                rename(draft, folder)
        os.utime(folder)
    return folder


def forget_unused() -> None:
    """Only what `cached` has named, since the cache may have been put in a folder of the user's."""
    for folder in _cache().glob("*-" + "[0-9a-f]" * 16):
        if folder.is_dir() and folder.stat().st_mtime < time.time() - UNUSED_DAYS * 86_400:
            shutil.rmtree(folder, ignore_errors=True)
