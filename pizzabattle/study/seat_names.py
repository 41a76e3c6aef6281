"""The names that a study gives its seats."""

from __future__ import annotations

import re
from collections.abc import Sequence

from pizzabattle.engine.errors import InvalidSetup
from pizzabattle.engine.reading import tidy_name
from pizzabattle.i18n.text import phrase

KEY = "seat_names"
LONGEST = 20

_TURNS_TEXT = re.compile("[\x80-\x9f\u061c\u202a-\u202e\u2066-\u2069]")
"""These would reach past the name, into the rest of a sentence or a terminal."""


def read_names(given: Sequence[str | None]) -> tuple[str | None, ...]:
    """Tidy names, with None for a blank one, or none at all if every one is blank. Raises `InvalidSetup`."""
    names = [tidy_name(_TURNS_TEXT.sub("", name or "")) or None for name in given]
    taken = set[str]()
    for name in filter(None, names):
        if len(name) > LONGEST:
            raise InvalidSetup(phrase("error-seat-name-long", name=name[:LONGEST], most=LONGEST))
        if name.casefold() in taken:
            raise InvalidSetup(phrase("error-seat-name-twice", name=name))
        taken.add(name.casefold())
    return tuple(names) if taken else ()
