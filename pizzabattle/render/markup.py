"""Building markup in which text always stays text.

The result is both HTML and XML, so that a page and an SVG picture can share it. A page has about a thousand
elements and is drawn at every click, so this code is written for speed.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Mapping
from functools import cache, lru_cache, partial
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

from markupsafe import Markup, escape

from pizzabattle.i18n.text import true_minus

Attributes = Mapping[str, Any]
SVG = "http://www.w3.org/2000/svg"
_VOID = {"input", "br", "img", "meta"}
_NUMBER = int, float
_LONGEST_KEPT = 200
"""A longer attribute, such as a link that holds a study, is seldom repeated and would only fill the cache."""
# A page makes thousands of strings, and Markup's own constructor and `escape` are slow for that.
_trusted: Callable[[str], Markup] = partial(str.__new__, Markup)
_needs_escaping = re.compile("[&<>'\"]").search


def _escaped(value: Any) -> str:
    if type(value) is int:
        return str(value)
    return value if type(value) is str and not _needs_escaping(value) else escape(value)


def el(selector: str, *parts: Any, **attributes: Any) -> Markup:
    """An element, such as `el("p.note", "text", title="more")`.

    A part is text, markup, a mapping of attributes, an iterable of parts, or None or False for nothing.
    `aria_label` is `aria-label`, and `cls` maps further classes to whether they apply.
    """
    inside: list[str] = []
    _gather(parts, inside, attributes)
    more = attributes.pop("cls", None)
    tag, head = _opening(selector, *filter(more.get, more)) if more else _opening(selector)
    for name, value in attributes.items():
        if type(value) is str and len(value) < _LONGEST_KEPT:
            head += _usual_attribute(name, value)
        elif value is not None and value is not False:
            head += _attribute(name, value)
    return _trusted(f"{head}/>" if tag in _VOID else f"{head}>{''.join(inside)}</{tag}>")


def join(*parts: Any) -> Markup:
    inside: list[str] = []
    _gather(parts, inside, {})
    return _trusted("".join(inside))


def _gather(parts: Iterable[Any], inside: list[str], attributes: dict[str, Any]) -> None:
    for part in parts:
        if type(part) is Markup:
            inside.append(part)
        elif part is None or part is False:
            continue
        elif isinstance(part, str):
            inside.append(_escaped(part))
        elif isinstance(part, _NUMBER):
            inside.append(true_minus(part) if part < 0 else str(part))
        elif isinstance(part, dict):
            attributes.update(part)
        else:
            _gather(part, inside, attributes)


@cache
def _opening(selector: str, *more: str) -> tuple[str, str]:
    """The tag's name, and the tag as far as its classes."""
    tag, *classes = selector.split(".")
    tag, names = tag or "div", " ".join((*classes, *more)).strip()
    return tag, f'<{tag} class="{_escaped(names)}"' if names else f"<{tag}"


def _attribute(name: str, value: Any) -> str:
    return f' {name.replace("_", "-")}="{"true" if value is True else _escaped(value)}"'


_usual_attribute = lru_cache(maxsize=2048)(_attribute)


def state(on: object) -> str:
    """The value of an ARIA state, which must say "false" rather than be absent."""
    return "true" if on else "false"


@cache
def glyph(name: str) -> Markup:
    """A small line drawing from `glyphs.svg`. Words beside it say what it means."""
    # Written out, since a browser takes longer over a `<use>` than over the line or two that it stands for.
    return el("svg.g", map(_redrawn, _glyphs()[name]), viewBox="0 0 16 16", aria_hidden=True)


@cache
def _glyphs() -> dict[str, ElementTree.Element]:
    sheet = ElementTree.parse(Path(__file__).parent / "glyphs.svg")
    return {symbol.attrib["id"]: symbol for symbol in sheet.getroot()}


def _redrawn(shape: ElementTree.Element) -> Markup:
    """By `el`, since ElementTree would give each tag a prefix, which HTML does not know."""
    return el(shape.tag.removeprefix(f"{{{SVG}}}"), shape.attrib, map(_redrawn, shape))


@cache
def mark(seat: int) -> Markup:
    """A seat's sign. Each has its own shape as well as its own colour."""
    return el(f"i.mark.seat{seat}")


@cache
def seat_colours(colours: tuple[str, ...]) -> str:
    """The style that gives each seat within an element the colour that it is named for."""
    return "".join(
        f"--seat{n}:var(--{name});--solid{n}:var(--solid-{name});" for n, name in enumerate(colours)
    )
