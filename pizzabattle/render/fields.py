"""The fields of a form, each with its label."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from markupsafe import Markup

from pizzabattle.render.markup import el

TICKED = "yes"


def select(label: str, name: str, options: Mapping[Any, str], now: Any = None) -> Markup:
    choices = (el("option", text, value=str(value), selected=value == now) for value, text in options.items())
    return el("label.field", el("span", label), el("select", choices, name=name))


def entry(label: str, name: str, value: Any = "", **attributes: Any) -> Markup:
    return el("label.field", el("span", label), el("input", name=name, value=str(value), **attributes))


def text_box(label: str, name: str, value: str = "", **attributes: Any) -> Markup:
    return el("label.field", el("span", label), el("textarea", value, name=name, **attributes))


def tick_box(label: Any, name: str, ticked: bool = False) -> Markup:
    return el("label.tick", el("input", type="checkbox", name=name, value=TICKED, checked=ticked), label)


def is_ticked(values: Mapping[str, str], name: str) -> bool:
    return bool(values.get(name))
