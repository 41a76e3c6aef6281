"""The scripts and styles of the page, packed as the texts that a widget carries."""

from __future__ import annotations

import json
import re
from graphlib import TopologicalSorter
from hashlib import sha256
from pathlib import Path

_STATIC = Path(__file__).parent / "static"
_STYLE = Path(__file__).parents[1] / "app" / "style"
_MODULES = _STATIC / "modules"
_ENTRY = "widget.js"
# biome's formatting ends each import so. A type's `@import` has no semicolon, and is left alone.
_IMPORTED = re.compile(r'(?:(?<= from )|(?<=^import ))"\./([\w-]+\.js)"(?=;$)', re.MULTILINE)


def widget_script(symbols: str) -> str:
    """A widget's `_esm`: the loader, the sources that it imports, and the art that `<use>` refers to."""
    scripts = [(file.name, _read(file)) for file in sorted(_STATIC.glob("*.js"))]
    sources = {"modules": _modules(), "scripts": scripts}
    packed = json.dumps({"hash": sha256(json.dumps(sources).encode()).hexdigest(), **sources})
    start = f"export default async () => (await load({packed})).widget({json.dumps(symbols)});"
    return f"{_read(_MODULES / 'loader.js')}\n{start}\n"


def app_styles() -> str:
    """The styles of the app's own pages, which go after those of the games."""
    return "".join(map(_read, sorted(_STYLE.glob("*.css"))))


def _modules() -> list[tuple[str, list[str]]]:
    """The entry, after all that it needs. Each is cut where the loader must put another's address."""
    pieces: dict[str, list[str]] = {}
    waiting = [_ENTRY]
    while waiting:
        if (name := waiting.pop()) not in pieces:
            pieces[name] = _IMPORTED.split(_read(_MODULES / name))
            waiting += pieces[name][1::2]
    # A blob has its address only once its text is whole, so a circle of imports is an error.
    order = TopologicalSorter({name: cut[1::2] for name, cut in pieces.items()}).static_order()
    return [(name, pieces[name]) for name in order]


def _read(file: Path) -> str:
    return file.read_text(encoding="utf-8")
