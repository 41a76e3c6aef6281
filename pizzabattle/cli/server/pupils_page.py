"""The page that a pupil gets in place of Voila's. It holds all that it needs, so it costs one request."""

from __future__ import annotations

import gzip
from functools import cache
from urllib.parse import quote

from markupsafe import Markup

from pizzabattle.cli.launching import PACKAGE
from pizzabattle.i18n.text import Catalogue
from pizzabattle.render.markup import el
from pizzabattle.widgets.assets import art, loader, sources, style

_TEMPLATE = PACKAGE / "cli/jupyter/voila/templates/pizzabattle"
_TROUBLES = ("server", "websocket", "replaced")
# Container queries came with Safari 16, and are the newest thing that the styles cannot do without.
_START = """
const byId = (id) => document.getElementById(id);
const style = byId("pb-style").textContent;
if (!CSS.supports("container-type", "inline-size")) byId("old").hidden = false;
else load(JSON.parse(byId("sources").textContent)).then((it) => it.start(byId("app"), style));
"""


@cache
def zipped_page(t: Catalogue) -> bytes:
    logo = "data:image/svg+xml," + quote((_TEMPLATE / "logo.svg").read_text(encoding="utf-8"))
    around = (_TEMPLATE / "page.css").read_text(encoding="utf-8")
    head = (
        el("meta", charset="utf-8"),
        el("meta", name="viewport", content="width=device-width, initial-scale=1"),
        el("title", "PizzaBattle"),
        el("link", rel="icon", href=logo),
        el(
            "style", Markup(f'{around} body {{ margin: 0; }} #loading {{ background-image: url("{logo}"); }}')
        ),
        el("style", Markup(style()), id="pb-style"),
    )
    body = (
        (
            el("p.failed", t(f"served-{each}"), role="alert", data_trouble=each, hidden=True)
            for each in _TROUBLES
        ),
        el("p.failed", t("served-old"), role="alert", id="old", hidden=True),
        el("noscript", el("p.failed", t("served-scripts"))),
        el("div", "", id="loading"),
        el("div", "", id="app"),
        Markup(art()),
        el(
            "script",
            Markup(sources("socket.js").replace("<", "\\u003c")),
            type="application/json",
            id="sources",
        ),
        el("script", Markup(loader() + _START), type="module"),
    )
    page = el("html", el("head", head), el("body", body), lang=t.language)
    return gzip.compress(f"<!doctype html>{page}".encode())
