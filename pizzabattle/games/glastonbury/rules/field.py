"""The 6 by 6 field, and the ring of 20 places round it. A cell is its index in reading order."""

from __future__ import annotations

SIDE = 6
PLACES = 20
CORNERS = (0, 5, 10, 15)

NAMES = tuple(f"{column}{row}" for row in range(1, SIDE + 1) for column in "abcdef")
CELLS = tuple(cell for cell, name in enumerate(NAMES) if name not in ("a1", "f1", "a6", "f6"))
"""The cells that can hold a card."""


def _line(place: int) -> tuple[int, ...]:
    side, along = divmod(place, 5)
    index = along if side < 2 else 5 - along
    if not along:
        return ()
    return tuple(range(index * SIDE, (index + 1) * SIDE) if side % 2 else range(index, SIDE * SIDE, SIDE))


FACING = tuple(map(_line, range(PLACES)))
"""The cells that each place faces: none at a corner."""
