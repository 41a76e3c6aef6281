"""The lines of a player's notes, and the moves of a file that wait behind a faulty one."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Callable, Collection, Mapping, Sequence
from difflib import SequenceMatcher

from msgspec import Struct
from msgspec.structs import replace

from pizzabattle.engine.errors import InvalidSetup
from pizzabattle.engine.game import Json
from pizzabattle.engine.reading import tidy
from pizzabattle.i18n.text import folded, phrase

NOTED, WAITING = "noted", "waiting"
MOST_LETTERS, LONGEST_LINE = 200_000, 1_000

_LIST_MARK = re.compile(r"(?:\d+ ?[.):–—-]?|[-*•–—]) +|\d+[.)]")
_SPEAKER = re.compile(r"^ *(?:(me|you|io|tu)|rivale?) ?:", re.IGNORECASE)
_ARROW = re.compile("=>?|->|→")
_SHOWED = re.compile(rf"{_ARROW.pattern}|(?<=\w\w):|(?<= \d):")
_NUMBERED = re.compile(r"^#(?=\d+[ .):])")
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


def halves(line: str, notation: Callable[[str], str | None]) -> tuple[str, str]:
    """The move, and what it showed. `notation` gives the move for words that the product has for it."""
    line = _SPEAKER.sub("", line)
    # The product's own words may hold a colon or brackets, so they are tried before those part the line.
    words, *said = _ARROW.split(line, maxsplit=1)
    if move := notation(_plain(words)):
        return move, "".join(said).strip()
    words, *said = _SHOWED.split(re.sub(r" \(([^()]*)\)$", r" = \1", line), maxsplit=1)
    return notation(_plain(words)) or _plain(words), "".join(said).strip()


def _plain(words: str) -> str:
    """Without marks such as "?!" on its last word. A question mark by itself is a card that was not noted."""
    return re.sub(r"(?<=[^\W\d])[?!]+$", "", words.strip())


def is_mine(line: str) -> bool | None:
    """Whether a line gives its move to the recorder, if it says whose it is."""
    return bool(speaker[1]) if (speaker := _SPEAKER.match(line)) else None


def keyword_name(words: str) -> str:
    """The same for "rival_order", "Rival order" and "Your rival's order"."""
    return " ".join(re.findall(r"[^\W_]+", re.sub(r"^(your|my) |['’]s\b", "", folded(words.strip()))))


def read_notes(text: str, keywords: Mapping[str, str] | None = None) -> tuple[dict[str, str], list[Entry]]:
    """The lines such as `hand: olive ham`, and the moves. What follows a `#` is a comment on a move.

    `keywords` gives the keyword for each of its names, as `keyword_name` spells them.
    """
    if len(text) > MOST_LETTERS or any(len(line) > LONGEST_LINE for line in text.splitlines()):
        raise InvalidSetup(phrase("record-too-long", most=MOST_LETTERS, line=LONGEST_LINE))
    deal: dict[str, str] = {}
    moves: list[str] = []
    comments: defaultdict[int, list[str]] = defaultdict(list)
    for line in map(tidy, text.splitlines()):
        line, comment, *_ = *_COMMENT.split(_NUMBERED.sub("", line), maxsplit=1), ""
        if mark := _LIST_MARK.match(line):
            line = line[mark.end() :]
        key, *value = re.split("[:=]", line, maxsplit=1)
        if value and (keyword := (keywords or {}).get(keyword_name(key))):
            if keyword in deal:
                raise InvalidSetup(phrase("error-key-twice", key=keyword))
            deal[keyword] = value[0].strip(" .")
        else:
            moves += [part.strip(" .,") for part in line.split(";") if _SPEAKER.sub("", part).strip(" .,")]
        if comment.strip():
            comments[max(len(moves) - 1, 0)].append(comment.strip())
    notes = {at: {"comment": "\n".join(said)} for at, said in comments.items()}
    return deal, [Entry(move, notes.get(at, {})) for at, move in enumerate(moves)]


def in_place_of(old: Sequence[Entry], new: Sequence[Entry]) -> list[Entry]:
    """A corrected line keeps the comment and the branches of the one that it replaces."""
    return [*map(_inheriting, old, new), *new[len(old) :]]


def carried_over(old: Sequence[Entry], new: Sequence[Entry]) -> list[Entry]:
    """The lines of a rewritten text. Each keeps what it had if it has stayed, moved or been corrected."""
    blocks = SequenceMatcher(None, [e.move for e in old], [e.move for e in new], autojunk=False).get_opcodes()
    changed = [(range(*block[1:3]), range(*block[3:])) for block in blocks if block[0] != "equal"]
    source = {at + n: was + n for kind, was, _, at, to in blocks if kind == "equal" for n in range(to - at)}
    spare: defaultdict[str, list[int]] = defaultdict(list)
    for was in (was for gone, _ in changed for was in gone):
        spare[old[was].move].append(was)
    for at in (at for _, come in changed for at in come if spare[new[at].move]):
        source[at] = spare[new[at].move].pop(0)
    used = set(source.values())
    for gone, come in changed:
        source |= zip([n for n in come if n not in source], [n for n in gone if n not in used], strict=False)
    return [_inheriting(old[source[at]], now) if at in source else now for at, now in enumerate(new)]


def _inheriting(was: Entry, now: Entry) -> Entry:
    return replace(was, move=now.move, note=was.note | now.note)
