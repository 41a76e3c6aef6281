"""The `#v1/` links that a visitor has followed. Each stays the address of what it opened."""

from __future__ import annotations

from contextlib import suppress
from zlib import crc32

from pizzabattle.app.files import Files
from pizzabattle.app.learn.page import LearnPage
from pizzabattle.app.router import Router
from pizzabattle.engine.errors import GameError
from pizzabattle.study.document import Document
from pizzabattle.study.files import loads
from pizzabattle.study.links import read_link
from pizzabattle.study.study import Study
from pizzabattle.teaching.homework.homework import Homework, study_or_homework
from pizzabattle.teaching.lesson import Lesson
from pizzabattle.teaching.writing import is_walkthrough

LINKED = "link-"
"""How the id of a walkthrough that came by a link begins."""
_TABLE = "play/"


class FollowedLinks:
    def __init__(self, router: Router, files: Files, learn: LearnPage) -> None:
        self.router, self.files, self.learn = router, files, learn
        self.lesson_link = self._lesson = self._table_link = ""
        self._document: Document | None = None

    @property
    def table_link(self) -> str:
        """It holds only until another study is put on the table."""
        return self._table_link if self._document is self.files.study.document else ""

    def link_to(self, address: str) -> str | None:
        return {_TABLE: self.table_link, self._lesson: self.lesson_link}.get(address) or None

    def follow(self, link: str, again: bool) -> None:
        """A lesson or a walkthrough opens on the Learn page, and anything else on the table.

        A link that is met `again`, in the history, does not take the table from what has come since.
        """
        if (target := read_link(link, study_or_homework)) is None:
            return
        if isinstance(target, Homework):
            self.router.go("home")  # A link is for a pupil, even if it is followed from the Teach page.
            self.files.take_homework(target)
            return
        address = self._prepare(link, target)
        self.router.go(address)
        if address != _TABLE:
            self.lesson_link, self._lesson = link, address
        elif isinstance(target, Study) and link != self.table_link and not again:
            self.files.replace(target, lambda: self._laid_out(link))

    def recall(self, link: str) -> None:
        """After a reload. What a link put on the table has been brought back, with the work done on it."""
        with suppress(GameError):
            if target := read_link(link, loads):
                if (address := self._prepare(link, target)) == _TABLE:
                    self._table_link, self._document = link, self.files.study.document
                else:
                    self.lesson_link, self._lesson = link, address

    def _prepare(self, link: str, target: Study | str) -> str:
        if isinstance(target, str):
            return f"learn/{target}"
        if not is_walkthrough(target):
            return _TABLE
        lesson = Lesson(f"{LINKED}{crc32(link.encode())}", target)
        self.learn.add(lesson)
        return f"learn/{lesson.id}"

    def _laid_out(self, link: str) -> None:
        self._table_link, self._document = link, self.files.study.document
        self.files.board.autoplay.wait()
