"""What the App asks the browser to do once. The name of an effect's first field tells the page its kind."""

from __future__ import annotations

from msgspec import Struct


class Effect(Struct, frozen=True):
    """Whole studies go this way, never in the synced page."""


class Download(Effect, frozen=True):
    download: str
    """The file's name."""
    base64: str
    type: str


class Navigate(Effect, frozen=True):
    navigate: str
    """The address after its `#`."""
    title: str
    covered: bool
    """A dialog or the presenter is open, and Back must close it."""
    replace: bool = False
    """It corrects the address, and adds nothing to the history."""


class Receipt(Effect, frozen=True):
    """A message has arrived, so the browser can drop its copy."""

    receipt: int


class Store(Effect, frozen=True):
    """Keep a slot's text, or with an empty one drop the slot."""

    store: str
    """The slot's scope and name, as a greeting gives them back."""
    text: str
    only_over: str | None = None
    """The browser leaves alone a slot that holds any other text than this."""
