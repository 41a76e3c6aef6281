"""Writing the marks to a spreadsheet, which may be there already with a teacher's additions in it."""

from __future__ import annotations

import csv
import io
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any
from zipfile import ZipFile

from pizzabattle.cardsets.spreadsheets import csv_bytes, guarded, put_cell, workbook_bytes
from pizzabattle.engine.errors import GameError
from pizzabattle.engine.files import table_text, typed_path, write_whole
from pizzabattle.i18n.text import Catalogue, phrase
from pizzabattle.study.files import read_file
from pizzabattle.teaching.homework.marking import Marking
from pizzabattle.teaching.homework.reports import Rows, mark_rows, sheets

_DRAWN = ("xl/charts/", "xl/media/", "xl/pivotTables/")
"""The parts of a workbook that openpyxl would lose."""


def write_marks(path: Path, marking: Marking, t: Catalogue) -> list[str]:
    """In a file that is there, only our own cells change, and a late pupil gets a new row.

    Gives the names of that file's rows which these hand-ins do not have.
    """
    ending = path.suffix.lower()
    if ending not in (".csv", ".xlsx"):
        raise GameError(phrase("cli-mark-ending", path=str(path)))
    old, others = read_file(path) if typed_path(path).is_file() else b"", list[str]()
    content: bytes | None
    try:
        if not old:
            content = (
                csv_bytes(mark_rows(marking, t)) if ending == ".csv" else workbook_bytes(sheets(marking, t))
            )
        elif ending == ".csv":
            content = _updated_csv(old, mark_rows(marking, t), others)
        else:
            content = _updated_workbook(old, sheets(marking, t), others)
    except OSError as error:  # openpyxl writes each sheet to a temporary file.
        raise GameError(phrase("error-unwritable", path=str(path), cause=error.strerror)) from None
    if content is None:
        raise GameError(phrase("marks-other-file", path=str(path)))
    write_whole(path, content)
    return others


def _unmarked(old: Sequence[Sequence[Any]], new: Rows) -> list[str]:
    """The pupils of an old table that the new one lacks. Raises `GameError` if the two disagree on a mark.

    A first try never changes, so that row is a namesake's, or has been corrected by the teacher.
    """
    header, now, others = [str(cell) for cell in old[0]], {str(row[0]): row for row in new[1:]}, []
    for cells in old[1:]:
        row = dict(zip(header, ("" if cell is None else str(cell) for cell in cells), strict=False))
        name, marks = row.get(new[0][0], ""), [row.get(str(task), "") for task in new[0][1:-1]]
        if name not in now:
            others += [name] if {*marks} & {"0", "1"} else []
        elif any(was and was != str(mark) for was, mark in zip(marks, now[name][1:-1], strict=True)):
            raise GameError(phrase("marks-disagree", name=name))
    return others


def _changes(old: Sequence[Sequence[Any]], new: Rows) -> list[tuple[int, int, Any]] | None:
    """The row, column and value of each of our cells. None if `old` is not a table of these columns."""
    header = [str(cell) for cell in old[0]] if old else []
    ours = [str(cell) for cell in new[0]]
    if not {*ours} <= {*header} or any(name.isdigit() and name not in ours for name in header):
        return None
    columns = [header.index(name) for name in ours]
    places = {str(row[columns[0]]): at for at, row in enumerate(old) if at and len(row) > columns[0]}
    late = [str(row[0]) for row in new[1:] if str(row[0]) not in places]
    places |= {name: at for at, name in enumerate(late, len(old))}
    return [(places[str(row[0])], *cell) for row in new[1:] for cell in zip(columns, row, strict=True)]


def _updated_csv(content: bytes, new: Rows, others: list[str]) -> bytes | None:
    text, new = table_text(content)[0], [[*map(guarded, row)] for row in new]
    for separator, rows in _readings(text):
        if (changes := _changes(rows, new)) is not None:
            others += _unmarked(rows, new)
            for at, column, value in changes:
                rows += [[] for _ in range(at + 1 - len(rows))]
                rows[at] += [""] * (len(rows[0]) - len(rows[at]))
                rows[at][column] = value
            csv.writer(written := io.StringIO(), delimiter=separator).writerows(rows)
            return written.getvalue().encode("utf-8-sig")
    return None


def _readings(text: str) -> Iterator[tuple[str, Rows]]:
    """A spreadsheet program saves with its own country's separator."""
    for separator in ",;\t":
        try:
            yield separator, list(csv.reader(io.StringIO(text, newline=""), delimiter=separator))
        except csv.Error:
            return


def _updated_workbook(content: bytes, new: dict[str, Rows], others: list[str]) -> bytes | None:
    from openpyxl import load_workbook

    try:
        if any(name.startswith(_DRAWN) for name in ZipFile(io.BytesIO(content)).namelist()):
            return None
        book = load_workbook(io.BytesIO(content), rich_text=True)
    except Exception:  # openpyxl raises whatever its parsers do.
        return None
    for title, rows in new.items():
        if title not in book.sheetnames or (changes := _changes([*book[title].values], rows)) is None:
            return None
        if rows is next(iter(new.values())):
            others += _unmarked([*book[title].values], rows)
        elif others:  # The figures for each task would be those of a part of the class.
            break
        for at, column, value in changes:
            put_cell(book[title].cell(at + 1, column + 1), value)
    book.save(written := io.BytesIO())
    return written.getvalue()
