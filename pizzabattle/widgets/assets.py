"""The scripts and styles of the page, and the model that carries them there."""

from __future__ import annotations

import json
import re
from functools import cache
from graphlib import TopologicalSorter
from hashlib import sha256
from pathlib import Path

from ipywidgets import Widget
from traitlets import Unicode

from pizzabattle.registry import GAMES
from pizzabattle.render.flattening import flat
from pizzabattle.render.picture import styles, symbols

_STATIC = Path(__file__).parent / "static"
_STYLE = Path(__file__).parents[1] / "app" / "style"
_MODULES = _STATIC / "modules"
# biome's formatting ends each import so. A type's `@import` has no semicolon, and is left alone.
_IMPORTED = re.compile(r'(?:(?<= from )|(?<=^import ))"\./([\w-]+\.js)"(?=;$)', re.MULTILINE)


class Assets(Widget):  # type: ignore[misc]
    """The scripts, the styles and the art. A kernel's widgets share one, so a notebook saves them once."""

    _model_name = Unicode("WidgetModel").tag(sync=True)
    _model_module = Unicode("@jupyter-widgets/base").tag(sync=True)
    _model_module_version = Unicode("2.0.0").tag(sync=True)
    sources = Unicode().tag(sync=True)
    style = Unicode().tag(sync=True)
    symbols = Unicode().tag(sync=True)


_made: dict[tuple[Path, ...], Assets] = {}


def shared_assets() -> Assets:
    games = _folders()
    if games not in _made or _made[games].comm is None:  # `Widget.close_all` closes this one too.
        _made[games] = Assets(sources=sources(), style=style(), symbols=art())
    return _made[games]


def _folders() -> tuple[Path, ...]:
    return tuple(spec.folder for spec in GAMES)


def style() -> str:
    return _style(_folders())


def art() -> str:
    return symbols(*_folders())


@cache
def _style(games: tuple[Path, ...]) -> str:
    return styles(*games) + app_styles()


def loader() -> str:
    """A widget's own script."""
    return _read(_MODULES / "loader.js")


def sources(entry: str = "widget.js") -> str:
    """What the loader imports, as JSON."""
    scripts = [(file.name, _read(file)) for file in sorted(_STATIC.glob("*.js"))]
    texts = {"modules": _modules(entry), "scripts": scripts}
    return json.dumps({"hash": sha256(json.dumps(texts).encode()).hexdigest(), **texts})


def app_styles() -> str:
    """The styles of the app's own pages, which go after those of the games."""
    return flat("".join(map(_read, sorted(_STYLE.glob("*.css")))))


def _modules(entry: str) -> list[tuple[str, list[str]]]:
    """The entry, after all that it needs. Each is cut where the loader must put another's address."""
    pieces: dict[str, list[str]] = {}
    waiting = [entry]
    while waiting:
        if (name := waiting.pop()) not in pieces:
            pieces[name] = _IMPORTED.split(_read(_MODULES / name))
            waiting += pieces[name][1::2]
    # A blob has its address only once its text is whole, so a circle of imports is an error.
    order = TopologicalSorter({name: cut[1::2] for name, cut in pieces.items()}).static_order()
    return [(name, pieces[name]) for name in order]


def _read(file: Path) -> str:
    return file.read_text(encoding="utf-8")
