"""What a pupil hands in: a name and moves, as a small file or as a code that survives mail and chat."""

from __future__ import annotations

import json
import re
import zlib
from base64 import b32decode, b32encode
from collections.abc import Iterator
from itertools import pairwise
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from pizzabattle.engine.errors import GameError, InvalidSetup
from pizzabattle.engine.files import to_text
from pizzabattle.engine.reading import convert, tidy
from pizzabattle.i18n.text import folded, phrase
from pizzabattle.study.file_format import check_format, parsed

MOST_BYTES = 1_000_000
"""Of a text, which may hold the codes of a whole school."""
MOST_UNPACKED = 100_000
LONGEST_NAME = 60

# Word processors and mail change the hyphen, or break the line at it. Compressed text always begins with PDN.
_START = re.compile(r"PB1(?:[-\u2010-\u2015\u2212]|\W{0,9}(?=PDN))", re.IGNORECASE)
_FILE = re.compile(r'\{[^{}]{0,200}"hand_in"')
_STRAIGHT = str.maketrans("“”„", '"""')


class HandIn(Struct, frozen=True, omit_defaults=True):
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
    renamed: int = 0
    """How many times the name has been corrected."""
    seed: int | None = None
    """The homework's."""
    asked: tuple[str, ...] = ()
    """A digest of each part without its words, which tells a mended word from a changed task."""
    also: tuple[str, ...] = ()
    """The owners of the hand-ins that a teacher has merged into this one."""

    @property
    def owners(self) -> tuple[str, ...]:
        """What tells one pupil from all others, whatever their name has been corrected to."""
        return self.pupil or f"name {folded(tidy(self.name))}", *self.also

    @property
    def code(self) -> str:
        """Letters and digits alone, since a chat takes other signs for formatting."""
        return f"PB1-{b32encode(zlib.compress(msgspec.json.encode(self), 9)).decode().rstrip('=')}."


def read_hand_ins(content: bytes) -> Iterator[HandIn | GameError]:
    """Each code and each hand-in file's text in a text, whatever else that holds. A fault takes its place."""
    if len(content) > MOST_BYTES:
        yield InvalidSetup(phrase("error-too-big", megabytes=MOST_BYTES // 1_000_000))
        return
    text = to_text(content)
    if text.lstrip("\ufeff \t\r\n").startswith("{") and isinstance(whole := _read(text), HandIn):
        yield whole
        return
    found = [_unpacked(code.partition(".")[0]) for code in _START.split(text)[1:]]
    straight = text.translate(_STRAIGHT)
    starts = [match.start() for match in _FILE.finditer(straight)]
    found += (_pasted(straight[start:end]) for start, end in pairwise([*starts, len(text)]))
    yield from found or [InvalidSetup(phrase("hand-in-not"))]


def _pasted(text: str) -> HandIn | GameError:
    """A hand-in file's text, with anything after it."""
    try:
        return _read(text[: json.JSONDecoder().raw_decode(text)[1]])
    except (ValueError, RecursionError):
        return InvalidSetup(phrase("hand-in-damaged"))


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
