"""Pyodide, which is Python compiled to WebAssembly, and the bytecode that it starts quickly from."""

from __future__ import annotations

import shutil
import tarfile
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile, ZipInfo

from website.tools import HERE, cached, digest, run

VERSION = "314.0.8"
PYTHON, PLATFORM = "3.14", "wasm32-pyemscripten_2026_0"
"""What that version runs, and so what its wheels must be for."""
STDLIB = "python_stdlib.zip"
COMPILER = HERE / "bytecode.mjs"
_RUNTIME = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json")


def _fetch(into: Path) -> None:
    name = run(f"fetch Pyodide {VERSION} with npm", "npm", "pack", f"pyodide@{VERSION}", folder=into).split()[
        -1
    ]
    with tarfile.open(into / name) as package:
        for wanted in (*_RUNTIME, STDLIB):
            content = package.extractfile(f"package/{wanted}")
            assert content
            (into / wanted).write_bytes(content.read())
    (into / name).unlink()


def _pyodide() -> Path:
    return cached("pyodide", digest(VERSION), _fetch)


def to_bytecode(folder: Path, bare: bool) -> None:
    """Replace each source file in a folder. `bare` drops the docstrings and assertions."""
    run("compile Python with Pyodide", "node", COMPILER, _pyodide(), folder, str(2 * bare))


def unpack_runtime(into: Path) -> None:
    for name in _RUNTIME:
        shutil.copy(_pyodide() / name, into)
    with TemporaryDirectory() as scratch, ZipFile(_pyodide() / STDLIB) as sources:
        sources.extractall(folder := Path(scratch))
        to_bytecode(folder, bare=True)
        # Stored as it is: the bundle is compressed as a whole, and Python then need not inflate each module.
        with ZipFile(packed := BytesIO(), "w") as stdlib:
            for file in sorted(filter(Path.is_file, folder.rglob("*"))):
                stdlib.writestr(ZipInfo(file.relative_to(folder).as_posix()), file.read_bytes())
    (into / STDLIB).write_bytes(packed.getvalue())
