"""The format in which a dashboard's tab keeps its study and its place."""

from __future__ import annotations

import msgspec
from msgspec import Struct

from pizzabattle.app.editor.page import KeptPosition
from pizzabattle.app.storage import FORMAT
from pizzabattle.engine.errors import InvalidSetup
from pizzabattle.i18n.text import phrase
from pizzabattle.study.document import Deletion
from pizzabattle.teaching.attempt import Bookmark


class Kept(Struct):
    format: int
    study: str
    page: str = "play"
    unsaved: bool = True
    all_cards: bool = False
    aids: list[str] = []
    hash: str = ""
    """A link that the tab has followed."""
    title: str = ""
    moves: int = 0
    lesson: Bookmark | None = None
    draft: KeptPosition | None = None
    """Only 0.1.0 kept the editor's position here."""
    table_link: str = ""
    speed: str = ""
    taken_back: int | None = None
    """The number of the move on this line to which the game was taken back."""
    deletions: list[Deletion] = []
    shared: bool = False
    """Several people have played at the screen, whoever plays now."""
    bare: bool = False
    """Nobody asked for this deal, and nobody has played it."""


class _Version(Struct):
    format: int


def read_kept(text: str) -> Kept:
    try:
        if (version := msgspec.json.decode(text, type=_Version).format) != FORMAT:
            raise InvalidSetup(phrase("error-format", found=version, newer=version > FORMAT, known=FORMAT))
        return msgspec.json.decode(text, type=Kept)
    except (msgspec.DecodeError, RecursionError, UnicodeError):
        raise InvalidSetup(phrase("kept-damaged")) from None
