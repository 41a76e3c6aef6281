"""The styles and the art of some games, and a drawing as one SVG image that a notebook keeps."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from pathlib import Path
from xml.etree import ElementTree

from markupsafe import Markup

from pizzabattle.render.flattening import flat
from pizzabattle.render.markup import SVG, el, join
from pizzabattle.render.pruning import used_rules

_SHARED = Path(__file__).parent / "style"
# A user's names may hold these, and no XML can.
_NOT_XML = dict.fromkeys((*range(9), 11, 12, *range(14, 32), *range(0xD800, 0xE000), 0xFFFE, 0xFFFF))


def styles(*games: Path) -> str:
    """The shared styles, and those in the games' folders."""
    return flat(_gathered("*.css", games))


def symbols(*games: Path) -> str:
    """The art that `<use>` elements refer to. A page needs it once."""
    return _gathered("*.svg", games)


def _gathered(pattern: str, games: Sequence[Path]) -> str:
    files = (sorted(folder.rglob(pattern), key=lambda file: file.name) for folder in (_SHARED, *games))
    return "".join(file.read_text(encoding="utf-8") for each in files for file in each)


def picture(drawn: Markup, style: str, art: str, width: int = 1130, height: int = 722) -> str:
    """It carries only those of the styles and the symbols that it uses."""
    page = _as_xhtml(el(".pb.still", drawn, data_theme="light"))
    elements = list(page.iter())
    classes = {name for element in elements for name in element.get("class", "").split()}
    classes.update(re.findall(r'class="([\w-]+)"', art))  # The pen of the art is a style too.
    size = {"width": width, "height": height}
    inside = (
        el("style", used_rules(style, classes)),
        _used_symbols(art, elements),
        el("foreignObject", _text(page), size),
    )
    return str(el("svg", inside, size, viewBox=f"0 0 {width} {height}", xmlns=SVG))


def _used_symbols(art: str, elements: Iterable[ElementTree.Element]) -> Markup:
    sheets = ElementTree.fromstring(f"<sheets>{art}</sheets>")
    for element in sheets.iter():
        element.tag = element.tag.removeprefix(f"{{{SVG}}}")
    holders = {part: holder for holder in sheets.iter() for part in holder if "id" in part.attrib}
    wanted = {element.get("href") for element in elements}
    while more := {e.get("href") for p in holders if f"#{p.get('id')}" in wanted for e in p.iter()} - wanted:
        wanted |= more
    for part, holder in holders.items():
        if part.tag in ("g", "symbol") and f"#{part.get('id')}" not in wanted:
            holder.remove(part)
    return join(map(_text, sheets))


def _text(element: ElementTree.Element) -> Markup:
    # JupyterLab may read the picture as HTML, where `<i/>` would stay open.
    return Markup(ElementTree.tostring(element, encoding="unicode", short_empty_elements=False))


def _as_xhtml(page: Markup) -> ElementTree.Element:
    """XML, unlike HTML, must be told that an <svg> inside a <div> is SVG again."""
    root = ElementTree.fromstring(str(page).translate(_NOT_XML))
    root.set("xmlns", "http://www.w3.org/1999/xhtml")
    for drawing in root.iter("svg"):
        drawing.set("xmlns", SVG)
    return root
