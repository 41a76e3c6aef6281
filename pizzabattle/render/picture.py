"""The styles and the art of some games, and a drawing as one SVG image that a notebook keeps."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from xml.etree import ElementTree

from markupsafe import Markup

from pizzabattle.render.markup import SVG, el

_SHARED = Path(__file__).parent / "style"
# A user's names may hold these, and no XML can.
_NOT_XML = dict.fromkeys((*range(9), 11, 12, *range(14, 32), *range(0xD800, 0xE000), 0xFFFE, 0xFFFF))


def styles(*games: Path) -> str:
    """The shared styles, and those in the games' folders."""
    return _gathered("*.css", games)


def symbols(*games: Path) -> str:
    """The art that `<use>` elements refer to. A page needs it once."""
    return _gathered("*.svg", games)


def _gathered(pattern: str, games: Sequence[Path]) -> str:
    files = (sorted(folder.rglob(pattern), key=lambda file: file.name) for folder in (_SHARED, *games))
    return "".join(file.read_text(encoding="utf-8") for each in files for file in each)


def picture(drawn: Markup, game: Path) -> str:
    page = _as_xhtml(el(".pb.still", el(".frame", drawn), data_theme="light"))
    size = {"width": 1130, "height": 722}
    inside = el("style", styles(game)), Markup(symbols(game)), el("foreignObject", page, size)
    return str(el("svg", inside, size, viewBox="0 0 1130 722", xmlns=SVG))


def _as_xhtml(page: Markup) -> Markup:
    """XML, unlike HTML, must be told that an <svg> inside a <div> is SVG again."""
    root = ElementTree.fromstring(str(page).translate(_NOT_XML))
    root.set("xmlns", "http://www.w3.org/1999/xhtml")
    for drawing in root.iter("svg"):
        drawing.set("xmlns", SVG)
    # JupyterLab may read the picture as HTML, where `<i/>` would stay open.
    return Markup(ElementTree.tostring(root, encoding="unicode", short_empty_elements=False))
