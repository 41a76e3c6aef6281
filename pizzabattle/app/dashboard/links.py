"""The `#v1/` link that a visitor has followed. It stays the address of what it opened."""

from __future__ import annotations

from contextlib import suppress
from zlib import crc32

from pizzabattle.app.files import Files
from pizzabattle.app.learn.page import LearnPage
from pizzabattle.app.router import Router
from pizzabattle.engine.errors import GameError
from pizzabattle.study.document import Document
from pizzabattle.study.links import read_link
from pizzabattle.study.study import Study
from pizzabattle.teaching.lesson import Lesson
from pizzabattle.teaching.writing import is_walkthrough

_TABLE = "play/"


class FollowedLink:
    def __init__(self, router: Router, files: Files, learn: LearnPage) -> None:
        self.router, self.files, self.learn = router, files, learn
        self._link = self.address = ""
        self._document: Document | None = None

    @property
    def link(self) -> str:
        """A link to a position holds only until another study is put on the table."""
        gone = self.address == _TABLE and self._document is not self.files.study.document
        return "" if gone else self._link

    def follow(self, link: str) -> None:
        """A lesson or a walkthrough opens on the Learn page, and anything else on the table."""
        if (target := read_link(link)) is None:
            return
        address = self._prepare(link, target)
        self.router.go(address)
        if address != _TABLE:
            self._link, self.address = link, address
        elif link != self.link and isinstance(target, Study):
            self.files.replace(target, lambda: self._laid_out(link))

    def recall(self, link: str) -> None:
        """After a reload. What the link put on the table has been brought back, with the work done on it."""
        with suppress(GameError):
            if target := read_link(link):
                self._link, self.address = link, self._prepare(link, target)
                self._document = self.files.study.document

    def _prepare(self, link: str, target: Study | str) -> str:
        if isinstance(target, str):
            return f"learn/{target}"
        if not is_walkthrough(target):
            return _TABLE
        lesson = Lesson(f"link-{crc32(link.encode())}", target)
        self.learn.add(lesson)
        return f"learn/{lesson.id}"

    def _laid_out(self, link: str) -> None:
        self._link, self.address, self._document = link, _TABLE, self.files.study.document
        self.files.board.autoplay.wait()
