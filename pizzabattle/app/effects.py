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
    """Some typing has arrived, so the browser can drop its copy."""

    receipt: int


class Store(Effect, frozen=True):
    """For all of the browser's tabs."""

    store: str
    text: str


class Hold(Effect, frozen=True):
    """For this tab, through a reload."""

    hold: str
    text: str


class KeepDrafts(Effect, frozen=True):
    drafts: str


class KeepStudy(Effect, frozen=True):
    """While it is unsaved, the browser offers it to other tabs too."""

    keep: str
    unsaved: bool


class Shelve(Effect, frozen=True):
    """Offer a study to other tabs, as if the tab of this name had left it."""

    shelve: str
    text: str


class Unshelve(Effect, frozen=True):
    """The browser compares the text first, since that tab may be open and have worked on."""

    unshelve: str
    text: str
