"""The table as it really looks, or with a memory aid. A view always has a perfect memory."""

from __future__ import annotations

from pizzabattle.engine.secrets import ALL_CARDS
from pizzabattle.games.glastonbury.rules.views import View
from pizzabattle.i18n.text import phrase

MEMORY_AID = "memory-aid"
AIDS = {MEMORY_AID: phrase("glastonbury-memory-aid")}


def withholds(view: View, aids: frozenset[str]) -> bool:
    """Whether the cauldrons are shut."""
    return MEMORY_AID not in aids and view.seat != ALL_CARDS and view.step != "over"
