"""What a pupil hands in: a name and moves, as a small file or as a code that survives mail and chat."""

from __future__ import annotations

import re
import zlib
from base64 import b32decode, b32encode
from collections.abc import Iterator
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from pizzabattle.engine.errors import GameError, InvalidSetup
from pizzabattle.engine.files import to_text
from pizzabattle.engine.reading import convert
from pizzabattle.i18n.text import phrase
from pizzabattle.study.file_format import check_format, parsed

MOST_BYTES = 1_000_000
"""Of a file, which may hold the codes of a whole school."""
MOST_UNPACKED = 100_000
LONGEST_NAME = 60

_START = re.compile("PB1-", re.IGNORECASE)


class HandIn(Struct, frozen=True):
    format: int
    hand_in: str
    """The homework's id."""
    name: Annotated[str, Meta(min_length=1, max_length=LONGEST_NAME)]
    tries: dict[str, Annotated[tuple[str, ...], Meta(min_length=1, max_length=2000)]]
    """The first try at each task, by the task's number: the moves, or the answer alone."""
    picks: tuple[int, ...] = ()
    """The version of each part, from 0. Without them it is the first."""
    pupil: str = ""
    """A random word, which tells two pupils of one name from one who hands in twice."""

    @property
    def code(self) -> str:
        """Letters and digits alone, since a chat takes other signs for formatting."""
        return f"PB1-{b32encode(zlib.compress(msgspec.json.encode(self), 9)).decode().rstrip('=')}."


def read_hand_ins(content: bytes) -> Iterator[HandIn | GameError]:
    """The one of a file, or each code in a text, whatever else that holds. A fault takes its place."""
    if len(content) > MOST_BYTES:
        yield InvalidSetup(phrase("error-too-big", megabytes=MOST_BYTES // 1_000_000))
    elif (text := to_text(content)).lstrip("\ufeff \t\r\n").startswith("{") and '"hand_in"' in text:
        yield _read(text)
    elif codes := _START.split(text)[1:]:
        yield from (_unpacked(code.partition(".")[0]) for code in codes)
    else:
        yield InvalidSetup(phrase("hand-in-not"))


def _unpacked(code: str) -> HandIn | GameError:
    # Mail wraps long lines and quotes them. zlib knows where the code ends, should its stop be lost.
    letters = re.sub("[^A-Z2-7]", "", code.upper())
    unpacker = zlib.decompressobj()
    try:
        text = unpacker.decompress(b32decode(letters + "A" * (-len(letters) % 8)), MOST_UNPACKED)
    except zlib.error:
        text = b""
    return _read(text.decode(errors="replace")) if unpacker.eof else InvalidSetup(phrase("hand-in-damaged"))


def _read(text: str) -> HandIn | GameError:
    try:
        data = parsed(text)
        check_format(data)
        return convert(data, HandIn, "")
    except GameError as error:
        return InvalidSetup(phrase("hand-in-damaged"), *error.causes)
