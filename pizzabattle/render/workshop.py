"""The controls that every game's position editor is built from."""

from __future__ import annotations

import re
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

from markupsafe import Markup

from pizzabattle.engine.errors import GameError
from pizzabattle.i18n.text import phrase
from pizzabattle.render.canvas import REPEATS, Canvas, Values
from pizzabattle.render.markup import el, glyph, join, state

Click = Callable[[], object]


def tools(
    canvas: Canvas,
    undo: Click | None,
    clear: Click,
    options: Click,
    opened: bool,
    uncover: Click | None,
    *more: Any,
) -> Markup:
    """The bar above the table. `opened` says whether the options are showing."""

    def tool(name: str, click: Click | None, sign: str, **attributes: object) -> Markup:
        return canvas.button(
            ".pill.quiet", name, click, glyph(sign), canvas.t(f"editor-{name}"), **attributes
        )

    return el(
        ".workshop-tools",
        el("h2", canvas.t("page-editor")),
        tool("undo", undo, "undo", data_keys="z"),
        tool("clear", clear, "close"),
        tool("options", options, "note", aria_expanded=state(opened)),
        uncover and tool("uncover", uncover, "eye"),
        more,
    )


def options_box(canvas: Canvas, fields: Any, choose: Callable[[Values], object], close: Click) -> Markup:
    """What takes the place of the box of cards while the players and the rules are chosen."""
    done = canvas.button(".pill", "options done", close, canvas.t("close"))
    form = el(".fields.long", fields, canvas.on_change("set options", choose))
    return join(el("header", el("h2", canvas.t("editor-options")), done), form)


def place(
    canvas: Canvas, key: str, caption: str, name: str, chosen: bool, choose: Callable[[], object], *cards: Any
) -> Markup:
    """A place on the table. A click anywhere but on one of its cards sends the next cards there."""
    head = canvas.button(
        ".cap", f"zone {key}", choose, glyph("add"), caption, aria_pressed=state(chosen), aria_label=name
    )
    style = f".place.for-{key.split()[0]}"
    return el(style, head, el(".laid", cards), canvas.on(f"place {key}", choose), cls={"chosen": chosen})


def counter(
    canvas: Canvas, key: str, label: str, value: int, change: Callable[[int], object], least: int, most: int
) -> Markup:
    """A number that is typed, or stepped by one."""
    t = canvas.t

    def typed(values: Values) -> None:
        text = values.get("number", "").strip()
        if not re.fullmatch("-?[0-9]{1,9}", text) or not least <= int(text) <= most:
            raise GameError(phrase("editor-number", what=label, least=str(least), most=str(most)))
        change(int(text))

    def typing(values: Values) -> None:
        with suppress(GameError):  # It may be only the start of a number.
            typed(values)

    def step(sign: str, by: int) -> Markup:
        click = partial(change, value + by) if least <= value + by <= most else None
        name = t(f"editor-{sign}", what=label)
        return canvas.button("", f"{key} {sign}", click, "+" if by > 0 else "−", REPEATS, aria_label=name)

    field = el("input", type="number", name="number", value=str(value), min=least, max=most, aria_label=label)
    number = el("span", field, canvas.on_change(key, typed), canvas.on_typing(f"{key} typing", typing))
    return el(".counter", step("less", -1), number, step("more", 1))
