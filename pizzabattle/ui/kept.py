"""The format in which a dashboard's tab keeps its study and its place."""

from __future__ import annotations

import msgspec
from msgspec import Struct

from pizzabattle.core.errors import InvalidSetup
from pizzabattle.core.text import phrase

FORMAT = 1


class Bookmark(Struct, frozen=True):
    """A learner's place."""

    lesson: str
    step: int
    solved: frozenset[int]
    helped: frozenset[int]
    moves: tuple[str, ...]


class Draft(Struct, frozen=True):
    """The editor's position, as a study file."""

    study: str
    viewer: int
    near: int


class Kept(Struct):
    format: int
    study: str
    page: str = "play"
    unsaved: bool = True
    all_cards: bool = False
    aids: list[str] = []
    hash: str = ""
    title: str = ""
    moves: int = 0
    lesson: Bookmark | None = None
    draft: Draft | None = None


class _Version(Struct):
    format: int


def read_kept(text: str) -> Kept:
    try:
        if (version := msgspec.json.decode(text, type=_Version).format) != FORMAT:
            raise InvalidSetup(phrase("error-format", found=version, newer=version > FORMAT, known=FORMAT))
        return msgspec.json.decode(text, type=Kept)
    except (msgspec.DecodeError, RecursionError, UnicodeError):
        raise InvalidSetup(phrase("kept-damaged")) from None
