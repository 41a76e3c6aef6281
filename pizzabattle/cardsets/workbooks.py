"""Reading an .xlsx workbook as its owner sees it."""

from __future__ import annotations

import io
import warnings
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from contextlib import closing
from typing import Any
from zipfile import ZipFile

from openpyxl import load_workbook
from openpyxl.utils import get_column_letter
from openpyxl.utils.escape import unescape
from openpyxl.worksheet._reader import FORMULA_TAG, VALUE_TAG, WorkSheetParser

from pizzabattle.cardsets.sheets import MOST_SHEETS, Grid, Sheet
from pizzabattle.engine.errors import InvalidSetup
from pizzabattle.engine.reading import tidy
from pizzabattle.i18n.text import phrase

MOST_LINES = 20_000
MOST_COLUMNS = 100
MOST_MERGED = 20_000

_MOST_UNPACKED = 20_000_000

Place = tuple[int, int]
"""A row and a column, from 0."""


def read_workbook(file: str, content: bytes) -> list[Sheet]:
    """Its sheets, but for the hidden ones."""
    try:
        with ZipFile(io.BytesIO(content)) as archive:
            if sum(member.file_size for member in archive.infolist()) > _MOST_UNPACKED:
                raise InvalidSetup(phrase("table-too-big", file=file, megabytes=_MOST_UNPACKED // 1_000_000))
            # A program that cannot calculate may write 0 for each formula, and leave this request.
            heads = (archive.read(name) for name in archive.namelist() if name.endswith("/workbook.xml"))
            stale = any(b'fullCalcOnLoad="1"' in head for head in heads)
        # What openpyxl warns of, such as styles that it drops, has no bearing on the values.
        with (
            warnings.catch_warnings(action="ignore"),
            closing(load_workbook(io.BytesIO(content), read_only=True)) as book,
        ):
            shown = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
            if len(shown) > MOST_SHEETS:
                raise InvalidSetup(phrase("table-too-many-sheets", file=file, most=MOST_SHEETS))
            return [_sheet(f"{file} [{sheet.title}]", sheet, stale) for sheet in shown]
    except InvalidSetup:
        raise
    except Exception:  # A damaged workbook can fail anywhere in the zip and XML readers.
        raise InvalidSetup(phrase("table-unreadable", file=file)) from None


class _Parser(WorkSheetParser):
    """openpyxl's read-only sheets drop what this finds out, and its others build every cell of a merge."""

    stale = False

    def parse_cell(self, element: Any) -> dict[str, Any]:
        cell = super().parse_cell(element)
        if element.find(FORMULA_TAG) is not None:
            gives_empty_text = element.get("t") == "str" and element.find(VALUE_TAG) is not None
            lacking = cell["value"] is None and not gives_empty_text
            cell["uncalculated"] = lacking or (self.stale and cell["data_type"] == "n" and cell["value"] == 0)
        return cell


def _sheet(source: str, sheet: Any, stale: bool) -> Sheet:
    texts: dict[Place, str] = {}
    uncalculated: dict[Place, str] = {}
    with sheet._get_source() as xml:
        parser = _Parser(xml, sheet._shared_strings, data_only=True, date_formats=sheet.parent._date_formats)
        parser.stale = stale
        for cell in (cell for _, row in parser.parse() for cell in row if cell["column"] <= MOST_COLUMNS):
            place = cell["row"] - 1, cell["column"] - 1
            if cell.get("uncalculated"):
                uncalculated[place] = f"{get_column_letter(cell['column'])}{cell['row']}"
            elif cell["value"] is not None and (text := tidy(unescape(str(cell["value"])))):
                texts[place] = text
    used = sorted({row for row, _ in (*texts, *uncalculated)})
    merged: dict[Place, str] = {}
    for count, (first, place) in enumerate(_covered(parser, used)):
        if count == MOST_MERGED:
            raise InvalidSetup(phrase("table-too-many-merged", file=source, most=MOST_MERGED))
        # Sideways it stays out of the rows, or a header that is two cells wide would be two columns.
        texts.pop(place, None)
        (texts if place[1] == first[1] else merged)[place] = texts.get(first, "")
    height = min(max(used, default=-1) + 1, MOST_LINES)
    filled = {row: [texts.get((row, at), "") for at in range(MOST_COLUMNS)] for row in used if row < height}
    rows = [filled.get(row, []) for row in range(height)]
    grid = Grid(rows, merged=merged, uncalculated=uncalculated, cut_short=len(filled) < len(used))
    return Sheet(source, sheet.title, [grid])


def _covered(parser: _Parser, used: list[int]) -> Iterator[tuple[Place, Place]]:
    """The first cell of each merge with each of its others, in the rows that hold something of their own."""
    for area in parser.merged_cells.mergeCell if parser.merged_cells else ():
        first = area.min_row - 1, area.min_col - 1
        if columns := range(first[1], min(area.max_col, MOST_COLUMNS)):
            rows = used[bisect_left(used, first[0]) : bisect_right(used, area.max_row - 1)]
            yield from ((first, (row, at)) for row in rows for at in columns if (row, at) != first)
