"""The moves of a player's notes, each with all that a study has attached to it."""

from __future__ import annotations

from collections import defaultdict, deque
from collections.abc import Collection, Iterator, Sequence
from difflib import SequenceMatcher

from msgspec import Struct
from msgspec.structs import replace

from pizzabattle.engine.game import Json

NOTED, WAITING = "noted", "waiting"
_STRETCH = 300
"""How many lines are compared at once, since the cost of that grows faster than their number."""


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


def in_place_of(old: Sequence[Entry], new: Sequence[Entry]) -> list[Entry]:
    """A corrected line keeps the comment and the branches of the one that it replaces."""
    return [*map(_inheriting, old, new), *new[len(old) :]]


def carried_over(old: Sequence[Entry], new: Sequence[Entry]) -> list[Entry]:
    """The lines of a rewritten text. Each keeps what it had if it has stayed, moved or been corrected."""
    before, after = [entry.move for entry in old], [entry.move for entry in new]
    source: dict[int, int] = {}
    changed: list[tuple[range, range]] = []
    for same, gone, come in _blocks(before, after):
        if same:
            source |= zip(come, gone, strict=True)
        else:
            changed.append((gone, come))
    spare: defaultdict[str, deque[int]] = defaultdict(deque)
    for was in (was for gone, _ in changed for was in gone):
        spare[before[was]].append(was)
    for at in (at for _, come in changed for at in come if spare[after[at]]):
        source[at] = spare[after[at]].popleft()
    used = set(source.values())
    for gone, come in changed:
        source |= zip([n for n in come if n not in source], [n for n in gone if n not in used], strict=False)
    return [_inheriting(old[source[at]], now) if at in source else now for at, now in enumerate(new)]


def _blocks(old: list[str], new: list[str]) -> Iterator[tuple[bool, range, range]]:
    """Matching runs of the two lists, and whether each is the same in both."""
    was = at = 0
    while was < len(old) or at < len(new):
        ours, theirs = old[was : was + _STRETCH], new[at : at + _STRETCH]
        codes = SequenceMatcher(None, ours, theirs, autojunk=False).get_opcodes()
        # Where the stretches are cut off, they differ only because one has been shifted.
        if codes[-1][0] != "equal" and min(codes[-1][1], codes[-1][3]) > _STRETCH // 2:
            codes.pop()
        for kind, start, stop, first, last in codes:
            yield kind == "equal", range(was + start, was + stop), range(at + first, at + last)
        was, at = was + codes[-1][2], at + codes[-1][4]


def _inheriting(was: Entry, now: Entry) -> Entry:
    return replace(
        was, move=now.move, note={k: v for k, v in (was.note | now.note).items() if v or k != "comment"}
    )
