"""What a game's editor, check or calculator offers, if the work on it is to outlast a reload."""

from __future__ import annotations

from typing import Protocol, runtime_checkable


@runtime_checkable
class Keeps(Protocol):
    def kept(self) -> str:
        """All the work so far, however unfinished."""

    def restore(self, text: str) -> None:
        """Carry on from what `kept` gave. It comes from the browser, so unfit text changes nothing."""
