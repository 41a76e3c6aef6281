"""Reading a move in the words that the catalogues have for it, in any language."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from typing import Any, NamedTuple

from pizzabattle.i18n.text import LANGUAGES, catalogue

_GAP = re.compile("⟦([a-z]+)⟧")
_GAPS = {"number": "[0-9]+", "station": "[0-9]+", "cell": "[a-f][1-6]", "points": "[-+−]?[0-9]+"}
_NAMES = "[^:()]+?"
"""Any other gap. What follows a colon or stands in brackets is what the move showed."""


def gap(name: str) -> str:
    """Stands for a fact in a message, so that what is written in its place can be read."""
    return f"⟦{name}⟧"


class Saying(NamedTuple):
    """One way in which a message words a move."""

    key: str
    facts: Mapping[str, Any]
    notation: str
    """With the name of each gap in braces."""


class Sayings:
    """The first that fits a text is the one that counts."""

    def __init__(self, *sayings: Saying) -> None:
        self.sayings = sayings

    @cached_property
    def _patterns(self) -> Sequence[tuple[re.Pattern[str], str]]:
        return [
            (re.compile("".join(_parts(catalogue(language)(key, **facts))), re.IGNORECASE), notation)
            for key, facts, notation in self.sayings
            for language in LANGUAGES
        ]

    def notation(self, text: str) -> str | None:
        for pattern, notation in self._patterns:
            if found := pattern.fullmatch(text):
                return notation.format_map(found.groupdict())
        return None


def _parts(message: str) -> Iterator[str]:
    for at, part in enumerate(_GAP.split(message)):
        if at % 2:
            yield f"(?P<{part}>{_GAPS.get(part, _NAMES)})"
        else:
            yield re.escape(part).replace("’", "['’]")
