"""Hand-ins as a teacher really gets them: in archives, saved mails, web pages, documents and spreadsheets."""

from __future__ import annotations

import email.policy
import re
import zlib
from collections.abc import Iterator
from io import BytesIO
from pathlib import PurePosixPath
from typing import Any
from zipfile import BadZipFile, ZipFile

from markupsafe import Markup

from pizzabattle.engine.errors import GameError, InvalidSetup
from pizzabattle.engine.files import to_text
from pizzabattle.i18n.text import phrase
from pizzabattle.study.file_format import MOST_BYTES
from pizzabattle.teaching.homework.hand_in import HandIn, read_hand_ins

MOST_FILES, MOST_UNPACKED, MOST_DEPTH = 5000, 50_000_000, 3
"""Of all that one file holds, at any depth."""

_WORDS_OF_A_DOCUMENT = re.compile(
    r"word/document\.xml|content\.xml|xl/(sharedStrings|worksheets/sheet\d+)\.xml"
)
_UNREADABLE = (BadZipFile, NotImplementedError, RuntimeError, EOFError, OSError, ValueError, zlib.error)

Unwrapped = tuple[str, HandIn | GameError]
"""Where something lay, and the hand-in that it is or the reason that it is none."""


class _PastTheLimit(InvalidSetup):
    def __init__(self) -> None:
        limits = {"files": MOST_FILES, "megabytes": MOST_UNPACKED // 1_000_000, "depth": MOST_DEPTH}
        super().__init__(phrase("hand-in-archive-limit", **limits))


def unwrapped(name: str, content: bytes) -> list[Unwrapped]:
    """Every hand-in in a file, and every file within it that holds none."""
    if len(content) > MOST_BYTES:
        return [(name, InvalidSetup(phrase("error-too-big", megabytes=MOST_BYTES // 1_000_000)))]
    try:
        return list(_Unwrapper().open(name, content, 0))
    except _PastTheLimit as error:
        return [(name, error)]


class _Unwrapper:
    def __init__(self) -> None:
        self.files = self.size = 0

    def open(self, name: str, content: bytes, depth: int) -> Iterator[Unwrapped]:
        ending = PurePosixPath(name).suffix.lower()
        if content.startswith(b"PK\x03\x04"):
            yield from self._archive(name, content, depth + 1)
        elif ending == ".eml":
            yield from self._mail(name, content, depth + 1)
        else:
            yield from _numbered(name, _untagged(content) if ending in (".html", ".htm") else content)

    def _count(self, sizes: list[int], depth: int) -> None:
        self.files += len(sizes)
        self.size += sum(sizes)
        if self.files > MOST_FILES or self.size > MOST_UNPACKED or depth > MOST_DEPTH:
            raise _PastTheLimit

    def _archive(self, name: str, content: bytes, depth: int) -> Iterator[Unwrapped]:
        try:
            archive = ZipFile(BytesIO(content))
        except _UNREADABLE:
            yield name, InvalidSetup(phrase("hand-in-archive-damaged"))
            return
        members = [each for each in archive.infolist() if not (each.is_dir() or _is_litter(each.filename))]
        # A word processor's file and a workbook are archives too, and their words are in a few members.
        words = [each for each in members if _WORDS_OF_A_DOCUMENT.fullmatch(each.filename)]
        self._count([each.file_size for each in words or members], depth - bool(words))
        texts = []
        for member in words or members:
            inner = name if words else f"{name}: {member.filename}"
            try:
                with archive.open(member) as file:
                    found = file.read(member.file_size)
            except _UNREADABLE:
                yield inner, InvalidSetup(phrase("hand-in-archive-damaged"))
                continue
            if words:
                texts.append(_untagged(found))
            else:
                yield from self.open(inner, found, depth)
        if words or not members:
            yield from _numbered(name, b"\n".join(texts))

    def _mail(self, name: str, content: bytes, depth: int) -> Iterator[Unwrapped]:
        mail: Any = email.message_from_bytes(content, policy=email.policy.default)
        try:
            parts = [part for part in mail.walk() if not part.is_multipart()]
        except RecursionError:
            raise _PastTheLimit from None
        payloads = [part.get_payload(decode=True) or b"" for part in parts]
        self._count([*map(len, payloads)], depth)
        in_text: dict[str, HandIn | GameError] = {}
        attached: list[Unwrapped] = []
        for part, payload in zip(parts, payloads, strict=True):
            if file := part.get_filename():
                attached += self.open(f"{name}: {file}", payload, depth)
            elif part.get_content_maintype() == "text":
                # Most mails say everything twice, as plain text and as a web page.
                text = _untagged(payload) if part.get_content_subtype() == "html" else payload
                in_text |= {str(each): each for each in read_hand_ins(text)}
        if attached or len(in_text) > 1:
            in_text.pop(str(InvalidSetup(phrase("hand-in-not"))), None)
        yield from (*((name, each) for each in in_text.values()), *attached)
        if not (in_text or attached):
            yield name, InvalidSetup(phrase("hand-in-not"))


def _is_litter(path: str) -> bool:
    return any(part.startswith((".", "__MACOSX")) and part != "." for part in path.split("/"))


def _untagged(content: bytes) -> bytes:
    """The words of a web page or of a document's XML, where a tag may stand in the middle of a code."""
    return Markup(re.sub("<[^<>]*>", "", to_text(content))).unescape().encode(errors="replace")


def _numbered(name: str, content: bytes) -> list[Unwrapped]:
    found = list(read_hand_ins(content))
    return [(f"{name} ({number})" if len(found) > 1 else name, each) for number, each in enumerate(found, 1)]
