"""The site's one page, and its scripts. It shows the player aid until the App has started."""

from __future__ import annotations

import json
from pathlib import Path
from urllib.parse import quote

from jinja2 import Environment, StrictUndefined

from pizzabattle.i18n.text import LANGUAGES, catalogue
from pizzabattle.registry import FRONT_DOOR, GAMES
from pizzabattle.render.flattening import flat
from pizzabattle.render.picture import styles, symbols
from pizzabattle.study.starting import new_game
from pizzabattle.teaching.reference.aid import aid
from pizzabattle.teaching.reference.rulebook import rulebook
from pizzabattle.widgets.assets import app_styles
from website.tools import HERE, ROOT

STATIC = HERE / "static"
NOTICE = """This site carries Pyodide (Mozilla Public License 2.0, https://github.com/pyodide/pyodide), with
Python (https://docs.python.org/3/license.html), and the libraries below."""
_WIDGETS = ROOT / "pizzabattle" / "widgets" / "static"
_LOGO = ROOT / "pizzabattle/cli/jupyter/voila/templates/pizzabattle/logo.svg"


def scripts() -> dict[str, bytes]:
    """By their paths in the checkout, since they import each other by those.

    Their lines end alike from any checkout, as `downloads.js` expects.
    """
    files = sorted([*_WIDGETS.rglob("*.js"), *STATIC.glob("modules/*.js")])
    return {file.relative_to(ROOT).as_posix(): _read(file).encode() for file in files}


def home_screen() -> dict[str, bytes]:
    """The web manifest and its icons, which are the logo with room round it for a phone to crop."""
    icons = [
        {"src": f"icon-{size}.png", "sizes": f"{size}x{size}", "type": "image/png", "purpose": "any maskable"}
        for size in (192, 512)
    ]
    manifest = {
        "name": "PizzaBattle",
        "start_url": ".",
        "display": "standalone",
        "background_color": "#f4e9d3",
        "icons": icons,
    }
    pictures = {icon["src"]: (STATIC / icon["src"]).read_bytes() for icon in icons}
    return pictures | {"app.webmanifest": json.dumps(manifest).encode()}


def index(manifest: object, script_folder: str, cards: object) -> bytes:
    games, own = [spec.folder for spec in GAMES], {FRONT_DOOR: cards}
    deals = {spec.id: new_game(spec.id, seed=0, cards=own.get(spec.id)).state for spec in GAMES}
    aids = {
        spec.id: {name: aid(book, deals[spec.id], catalogue(name)) for name in LANGUAGES}
        for spec in GAMES
        if (book := rulebook(spec))
    }
    template = Environment(autoescape=True, undefined=StrictUndefined).from_string(
        _read(STATIC / "index.html.j2")
    )
    page = template.render(
        manifest=manifest,
        folder=script_folder,
        modules=[name for name in scripts() if "/modules/" in name and not name.endswith("/worker.js")],
        listeners=[name for name in scripts() if "/modules/" not in name],
        logo=quote(_read(_LOGO)),
        style=styles(*games) + app_styles(),
        own_style=flat(_read(STATIC / "page.css")),
        symbols=symbols(*games),
        catalogues=[catalogue(language) for language in LANGUAGES],
        aids=aids,
        front_door=FRONT_DOOR,
    )
    return page.encode()


def _read(file: Path) -> str:
    return file.read_text(encoding="utf-8")
