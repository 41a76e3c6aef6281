"""A move, and its one text form."""

from __future__ import annotations

from msgspec import Struct

from pizzabattle.engine.errors import MalformedMove, unknown
from pizzabattle.games.glastonbury.rules.cards import SPELLS
from pizzabattle.games.glastonbury.rules.field import NAMES
from pizzabattle.i18n.text import phrase

FORMS = {
    "move": "move",
    "take": "take CELL",
    "end": "end",
    "detour": "cast detour",
    "summon": "cast summon CELL",
    "vanish": "cast vanish",
    "peek": "cast peek",
}


class Move(Struct, frozen=True):
    """A move. The verb of a cast is its spell, and `str(move)` is the notation."""

    verb: str
    cell: int | None = None

    def __str__(self) -> str:
        return FORMS[self.verb].replace("CELL", NAMES[self.cell or 0])

    def __repr__(self) -> str:
        return f"<{self}>"


def parse(text: str) -> Move:
    verb, *words = text.lower().split() or [""]
    if verb == "cast":
        verb, *words = words or [""]
        if verb not in SPELLS:
            raise MalformedMove(unknown("spell", verb, SPELLS))
    elif verb not in ("move", "take", "end"):
        raise MalformedMove(unknown("move", verb, ("move", "take", "cast", "end")))
    if len(words) != FORMS[verb].count("CELL"):
        raise MalformedMove(phrase("error-move-form", form=FORMS[verb]))
    if words and words[0] not in NAMES:
        raise MalformedMove(phrase("glastonbury-no-such-cell", cell=words[0][:20]))
    return Move(verb, NAMES.index(words[0]) if words else None)
