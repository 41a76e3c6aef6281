"""What the browser keeps for us. None of it is to be trusted."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Any, TypeVar

import msgspec

from pizzabattle.spec.keeping import Keeps
from pizzabattle.study.deletions import latest

Effect = dict[str, str | int | bool | None]
"""Something for the browser to do once, such as download, store, keep or navigate."""

FORMAT = 1
"""Of every record that we store."""

T = TypeVar("T")


def decoded(text: str, shape: type[T]) -> T | None:
    try:
        return msgspec.json.decode(text, type=shape)
    except (msgspec.DecodeError, RecursionError, UnicodeError):
        return None


def encoded(value: object) -> str:
    return msgspec.json.encode(value).decode()


def _named(browser: Mapping[str, str], prefix: str) -> dict[str, str]:
    return {name.removeprefix(prefix): text for name, text in browser.items() if name.startswith(prefix)}


class Stored:
    """Texts by name, which all of a browser's tabs share, and so any of them may change.

    A record of another format is never written over: ours goes beside it.
    """

    def __init__(self, do: Callable[[Effect], object]) -> None:
        self._do = do
        self._texts: dict[str, str] = {}

    def meet(self, browser: Mapping[str, str]) -> None:
        self._texts = _named(browser, "stored ") | self._texts

    def update(self, texts: Mapping[str, str]) -> None:
        self._texts.update(texts)

    def named(self, prefix: str) -> dict[str, str]:
        """The texts whose names begin so, by the rest of their names."""
        return {
            name: self.get(prefix + name) for name in _named(self._texts, prefix) if ", format " not in name
        }

    def is_newer(self, name: str) -> bool:
        return bool(_record(self._texts.get(name, "")).get("format", FORMAT) != FORMAT)

    def _ours(self, name: str) -> str:
        return f"{name}, format {FORMAT}" if self.is_newer(name) else name

    def get(self, name: str, default: str = "") -> str:
        """A newer version's record is given until we have one, so that its reader can say what it is."""
        return self._texts.get(self._ours(name), self._texts.get(name, default))

    def put(self, name: str, text: str) -> None:
        name = self._ours(name)
        # A newer version may have added keys without changing the format.
        if (new := _record(text)) and (old := _record(self._texts.get(name, ""))).keys() - new.keys():
            text = encoded(old | new)
        self._texts[name] = text
        self._do({"store": name, "text": text})

    def change(self, name: str, text: str) -> None:
        """Like `put`, as a step that any tab can undo, after a reload too."""
        was = self._texts.get(self._ours(name), "")
        self.put(f"undo {name}", encoded(latest([*self.earlier(name), was], len, most=100)))
        self.put(name, text)

    def earlier(self, name: str) -> list[str]:
        return decoded(self.get(f"undo {name}"), list[str]) or []

    def undo(self, name: str) -> None:
        *rest, last = self.earlier(name)
        self.put(name, last)
        self.put(f"undo {name}", encoded(rest))


def _record(text: str) -> dict[str, Any]:
    record = decoded(text, dict[str, Any]) or {}
    return record if "format" in record else {}


class Held:
    """Texts by name, which one widget has to itself. A dashboard's tab holds them through a reload."""

    def __init__(self, do: Callable[[Effect], object]) -> None:
        self._do, self._in_tab = do, False
        self._texts: dict[str, str] = {}
        self._followed: set[str] = set()

    def meet(self, browser: Mapping[str, str]) -> None:
        self._texts, self._in_tab = _named(browser, "held ") | self._texts, True

    def get(self, name: str) -> str:
        return self._texts.get(name, "")

    def put(self, name: str, text: str) -> None:
        if text != self.get(name):
            self._texts[name] = text
            if self._in_tab:
                self._do({"hold": name, "text": text})

    def follow(self, name: str, part: object) -> None:
        """Hold the work on a part of a game. The first part of its name takes up what was held."""
        if self._in_tab and isinstance(part, Keeps):
            if name not in self._followed and (text := self.get(name)):
                part.restore(text)
            self._followed.add(name)
            self.put(name, part.kept())
