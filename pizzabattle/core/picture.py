"""The table as one SVG image, which a notebook keeps and GitHub shows."""

from __future__ import annotations

from typing import Any
from xml.etree import ElementTree

from markupsafe import Markup

from pizzabattle.core.artist import styles, symbols
from pizzabattle.core.canvas import Canvas
from pizzabattle.core.markup import SVG, el, seat_colours
from pizzabattle.core.scene import Scene
from pizzabattle.core.secrets import ONLOOKER
from pizzabattle.core.study import Study
from pizzabattle.core.text import catalogue

# A user's names may hold these, and no XML can.
_NOT_XML = dict.fromkeys((*range(9), 11, 12, *range(14, 32), *range(0xD800, 0xE000), 0xFFFE, 0xFFFF))


def board(scene: Scene[Any], *beside: Markup, slide: bool = False, **attributes: Any) -> Markup:
    """The tables round the inspector, and anything `beside` them, which may be a `slide` for an audience."""
    first, *others = scene.game.artist.tables(scene)
    classes = {"two-tables": bool(others), "with-side": bool(beside), "with-slide": slide}
    return el(
        ".board",
        first,
        scene.game.artist.inspector(scene),
        others,
        beside,
        cls=classes,
        style=seat_colours(scene.game.seats(scene.view)),
        **attributes,
    )


def picture(study: Study) -> str:
    """The position as the seat to move knows it."""
    viewer, artist = study.viewer(), study.game.artist
    canvas = Canvas(catalogue(), live=False)
    scene = Scene.of(canvas, study.game, study.node, viewer, near=0 if viewer == ONLOOKER else viewer)
    page = _as_xhtml(el(".pb.still", el(".frame", board(scene)), data_theme="light"))
    size = {"width": 1130, "height": 722}
    inside = el("style", styles(artist)), Markup(symbols(artist)), el("foreignObject", page, size)
    return str(el("svg", inside, size, viewBox="0 0 1130 722", xmlns=SVG))


def _as_xhtml(page: Markup) -> Markup:
    """XML, unlike HTML, must be told that an <svg> inside a <div> is SVG again."""
    root = ElementTree.fromstring(str(page).translate(_NOT_XML))
    root.set("xmlns", "http://www.w3.org/1999/xhtml")
    for drawing in root.iter("svg"):
        drawing.set("xmlns", SVG)
    # JupyterLab may read the picture as HTML, where `<i/>` would stay open.
    return Markup(ElementTree.tostring(root, encoding="unicode", short_empty_elements=False))
