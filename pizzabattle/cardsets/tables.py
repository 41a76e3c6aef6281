"""Finding tables in sheets by their headers, and reading their cells."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from difflib import get_close_matches
from itertools import islice
from typing import Literal, NamedTuple

from pizzabattle.cardsets.sheets import Grid, Sheet
from pizzabattle.engine.errors import MOST_FAULTS, InvalidSetup
from pizzabattle.i18n.text import Phrase, folded, phrase

MOST_ROWS = 1000
MOST_LETTERS = 1000

_MOST_ABOVE = 50
_YES = {"yes", "y", "si", "si'", "s", "true", "vero", "1", "1.0", "1,0", "x", "✓", "✔"}
_NO = {"no", "n", "false", "falso", "0", "0.0", "0,0", "-", "–", "—", ""}

Cells = dict[str, str]
"""A row as it was typed, by column."""


class Column(NamedTuple):
    key: str
    headers: tuple[str, ...] = ()
    """What else people call it, in lower case and without accents."""
    kind: Literal["text", "number", "flag", "list"] = "text"
    required: bool = True
    stand_ins: tuple[str, ...] = ()
    """Headers that mean this column only when it has no other."""


class Layout(NamedTuple):
    key: str
    names: tuple[str, ...]
    """What else people call its file or sheet."""
    columns: tuple[Column, ...]

    def is_called(self, name: str) -> bool:
        """`Pizzas 2` too, since it may well hold the rest of the table."""
        return _plain(name).rstrip("0123456789 ") in (self.key, *self.names)


class Table(NamedTuple):
    source: str
    rows: dict[int, Cells]
    """By the number that a spreadsheet shows beside each."""
    defects: list[Phrase]
    """What is wrong with its shape. Its cells cannot be trusted while there is any."""
    guessed: bool = False
    """Its file's encoding is a guess."""


class _Header(NamedTuple):
    sheet: Sheet
    grid: Grid
    at: int
    layout: Layout
    places: dict[str, list[int]]

    @property
    def fit(self) -> tuple[int, bool]:
        found = sum(column.required and column.key in self.places for column in self.layout.columns)
        return found, self.layout.is_called(self.sheet.name)

    @property
    def is_whole(self) -> bool:
        return all(column.key in self.places for column in self.layout.columns if column.required)


def at_row(source: str, row: int, cause: Phrase) -> Phrase:
    return phrase("table-at-row", file=source, row=str(row), cause=cause)


def missing(layout: Layout, source: str) -> Phrase:
    columns = ", ".join(column.key for column in layout.columns if column.required)
    return phrase("table-missing", file=source, table=layout.key, columns=columns)


def find_tables(sheets: Iterable[Sheet], layouts: Sequence[Layout]) -> dict[str, Table]:
    """The tables that are there. Beside one with the table's own name, a mere likeness does not count."""
    headers, bare = [], []
    for sheet in sheets:
        best = max(_headers(sheet, layouts), key=lambda header: header.fit, default=None)
        if best and best.fit >= (1, True):
            headers.append(best)
        elif best and sheet.name.rstrip(") ")[-1:].isdigit():
            bare.append(sheet)  # With the table's name, it carries on from another, under no header.
    tables = {}
    for layout in layouts:
        alike = [header for header in headers if header.layout is layout]
        if any(layout.is_called(header.sheet.name) for header in alike):
            alike = [header for header in alike if header.is_whole or layout.is_called(header.sheet.name)]
        files = [header.sheet.source for header in alike]
        files += [sheet.source for sheet in bare if alike and layout.is_called(sheet.name)]
        if len(files) > 1:
            raise InvalidSetup(phrase("table-twice", table=layout.key, files=files))
        if alike:
            tables[layout.key] = _table(alike[0])
    return tables


def _plain(header: str) -> str:
    """`Quantità:` is `quantita`, and `Copies (n)` is `copies`."""
    return " ".join(re.findall(r"[^\W_]+", folded(header[:100].partition("(")[0])))


def _headers(sheet: Sheet, layouts: Sequence[Layout]) -> Iterator[_Header]:
    for grid in sheet.grids:
        for at, row in islice((line for line in enumerate(grid.rows) if any(line[1])), _MOST_ABOVE):
            words = [_plain(cell) for cell in row]
            yield from (_Header(sheet, grid, at, layout, _places(words, layout)) for layout in layouts)


