"""What the browser keeps for us, in typed slots. None of it is to be trusted."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, Generic, Literal, TypeVar, cast

import msgspec

from pizzabattle.app.effects import Effect, Hold, Store
from pizzabattle.spec.keeping import Keeps
from pizzabattle.study.deletions import latest

FORMAT = 1
"""Of every record that we store."""
MOST_UNDOS = 100

Scope = Literal["browser", "tab"]
"""All tabs share what the browser has, and any may change it. A dashboard's tab holds its own."""

T = TypeVar("T")


def decoded(text: str, shape: type[T]) -> T | None:
    try:
        return msgspec.json.decode(text, type=shape)
    except (msgspec.DecodeError, RecursionError, UnicodeError):
        return None


def encoded(value: object) -> str:
    return msgspec.json.encode(value).decode()


class Storage:
    """Our copy of the browser's texts. Pages reach them through a `slot`."""

    def __init__(self, do: Callable[[Effect], object]) -> None:
        self._do = do
        self.texts: dict[Scope, dict[str, str]] = {"browser": {}, "tab": {}}
        self._has_tab = False
        self._followed: set[str] = set()

    def meet(self, greeting: Mapping[str, str], scope: Scope) -> None:
        """Take in what a page had when it opened. What we have written since is newer."""
        prefix = "stored " if scope == "browser" else "held "
        found = {
            name.removeprefix(prefix): text for name, text in greeting.items() if name.startswith(prefix)
        }
        self.texts[scope] = found | self.texts[scope]
        self._has_tab |= scope == "tab"

    def hear(self, texts: Mapping[str, str]) -> None:
        """Take in what another tab has stored."""
        self.texts["browser"].update(texts)

    def slot(self, name: str, shape: type[T], scope: Scope = "browser") -> Slot[T]:
        return Slot(self, name, shape, scope)

    def slots(self, prefix: str, shape: type[T]) -> dict[str, Slot[T]]:
        """The browser's slots whose names begin so, by the rest of their names."""
        names = (
            name for name in self.texts["browser"] if name.startswith(prefix) and ", format " not in name
        )
        return {name.removeprefix(prefix): self.slot(name, shape) for name in names}

    def write(self, scope: Scope, name: str, text: str) -> None:
        if text != self.texts[scope].get(name, ""):
            self.texts[scope][name] = text
            if scope == "browser":
                self._do(Store(name, text))
            elif self._has_tab:
                self._do(Hold(name, text))

    def follow(self, name: str, part: object) -> None:
        """Hold the work on a part of a game. The first part of its name takes up what was held."""
        if self._has_tab and isinstance(part, Keeps):
            slot = self.slot(name, str, "tab")
            if name not in self._followed and slot.text:
                part.restore(slot.text)
            self._followed.add(name)
            slot.put(part.kept())


@dataclass(frozen=True)
class Slot(Generic[T]):
    """One value that is kept, as JSON unless it is a `str`.

    A record of another format is never written over: ours goes beside it.
    """

    storage: Storage
    name: str
    shape: type[T]
    scope: Scope

    @property
    def text(self) -> str:
        """A newer version's record is given until we have one, so that its reader can say what it is."""
        return self._texts.get(self._ours, self._texts.get(self.name, ""))

    @property
    def newer(self) -> bool:
        return bool(_record(self._texts.get(self.name, "")).get("format", FORMAT) != FORMAT)

    @property
    def unreadable(self) -> bool:
        return bool(self.text) and self.get() is None

    def get(self) -> T | None:
        """None if the slot is empty, or holds something else."""
        return cast(T, self.text) if self.shape is str else decoded(self.text, self.shape)

    def put(self, value: T | None) -> None:
        text = "" if value is None else value if isinstance(value, str) else encoded(value)
        new, old = _record(text), _record(self._texts.get(self._ours, ""))
        # A newer version may have added keys without changing the format.
        self.storage.write(self.scope, self._ours, encoded(old | new) if new and old.keys() - new else text)

    def change(self, value: T) -> None:
        """Like `put`, as a step that can be undone, after a reload too."""
        was = self._texts.get(self._ours, "")
        self._earlier.put(latest([*(self._earlier.get() or ()), was], len, MOST_UNDOS))
        self.put(value)

    @property
    def can_undo(self) -> bool:
        return bool(self._earlier.get())

    def undo(self) -> None:
        *rest, last = self._earlier.get() or [self.text]
        self.storage.write(self.scope, self._ours, last)
        self._earlier.put(rest)

    @property
    def _texts(self) -> dict[str, str]:
        return self.storage.texts[self.scope]

    @property
    def _ours(self) -> str:
        return f"{self.name}, format {FORMAT}" if self.newer else self.name

    @property
    def _earlier(self) -> Slot[list[str]]:
        return self.storage.slot(f"undo {self.name}", list[str], self.scope)


@lru_cache(maxsize=32)
def _record(text: str) -> dict[str, Any]:
    record = decoded(text, dict[str, Any]) or {}
    return record if "format" in record else {}
