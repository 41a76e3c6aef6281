"""Who is in a classroom, and which tabs are theirs. A tab goes by the id of its visit, or of its kernel."""

from __future__ import annotations

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from time import monotonic

TABS = 2
"""That one pupil may have. A further one takes the place of the oldest."""
SILENCE = 120
"""Seconds that a visit or a kernel lives without its page, and that a seat waits for a page to load."""
RELOADING = 15
"""Seconds that a seat is kept after its tab has closed."""
ASLEEP = 15 * 60
"""Seconds that a seat is kept for a page that went without a word."""
AWAY = 20
"""Seconds after which a player without a page can be replaced, and is not paired."""


@dataclass
class Tab:
    visitor: str
    teacher: bool
    seen: float
    connected: bool = False


class Admission:
    def __init__(self, seats: int, clock: Callable[[], float] = monotonic) -> None:
        self.seats, self._clock = seats, clock
        self.tabs: dict[str, Tab] = {}
        """The oldest first."""
        self._kept: dict[str, float] = {}
        """Until when each pupil's seat is theirs."""
        self._last: dict[str, Tab] = {}
        """The tab on which each visitor was last seen."""

    def expect(self, visitors: Mapping[str, bool]) -> None:
        """Those who were here when the server stopped get the usual time to come back."""
        self._last = {visitor: Tab(visitor, teacher, self._clock()) for visitor, teacher in visitors.items()}

    def admit(self, pupil: str) -> bool:
        now = self._clock()
        self._kept = {visitor: until for visitor, until in self._kept.items() if until > now}
        if pupil not in self._kept and len(self._kept) >= self.seats:
            return False
        self._kept[pupil] = max(self._kept.get(pupil, 0), now + SILENCE)
        return True

    def open(self, id: str, visitor: str, teacher: bool) -> list[str]:
        """Note a new tab, and give those of the visitor's that it replaces."""
        older = [old for old, tab in self.tabs.items() if tab.visitor == visitor and not teacher]
        older.sort(key=lambda old: self.tabs[old].connected)
        self.tabs[id] = Tab(visitor, teacher, self._clock())
        return older[: max(0, len(older) + 1 - TABS)]

    def owns(self, visitor: str, id: str) -> bool:
        return id in self.tabs and self.tabs[id].visitor == visitor

    def leave(self, id: str) -> None:
        """A tab has said that it is closing."""
        visitor = self.tabs.pop(id).visitor
        if visitor in self._kept and all(tab.visitor != visitor for tab in self.tabs.values()):
            self._kept[visitor] = self._clock() + RELOADING

    def call_roll(self, connected: Collection[str]) -> list[str]:
        """Hear which tabs have their page, and give those that have been without it for too long."""
        now = self._clock()
        for id, tab in self.tabs.items():
            tab.connected = id in connected
            if tab.connected:
                tab.seen, self._last[tab.visitor] = now, tab
                if not tab.teacher:
                    self._kept[tab.visitor] = now + ASLEEP
        return [id for id, tab in self.tabs.items() if now - tab.seen > SILENCE]

    @property
    def present(self) -> int:
        return len({tab.visitor for tab in self.tabs.values() if tab.connected and not tab.teacher})

    @property
    def here(self) -> dict[str, bool]:
        """Those who were seen a moment ago, and whether each is a teacher."""
        now = self._clock()
        self._last = {visitor: tab for visitor, tab in self._last.items() if now - tab.seen < AWAY}
        return {visitor: tab.teacher for visitor, tab in self._last.items()}
