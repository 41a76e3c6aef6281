"""The still picture that a saved notebook shows in place of a widget."""

from __future__ import annotations

import os
from base64 import b64encode
from functools import cache

from IPython.core.getipython import get_ipython
from ipywidgets import Box, Widget

from pizzabattle.app.app import App
from pizzabattle.i18n.text import catalogue
from pizzabattle.render.markup import el
from pizzabattle.render.picture import picture
from pizzabattle.widgets.assets import Assets


def wanted() -> bool:
    """Voila saves nothing, so there a still would only slow the page."""
    return "VOILA_KERNEL_ID" not in os.environ


def still(app: App, assets: Assets, name: str, size: tuple[int, int]) -> str:
    """As an `<img>`, since an untrusted notebook drops both SVG output and styles, but keeps images."""
    drawn = picture(app.still(), assets.style, assets.symbols, *size)
    source = f"data:image/svg+xml;base64,{b64encode(drawn.encode()).decode()}"
    return str(
        el("img", src=source, width=size[0], alt=catalogue(app.shell.language)("widget-still", name=name))
    )


@cache
def stills_for_boxes() -> None:
    """A box shows its children without asking them for their stills, so IPython is told to."""
    if (shell := get_ipython()) and shell.display_formatter:
        shell.display_formatter.formatters["text/html"].for_type(Box, _stills_in)


def _stills_in(widget: Widget) -> str | None:
    if isinstance(widget, Box):
        return " ".join(filter(None, map(_stills_in, widget.children))) or None
    return widget._repr_html_() if widget.has_trait("_assets") else None
