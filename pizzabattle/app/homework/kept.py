"""The homework that a browser keeps, and the hand-ins beside each: a pupil's own, or those of a class."""

from __future__ import annotations

from functools import lru_cache
from typing import Literal

from msgspec import Struct

from pizzabattle.app.router import no_such_page
from pizzabattle.app.storage import Stored, decoded, encoded
from pizzabattle.engine.notes import Words
from pizzabattle.study.file_format import parsed
from pizzabattle.teaching.attempt import Bookmark
from pizzabattle.teaching.homework.hand_in import HandIn
from pizzabattle.teaching.homework.homework import Homework


class Work(Struct, frozen=True):
    format: Literal[1]
    hand_ins: list[HandIn]
    """Of the pupils who share this browser, the last is at work."""
    bookmarks: dict[str, Bookmark]
    """By pupil and part."""


class _Head(Struct):
    title: Words | None = None


class KeptHomework:
    def __init__(self, stored: Stored, whose: Literal["pupil", "teacher"]) -> None:
        self.stored, self._files, self._work = stored, f"homework {whose} ", f"hand-ins {whose} "

    def titles(self) -> dict[str, Words | None]:
        heads = {id: decoded(text, _Head) for id, text in self.stored.named(self._files).items()}
        return {id: head.title for id, head in heads.items() if head}

    def keep(self, homework: Homework) -> None:
        self.stored.put(self._files + homework.id, homework.text)

    def get(self, id: str) -> Homework:
        if not (text := self.stored.get(self._files + id)):
            raise no_such_page()
        return _read(text)

    def work(self, id: str) -> Work:
        return decoded(self.stored.get(self._work + id), Work) or Work(1, [], {})

    def put(self, id: str, work: Work) -> None:
        if work != self.work(id):
            self.stored.put(self._work + id, encoded(work))


@lru_cache(maxsize=4)
def _read(text: str) -> Homework:
    return Homework(parsed(text))
