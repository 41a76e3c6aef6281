"""One drawing of a page: its language, and what its controls do."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Any

from markupsafe import Markup

from pizzabattle.i18n.text import Catalogue
from pizzabattle.render.markup import Attributes, el, state

Values = Mapping[str, str]
"""The fields of a form by name. A box that is not ticked is empty."""

REPEATS = {"data-repeats": True}
"""For a control that people click again and again on purpose. On any other, a double click acts once."""
INSISTS = {"data-insists": True}
"""For controls whose clicks must outlast a dropped connection. The page repeats one until it is heard."""


class Canvas:
    """Collects the controls while a page is drawn.

    The browser can only name a control that the last drawing put there, so what a visitor may do is
    exactly what their page offers. A key says what its control does, and so stays the same between drawings.
    """

    def __init__(self, t: Catalogue, live: bool = True, covered: bool = False) -> None:
        self.t = t
        self.covered = covered
        """A dialog is open over the page."""
        self.live = live
        """False in a still picture, whose controls do nothing."""
        self.handlers: dict[str, Callable[[Values], object]] = {}

    def on(self, key: str, handler: Callable[[], object]) -> Attributes:
        """The attributes that make an element call `handler` when clicked."""
        return self._bind("data-act", key, lambda _: handler())

    def on_submit(self, key: str, handler: Callable[[Values], object]) -> Attributes:
        return self._bind("data-submit", key, handler)

    def on_change(self, key: str, handler: Callable[[Values], object]) -> Attributes:
        """For a field, or an element round several: `handler` gets their values after each change."""
        return self._bind("data-change", key, handler)

    def on_typing(self, key: str, handler: Callable[[Values], object]) -> Attributes:
        """Like `on_change`, but at each pause in the typing."""
        return self._bind("data-typing", key, handler)

    def on_draft(self, form: str, handler: Callable[[Values], object]) -> Attributes:
        """Like `on_typing`, for text that the browser also keeps until it is sent."""
        self.handlers[f"draft {form}"] = handler
        return {"data-draft": form} if self.live else {}

    def as_typed(self, key: str, handler: Callable[[Values], object]) -> Attributes:
        """For a field that needs no button: it is kept at each pause, and on leaving it.

        The browser sends it again after a reload if it went unheard, so `key` must be the same then.
        """
        return {**self.on_typing(key, handler), **self.on_change(key, handler)}

    def on_file(self, key: str, handler: Callable[[Values], object], most_bytes: int) -> Attributes:
        """For a file input. The values are `name` and, unless the file is past the limit, `base64`."""
        return {**self._bind("data-file", key, handler), "data-most": most_bytes}

    def after(self, milliseconds: int, key: str, handler: Callable[[], object]) -> Markup:
        """A timer. The browser keeps the time, so a closed page stops and the kernel needs no clock."""
        return el("i", self._bind("data-timer", key, lambda _: handler()), data_ms=milliseconds, hidden=True)

    def _bind(self, attribute: str, key: str, handler: Callable[[Values], object]) -> Attributes:
        self.handlers[key] = handler
        return {attribute: key} if self.live else {}

    def button(
        self, style: str, key: str, handler: Callable[[], object] | None, *parts: Any, **more: Any
    ) -> Markup:
        """A button with the classes in `style`. Without a handler it is greyed, but keeps its focus."""
        action = self.on(key, handler) if handler else {"aria-disabled": True}
        return el(f"button{style}", action, *parts, type="button", **more)

    def link(
        self, style: str, key: str, href: str | None, handler: Callable[[], object], *parts: Any, **more: Any
    ) -> Markup:
        """A control that can also be opened in a new tab. In a notebook it has no `href`, and is a button."""
        if href is None:
            return self.button(style, key, handler, *parts, **more)
        return el(f"a{style}", self.on(key, handler), *parts, href=href, **more)

    def switch(
        self, key: str, label: str, options: Mapping[Any, Any], now: Any, choose: Callable[[Any], object]
    ) -> Markup:
        """A row of buttons, one of them pressed."""

        def option(value: Any) -> Markup:
            pressed = state(value == now)
            return self.button(
                "", f"{key} {value}", lambda: choose(value), options[value], aria_pressed=pressed
            )

        return el(".switch", map(option, options), role="group", aria_label=label)
