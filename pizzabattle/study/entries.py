"""The lines of a player's notes, and the moves of a file that wait behind a faulty one."""

from __future__ import annotations

import re
from collections.abc import Collection

from msgspec import Struct

from pizzabattle.engine.errors import InvalidSetup
from pizzabattle.engine.game import Json
from pizzabattle.engine.reading import tidy, to_id
from pizzabattle.i18n.text import phrase

NOTED, WAITING = "noted", "waiting"
MOST_LETTERS, LONGEST_LINE = 200_000, 1_000

_LIST_MARK = re.compile(r"(?:\d+ ?[.):]?|[-*•–]) +|\d+[.)]")
_SPEAKER = re.compile(r"^ *(?:me|you|rival|io|tu|rivale) ?:", re.IGNORECASE)
_SHOWED = re.compile(r"=>?|->|→|(?<=\w\w):")
_COMMENT = re.compile(r"(?:^| )#")


class Entry(Struct, frozen=True, omit_defaults=True):
    """A move as text, with all that a study has attached to it. In `variations`, 0 is this move's id."""

    move: str
    note: Json = {}
    variations: list[Json] = []


def noted_in(note: Json) -> tuple[str, ...] | None:
    noted = note.get(NOTED)
    return tuple(noted) if isinstance(noted, list) and all(isinstance(n, str) for n in noted) else None


def as_line(move: object, noted: Collection[str] | None) -> str:
    return f"{move} = {' '.join(noted)}" if noted else str(move)


def halves(line: str) -> tuple[str, str]:
    """The move, and what it showed."""
    move, *said = _SHOWED.split(re.sub(r" \(([^()]*)\)$", r" = \1", line), maxsplit=1)
    return move.strip(), "".join(said).strip()


def read_notes(text: str, keywords: Collection[str] = ()) -> tuple[dict[str, str], list[Entry]]:
    """The lines such as `hand: olive ham`, and the moves. What follows a `#` is a comment on a move."""
    if len(text) > MOST_LETTERS or any(len(line) > LONGEST_LINE for line in text.splitlines()):
        raise InvalidSetup(phrase("record-too-long", most=MOST_LETTERS, line=LONGEST_LINE))
    deal: dict[str, str] = {}
    entries: list[Entry] = []
    for line in map(tidy, text.splitlines()):
        line, comment, *_ = *_COMMENT.split(line, maxsplit=1), ""
        if mark := _LIST_MARK.match(line):
            line = line[mark.end() :]
        key, *value = re.split("[:=]", line, maxsplit=1)
        if value and (keyword := to_id(key).replace("-", "_")) in keywords:
            if keyword in deal:
                raise InvalidSetup(phrase("error-key-twice", key=keyword))
            deal[keyword] = value[0].strip(" .")
        elif moves := [move for part in line.split(";") if (move := _SPEAKER.sub("", part).strip(" .,"))]:
            entries += map(Entry, moves[:-1])
            entries.append(Entry(moves[-1], {"comment": comment.strip()} if comment.strip() else {}))
    return deal, entries
