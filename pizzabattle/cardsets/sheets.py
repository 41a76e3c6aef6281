"""A sheet of cells as text, whether it came from a CSV file or a workbook."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple

MOST_SHEETS = 250
"""In a workbook, or as files in a folder."""


class Grid(NamedTuple):
    """One way to cut a sheet into cells."""

    rows: list[list[str]]
    open_quote: bool = False
    """The last row has a quote that never closes, and so has swallowed all that follows."""
    swallowing: frozenset[tuple[int, int]] = frozenset()
    """The row and column of each cell that holds what looks like a further row."""
    merged: Mapping[tuple[int, int], str] = {}
    """The text of each cell that is merged with one to its left."""
    uncalculated: Mapping[tuple[int, int], str] = {}
    """The name, such as E3, of each cell that has a formula and no value."""
    cut_short: bool = False
    """It goes on past the last line that is read."""

    def text(self, row: int, column: int) -> str:
        cells = self.rows[row]
        return self.merged.get((row, column), cells[column] if column < len(cells) else "")


class Sheet(NamedTuple):
    source: str
    """The file, and in a workbook the sheet, as an error names it."""
    name: str
    grids: list[Grid]
    """A CSV file has one for each separator, since only its header can tell which is meant."""
    guessed: bool = False
    """Its encoding is a guess, so its accents may be wrong."""
