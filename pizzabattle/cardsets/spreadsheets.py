"""CSV files and workbooks: read as people really save them, and written so that text stays text."""

from __future__ import annotations

import csv
import io
import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from pathlib import PurePath
from typing import Any

from pizzabattle.cardsets.sheets import Grid, Sheet
from pizzabattle.engine.errors import InvalidSetup
from pizzabattle.engine.files import table_text
from pizzabattle.engine.reading import tidy
from pizzabattle.i18n.text import phrase

MOST_BYTES = 2_000_000
WORKBOOK_TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"

_FORMULA = re.compile(r"'*[=+\-@\t\r]")
_END = "\x00"

Rows = Iterable[Iterable[Any]]


def read_sheets(file: str, content: bytes) -> list[Sheet]:
    """The content decides what a file is, since its name often misleads."""
    if len(content) > MOST_BYTES:
        raise InvalidSetup(phrase("table-too-big", file=file, megabytes=MOST_BYTES // 1_000_000))
    if content.startswith(b"PK\x03\x04"):
        from pizzabattle.cardsets.workbooks import read_workbook  # Loads openpyxl.

        return read_workbook(file, content)
    text, guessed = table_text(content)
    if _END in text:
        raise InvalidSetup(phrase("table-unreadable", file=file))
    grids = []
    for separator in ",;\t|":
        with suppress(csv.Error):
            lines = io.StringIO(f"{text}\n{_END}", newline="")
            rows = list(csv.reader(lines, delimiter=separator, skipinitialspace=True))
            closed = rows[-1] == [_END]
            cells = [[_unguarded(cell) for cell in row] for row in rows[: -1 if closed else None]]
            grids.append(Grid(cells, not closed, frozenset(_swallowing(rows, separator))))
    return [Sheet(file, PurePath(file).stem, grids, guessed)]


def _swallowing(rows: list[list[str]], separator: str) -> Iterator[tuple[int, int]]:
    """Two stray quotes, such as ditto marks, make one cell of all that lies between them."""
    for number, row in enumerate(rows):
        for at, cell in enumerate(row):
            if any(line.count(separator) >= max(len(row) - 1, 1) for line in cell.splitlines()[1:]):
                yield number, at


def _unguarded(cell: str) -> str:
    text = tidy(cell)
    return text[1:] if text.startswith("'") and _FORMULA.match(text) else text


def guarded(cell: Any) -> Any:
    """A cell for a CSV file. Text that a spreadsheet would run as a formula gets an apostrophe in front."""
    return f"'{cell}" if isinstance(cell, str) and _FORMULA.match(cell) else cell


def csv_bytes(rows: Rows) -> bytes:
    """With the byte-order mark without which Excel garbles accents."""
    text = io.StringIO()
    csv.writer(text).writerows(map(guarded, row) for row in rows)
    return text.getvalue().encode("utf-8-sig")


def put_cell(cell: Any, value: Any) -> None:
    """Text stays text in a workbook's cell, even if it looks like a formula or a number."""
    cell.value = None if value == "" else value
    if isinstance(value, str) and value:
        cell.data_type, cell.quotePrefix = "s", bool(_FORMULA.match(value))


def workbook_bytes(sheets: Mapping[str, Rows]) -> bytes:
    """The first row of each sheet is its header."""
    from openpyxl import Workbook
    from openpyxl.styles import Font
    from openpyxl.utils import get_column_letter

    book, file = Workbook(), io.BytesIO()
    book.remove(book.worksheets[0])
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        sheet.freeze_panes = "A2"
        for number, row in enumerate(rows, 1):
            for column, value in enumerate(row, 1):
                put_cell(cell := sheet.cell(number, column), value)
                cell.font = Font(name="Calibri", size=11, bold=number == 1)
                size = sheet.column_dimensions[get_column_letter(column)]
                size.width = max(size.width, min(len(str(value)) + 2, 80))
    book.save(file)
    return file.getvalue()
