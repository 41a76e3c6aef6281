"""The ids that a homework had before one slip of the pen in it was mended.

A hand-in of 0.2.0 names its homework only by a digest of the whole file. Undoing the slip gives that digest.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from hashlib import sha256
from string import ascii_lowercase

MOST_WORK = 500_000_000
"""Bytes that are hashed, which take about a second."""
_SIGNS = ("", *ascii_lowercase, *" .,?!'’àèéìòù")
_TEXT = re.compile(r'"((?:[^"\\]|\\.)*)"')


def digest(written: bytes) -> str:
    return sha256(written).hexdigest()[:12]


def before_a_slip(written: bytes) -> set[str]:
    """The digests of some JSON with one slip in one of its sentences, which are its texts with a space."""
    whole, found = written.decode(), set[str]()
    for text in _TEXT.finditer(whole):
        if " " in text[1] and not whole.endswith(('"move":', '"moves":['), 0, text.start()):
            before, after = whole[: text.start(1)].encode(), whole[text.end(1) :].encode()
            for slip in _slips(text[1]):
                if len(found) * len(written) > MOST_WORK:
                    return found
                found.add(digest(before + slip.encode() + after))
    return found


def _slips(text: str) -> Iterator[str]:
    """With a sign more, less, other or in the other case, two signs swapped, or a word doubled or dropped."""
    for at in range(len(text) + 1):
        start, rest = text[:at], text[at:]
        yield start + rest[1:2] + rest[:1] + rest[2:]
        yield start + rest[:1].swapcase() + rest[1:]
        for sign in _SIGNS:
            yield start + sign + rest
            yield start + sign + rest[1:]
    for word in re.finditer(r" \w+", text):
        yield text[: word.end()] + text[word.start() :]
        yield text[: word.start()] + text[word.end() :]
