"""The homework that a browser keeps, and the hand-ins beside each: a pupil's own, or those of a class."""

from __future__ import annotations

from contextlib import suppress
from functools import lru_cache
from typing import Literal

from msgspec import Struct

from pizzabattle.app.router import no_such_page
from pizzabattle.app.storage import Slot, Storage
from pizzabattle.engine.errors import GameError
from pizzabattle.engine.notes import Words
from pizzabattle.study.file_format import parsed
from pizzabattle.teaching.attempt import Bookmark
from pizzabattle.teaching.homework.hand_in import HandIn
from pizzabattle.teaching.homework.homework import Homework


class KeptWork(Struct, frozen=True):
    format: Literal[1]
    hand_ins: list[HandIn]
    """Of the pupils who share this browser, the last is at work."""
    bookmarks: dict[str, Bookmark]
    """By pupil and part."""


class _Head(Struct):
    title: Words | None = None
    seed: int | None = None


class KeptHomework:
    def __init__(self, storage: Storage, whose: Literal["pupil", "teacher"]) -> None:
        self.storage, self._files, self._work = storage, f"homework {whose} ", f"hand-ins {whose} "

    def titles(self) -> dict[str, Words | None]:
        slots = self.storage.slots(self._files, _Head)
        return {id: head.title for id, slot in slots.items() if (head := slot.get())}

    def keep(self, homework: Homework) -> None:
        """It takes the place of its other editions, and their hand-ins."""
        for id, slot in self.storage.slots(self._files, _Head).items():
            head = slot.get()
            with suppress(GameError):
                if head and head.seed == homework.file.seed:
                    homework = homework.after(self.get(id))
            if id in homework.file.earlier:
                ours, theirs = self.work(homework.id), self.work(id)
                hand_ins = [homework.adopt(each) for each in theirs.hand_ins] + ours.hand_ins
                self.put(homework.id, KeptWork(1, hand_ins, theirs.bookmarks | ours.bookmarks))
                self.slot(id).put(None)
                slot.put(None)
        self.storage.slot(self._files + homework.id, str).put(homework.text)

    def get(self, id: str) -> Homework:
        if not (text := self.storage.slot(self._files + id, str).get()):
            raise no_such_page()
        return _read(text)

    def delete(self, id: str) -> None:
        """Its hand-ins stay, so that bringing it back is whole."""
        self.storage.slot(self._files + id, str).change("")

    def deleted(self) -> dict[str, Words | None]:
        return {id: head.title for id, head in self.storage.emptied(self._files, _Head).items()}

    def bring_back(self, id: str) -> None:
        self.storage.slot(self._files + id, str).undo()

    def slot(self, id: str) -> Slot[KeptWork]:
        return self.storage.slot(self._work + id, KeptWork)

    def work(self, id: str) -> KeptWork:
        return self.slot(id).get() or KeptWork(1, [], {})

    def put(self, id: str, work: KeptWork) -> None:
        if work != self.work(id):
            self.slot(id).put(work)


@lru_cache(maxsize=4)
def _read(text: str) -> Homework:
    return Homework(parsed(text))