def _places(words: list[str], layout: Layout) -> dict[str, list[int]]:
    places, free = {}, dict(enumerate(words))
    for column in layout.columns:
        for names in ((column.key, *column.headers), *((name,) for name in column.stand_ins)):
            if found := [place for place, word in free.items() if word in names]:
                places[column.key] = found
                free = {place: word for place, word in free.items() if place not in found}
                break
    return places


def _table(header: _Header) -> Table:
    source, lines, top = header.sheet.source, header.grid.rows, header.grid.rows[header.at]
    defects = [at_row(source, header.at + 1, cause) for cause in _header_defects(header, top)]
    columns = [column for column in header.layout.columns if column.key in header.places]
    lists = {header.places[column.key][0]: column.key for column in columns if column.kind == "list"}
    # A list may have been typed across cells, and a workbook's header has no end that would show it.
    beside = {at + 1: key for at, key in lists.items() if not any(top[at + 1 : at + 2])}
    swallowing = {row + 1 for row, at in header.grid.swallowing if at not in lists}
    rows = {}
    for number, line in enumerate(lines[header.at + 1 :], header.at + 2):
        places = {key: (number - 1, at) for key, (at, *_) in header.places.items()}
        cells = {key: header.grid.text(*place) for key, place in places.items()}
        blanks = [name for place in places.values() if (name := header.grid.uncalculated.get(place))]
        if header.grid.open_quote and number == len(lines):
            defects.append(at_row(source, number, phrase("table-open-quote")))
        elif blanks and not _is_total(line):
            defects.append(at_row(source, number, phrase("table-uncalculated", cell=blanks[0])))
        elif any(line[len(top) :]):
            defects.append(at_row(source, number, phrase("table-row-too-long")))
        elif number in swallowing:
            defects.append(at_row(source, number, phrase("table-stray-quotes")))
        elif spilt := [key for at, key in beside.items() if any(line[at : at + 1])]:
            defects.append(at_row(source, number, phrase("table-list-spills", column=spilt[0])))
        elif any(len(cell) > MOST_LETTERS for cell in cells.values()):
            defects.append(at_row(source, number, phrase("table-cell-too-long", most=MOST_LETTERS)))
        elif any(cells.values()) and line != top and not _is_total(line):
            rows[number] = cells
    if len(rows) > MOST_ROWS or header.grid.cut_short:
        return Table(source, {}, [phrase("table-too-many-rows", file=source, most=MOST_ROWS)])
    return Table(source, rows, defects[:MOST_FAULTS], header.sheet.guessed)


def _is_total(line: list[str]) -> bool:
    """A row of sums: its only word is "Total"."""
    words = [word for word in map(_plain, line) if any(map(str.isalpha, word))]
    return len(words) == 1 and words[0] in ("total", "totals", "totale", "totali", "tot", "sum", "somma")


def _header_defects(header: _Header, top: list[str]) -> Iterator[Phrase]:
    taken = {place for places in header.places.values() for place in places}
    spare = {_plain(cell): cell for place, cell in enumerate(top) if place not in taken}
    for column in header.layout.columns:
        if len(header.places.get(column.key, ())) > 1:
            yield phrase("table-column-twice", column=column.key)
        elif column.required and column.key not in header.places:
            near = [
                n for name in (column.key, *column.headers) for n in get_close_matches(name, spare, 1, 0.7)
            ]
            if near:
                yield phrase("table-column-near", column=column.key, near=spare[near[0]][:60])
            else:
                yield phrase("table-column-missing", column=column.key)


def whole_number(cell: str) -> int | None:
    """`2`, `2.0` or `2,0`. Not `1.000`, which is one in England and a thousand in Italy."""
    number = re.fullmatch(r"'?\+?([0-9]{1,9})([.,](?!000$)0*)?(e\+?0+)?", folded(cell))
    return int(number[1]) if number else None


def is_error_code(cell: str) -> bool:
    """What a spreadsheet saves for a formula that failed, as when a name starts with `=`."""
    return bool(re.fullmatch(r"#[A-Z/0]+[!?]|#N/[AD]", cell))


def yes_or_no(cell: str) -> bool | None:
    word = folded(cell).replace("’", "'")
    return word in _YES if word in _YES | _NO else None


def items(cell: str) -> list[str]:
    """A list that has a comma or semicolon splits only on those, and any other on spaces."""
    parts = re.split("[,;]", cell) if re.search("[,;]", cell) else cell.split()
    return [part.strip() for part in parts if part.strip()]
