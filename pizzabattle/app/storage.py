"""What the browser keeps for us, in typed slots. None of it is to be trusted."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, Generic, Literal, TypeVar, cast, get_args

import msgspec

from pizzabattle.app.effects import Effect, Store
from pizzabattle.engine.reading import as_json
from pizzabattle.spec.keeping import Keeps
from pizzabattle.study.deletions import latest

FORMAT = 1
"""Of every record that we store."""
MOST_UNDOS = 100
MOST_LOST = 20
"""Changes of one slot that can be lost on the way in a row, and still be made good."""
_UNDO = "undo "

Scope = Literal["browser", "tab", "left"]
"""All tabs share what the `browser` has, and any may change it. A published page's `tab` has its own.
What a tab has `left` is under that tab's id, for other tabs to take up."""

T = TypeVar("T")


def decoded(text: str, shape: type[T]) -> T | None:
    try:
        return msgspec.json.decode(text, type=shape)
    except (msgspec.DecodeError, RecursionError, UnicodeError):
        return None


def encoded(value: object) -> str:
    return as_json(value).decode()


class Storage:
    """Our copy of the browser's texts. Pages reach them through a `slot`."""

    def __init__(self, do: Callable[[Effect], object]) -> None:
        self._do = do
        self.texts: dict[Scope, dict[str, str]] = {scope: {} for scope in get_args(Scope)}
        self.tab = ""
        """The tab's id, once a page that has a tab to itself has greeted."""
        self.prefix = ""
        """Before the names of the tab's slots, where several widgets share the tab."""
        self._followed: set[str] = set()
        self._replaced: dict[tuple[Scope, str], deque[int]] = {}
        """By slot, the hashes of the last texts that we have written over."""

    def meet(self, greeting: Mapping[str, str], own_tab: bool) -> None:
        """Take in what a page had when it opened. What we have written since is newer."""
        scopes: list[Scope] = [*self.texts] if own_tab else ["browser"]
        for scope in scopes:
            names = (name for name in greeting if name.startswith(f"{scope} "))
            found = {name.partition(" ")[2]: greeting[name] for name in names}
            self.texts[scope] = found | self.texts[scope]
        self.tab = greeting.get("tab", "") if own_tab else ""

    def hear(self, texts: Mapping[str, str]) -> None:
        """Take in what another tab has stored."""
        self.texts["browser"].update(texts)

    def make_good(self, browser: Mapping[str, str]) -> None:
        """Store again what never arrived. A text that we did not replace is another tab's, and stays."""
        for (scope, name), replaced in self._replaced.items():
            ours, found = self.texts[scope][name], browser.get(f"{scope} {name}", "")
            if found != ours and hash(found) in replaced:
                self._do(Store(f"{scope} {name}", ours, found))

    @property
    def size(self) -> int:
        return sum(
            len(name) + len(text) + 100 for texts in self.texts.values() for name, text in texts.items()
        )

    def slot(self, name: str, shape: type[T], scope: Scope = "browser") -> Slot[T]:
        return Slot(self, self.prefix + name if scope == "tab" else name, shape, scope)

    def slots(self, prefix: str, shape: type[T], scope: Scope = "browser") -> dict[str, Slot[T]]:
        """The slots whose names begin so, by the rest of their names."""
        names = (name for name in self.texts[scope] if name.startswith(prefix) and ", format " not in name)
        return {name.removeprefix(prefix): self.slot(name, shape, scope) for name in names}

    def emptied(self, prefix: str, shape: type[T]) -> dict[str, T]:
        """The values that `undo` would bring back into empty slots, by the rest of their names."""
        undos = {name: slot.get() for name, slot in self.slots(_UNDO + prefix, list[str]).items()}
        texts = {
            name: was[-1] for name, was in undos.items() if was and not self.slot(prefix + name, str).text
        }
        values = {name: decoded(text, shape) for name, text in texts.items()}
        return {name: value for name, value in values.items() if value}

    def write(self, scope: Scope, name: str, text: str) -> None:
        was = self.texts[scope].get(name, "")
        if text != was:
            self.texts[scope][name] = text
            # Another tab tells nobody what it leaves, and may have worked on since we read that.
            anothers = scope == "left" and name != self.tab
            if scope == "browser" or self.tab:
                self._replaced.setdefault((scope, name), deque(maxlen=MOST_LOST)).append(hash(was))
                self._do(Store(f"{scope} {name}", text, was if anothers else None))

    def follow(self, name: str, part: object) -> None:
        """Hold the work on a part of a game. The first part of its name takes up what was held."""
        if self.tab and isinstance(part, Keeps):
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
        return Slot(self.storage, _UNDO + self.name, list[str], self.scope)


@lru_cache(maxsize=32)
def _record(text: str) -> dict[str, Any]:
    record = decoded(text, dict[str, Any]) or {}
    return record if "format" in record else {}
