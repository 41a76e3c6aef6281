"""What a visitor downloads: a few bundles of many files, compressed already, so that any host will do."""

from __future__ import annotations

import gzip
import json
import shutil
import sys
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory

from pizzabattle.i18n.text import LANGUAGES
from website import pyodide, wheels
from website.replicas import compiled_replica, replica_modules
from website.tools import HERE, ROOT, cached, digest, run

_NOT_SHIPPED = {"cli", "classroom", "widgets", "__pycache__"}
_RECIPE = (Path(__file__), Path(pyodide.__file__), pyodide.COMPILER)
_FIRST_SCREEN = """
import sys
from website.inside.adapter import Adapter
Adapter().receive('{"key": "hello", "values": {"language": "it", "hash": "/learn"}}')
print(*sys.modules)
"""


def bundle(files: Mapping[str, bytes]) -> bytes:
    """In gzip: a line of JSON with each file's name and size, and then the files."""
    listing = json.dumps([[name, len(content)] for name, content in files.items()])
    return gzip.compress(b"".join([listing.encode(), b"\n", *files.values()]), mtime=0)


def _read(place: Path, base: Path) -> dict[str, bytes]:
    files = sorted(filter(Path.is_file, [place, *place.rglob("*")]))
    return {file.relative_to(base).as_posix(): file.read_bytes() for file in files}


def _runtime() -> Path:
    def make(into: Path) -> None:
        with TemporaryDirectory() as scratch:
            pyodide.unpack_runtime(folder := Path(scratch))
            (into / "python").write_bytes(bundle(_read(folder, folder)))

    return cached("python", digest(*_RECIPE), make)


def _libraries() -> Path:
    """A bundle for each name that can be imported, and the licences."""

    def make(into: Path) -> None:
        with TemporaryDirectory() as scratch:
            wheels.unpack_wheels(folder := Path(scratch))
            shutil.move(folder / "licences.txt", into)
            pyodide.to_bytecode(folder, bare=True)
            for package in folder.iterdir():
                (into / package.stem).write_bytes(bundle(_read(package, folder)))

    return cached("libraries", digest(*_RECIPE, Path(wheels.__file__), wheels.PINS, *LANGUAGES), make)


def _app() -> Path:
    package = ROOT / "pizzabattle"
    parts = [part for part in sorted(package.iterdir()) if part.name not in _NOT_SHIPPED]
    sources = {
        name: content
        for part in (*parts, HERE / "__init__.py", HERE / "inside")
        for name, content in _read(part, ROOT).items()
        if "/__pycache__/" not in name and "/." not in name
    }

    def make(into: Path) -> None:
        with TemporaryDirectory() as scratch:
            for name, content in sources.items():
                (file := Path(scratch, name)).parent.mkdir(parents=True, exist_ok=True)
                file.write_bytes(content)
            pyodide.to_bytecode(folder := Path(scratch), bare=False)
            (into / "pizzabattle").write_bytes(bundle(_read(folder, folder)))

    return cached("pizzabattle", digest(*_RECIPE, *sources, *sources.values()), make)


def bundles(served: Mapping[str, bytes]) -> tuple[dict[str, bytes], dict[str, bytes], bytes]:
    """Those that the first screen needs, those that can come later, and the libraries' licences."""
    wheels.pins()  # A missing wheel is refused before any slow work.
    with ThreadPoolExecutor(2) as pool:
        replicas = [pool.submit(compiled_replica, module) for module in replica_modules()]
        folders = [pool.submit(make) for make in (_runtime, _libraries, _app)]
    small = {
        f"replicas/{file.name}": file.read_bytes() for k in replicas for file in sorted(k.result().iterdir())
    }
    made = {file.name: file.read_bytes() for each in folders for file in sorted(each.result().iterdir())}
    licences, imported = made.pop("licences.txt"), run("start the App", sys.executable, "-c", _FIRST_SCREEN)
    first = {name: made.pop(name) for name in sorted({"python", *imported.split()} & made.keys())}
    return first | {"served": bundle({**small, **served})}, made, licences
