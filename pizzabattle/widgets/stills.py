"""The still picture that a saved notebook shows in place of a widget."""

from __future__ import annotations

import os
import re
from base64 import b64encode
from contextlib import suppress
from functools import cache
from pathlib import Path

from IPython.core.getipython import get_ipython
from ipywidgets import Box, Widget
from markupsafe import Markup
from msgspec import Struct

from pizzabattle.app.storage import decoded, encoded
from pizzabattle.render.markup import el
from pizzabattle.render.picture import picture
from pizzabattle.widgets.assets import art, style

FOLDER = "PIZZABATTLE_STILLS"
"""Set by `pizzabattle lab`, whose server takes each widget's last drawing from that folder."""
IMAGE = re.compile(r'<img src="data:image/svg\+xml;base64,(?P<svg>[^"]*)"[^>]*?(?:data-of="(?P<id>\w+)")?/>')


class Still(Struct):
    drawn: str
    size: tuple[int, int]
    words: str
    process: int
    """The one in which its widget lives."""

    def image(self, id: str) -> str:
        """As an `<img>`, since an untrusted notebook drops both SVG output and styles, but keeps images."""
        svg = picture(Markup(self.drawn), style(), art(), *self.size)
        source = f"data:image/svg+xml;base64,{b64encode(svg.encode()).decode()}"
        return str(el("img", src=source, width=self.size[0], alt=self.words, data_of=id))

    def leave(self, id: str) -> None:
        with suppress(OSError):  # The notebook then keeps an earlier picture.
            Path(os.environ[FOLDER], id).write_text(encoded(self), encoding="utf-8")

    @staticmethod
    def left(id: str) -> Still | None:
        with suppress(OSError):
            return decoded(Path(os.environ[FOLDER], id).read_text(encoding="utf-8", errors="replace"), Still)
        return None


@cache
def stills_for_boxes() -> None:
    """A box shows its children without asking them for their stills, so IPython is told to."""
    if (shell := get_ipython()) and shell.display_formatter:
        shell.display_formatter.formatters["text/html"].for_type(Box, _stills_in)


def _stills_in(widget: Widget) -> str | None:
    if isinstance(widget, Box):
        return " ".join(filter(None, map(_stills_in, widget.children))) or None
    return widget._repr_html_() if widget.has_trait("_assets") else None
