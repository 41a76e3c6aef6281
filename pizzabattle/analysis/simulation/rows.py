"""Records as CSV, a batch at a time."""

from __future__ import annotations

import csv
from io import StringIO

from pizzabattle.cardsets.spreadsheets import guarded
from pizzabattle.spec.lab import Columns


def csv_rows(columns: Columns) -> bytes:
    """The batch that has the first game begins the file: the header, after the mark that Excel needs."""
    text, cells = StringIO(), []
    writer, begins = csv.writer(text), columns["game"][0] == 0
    if begins:
        writer.writerow(columns)
    for column in columns.values():
        values = column.tolist()
        if column.dtype == object:
            safe = {value: guarded(value) for value in set(values)}
            values = map(safe.get, values)
        cells.append(values)
    writer.writerows(zip(*cells, strict=True))
    return text.getvalue().encode("utf-8-sig" if begins else "utf-8")
