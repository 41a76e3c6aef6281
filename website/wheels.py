"""The libraries that the site carries, cut down to what a visitor can use."""

from __future__ import annotations

import shutil
import tomllib
from collections.abc import Iterable
from importlib.metadata import distributions
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from pizzabattle.i18n.text import LANGUAGES
from website.pyodide import PLATFORM, PYTHON
from website.tools import HERE, ROOT, BuildError, install

PINS = HERE / "wheels.txt"
LEFT_OUT = {
    *("anywidget", "ipykernel", "ipywidgets", "traitlets"),  # The other adapter.
    *("jupyter-server", "jupyterlab", "nbconvert", "voila"),  # Its servers.
    *("joblib", "psutil", "rich", "typer"),  # The commands.
    *("matplotlib", "pandas"),  # What the API gives a notebook.
    *("filelock", "numba", "platformdirs"),  # Compiling the replicas, which the build has done.
}
BORROWED = {"markupsafe"}
"""These have no wheel for Pyodide, but do without the compiled part of another system's."""
UNUSED = (
    *(
        "bin",
        "share",
        ".lock",
        "*.dist-info",
        "**/tests",
        "**/*.pyi",
        "**/*.pxd",
        "**/*.[ach]",
        "**/*-linux-gnu.so",
    ),
    *("numpy/_core/include", "numpy/_core/*_tests.*.so", "numpy/f2py", "numpy/testing", "numpy/**/_examples"),
    *("babel/messages", "pytz/zoneinfo"),
)


def pins() -> dict[str, str]:
    """The version of each wheel. Every dependency of the package must have one, or be `LEFT_OUT`."""
    lines = (line.partition("#")[0].strip() for line in PINS.read_text(encoding="utf-8").splitlines())
    found = {str(canonicalize_name(name)): pin for name, pin in (line.split("==") for line in lines if line)}
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    check_needs("pyproject.toml", project["dependencies"], found)
    return found


def check_needs(asker: str, needs: Iterable[str], pinned: dict[str, str]) -> None:
    where = {"python_version": PYTHON, "python_full_version": PYTHON, "sys_platform": "emscripten"}
    for need in map(Requirement, needs):
        name = canonicalize_name(need.name)
        if name in LEFT_OUT or (need.marker and not need.marker.evaluate(where | {"extra": ""})):
            continue
        if name not in pinned or not need.specifier.contains(pinned[name], prereleases=True):
            raise BuildError(
                f"{asker} needs {need}, which the site lacks. Pin it in website/wheels.txt, or, if no page "
                "uses it, add it to LEFT_OUT in website/wheels.py."
            )


def unpack_wheels(into: Path) -> None:
    pinned = pins()
    for platform, names in ((PLATFORM, pinned.keys() - BORROWED), ("linux", BORROWED)):
        wanted = (f"{name}=={pinned[name]}" for name in names)
        install(into, wanted, "--python-version", PYTHON, "--python-platform", platform)
    for each in distributions(path=[str(into)]):
        check_needs(each.name, each.requires or (), pinned)
        # Their licences ask to be passed on with them.
        for file in each.files or ():
            if file.parts[0].endswith(".dist-info") and file.name.startswith(("LICEN", "COPYING")):
                with (into / "licences.txt").open("ab") as licences:
                    licences.write(f"\n\n=== {each.name} ===\n\n".encode() + file.read_binary())
    tongues = (file for file in into.glob("babel/locale-data/*") if file.stem not in ("root", *LANGUAGES))
    for unused in [*tongues, *(found for pattern in UNUSED for found in into.glob(pattern))]:
        if unused.is_dir():
            shutil.rmtree(unused)
        unused.unlink(missing_ok=True)
