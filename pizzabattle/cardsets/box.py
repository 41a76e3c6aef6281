"""An owner's own cards, for any game that can take them: from files to a checked set, and back."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack
from os import PathLike, fspath
from os.path import exists
from pathlib import Path
from typing import Any, NamedTuple, Protocol
from warnings import warn

from pizzabattle.cardsets.sheets import MOST_SHEETS, Sheet
from pizzabattle.cardsets.spreadsheets import MOST_BYTES, csv_bytes, read_sheets, workbook_bytes
from pizzabattle.cardsets.tables import (
    Cells,
    Column,
    Layout,
    Table,
    at_row,
    find_tables,
    items,
    missing,
    whole_number,
)
from pizzabattle.engine.errors import MOST_FAULTS, Fault, GameError, InvalidSetup
from pizzabattle.engine.files import typed_path, writing
from pizzabattle.engine.game import Json
from pizzabattle.engine.reading import to_id
from pizzabattle.i18n.text import Phrase, phrase

Draft = dict[str, list[Cells]]
"""A set as it was typed, unchecked: the rows of each table."""

TEXT_FILES = (".csv", ".tsv", ".txt")


class Checked(NamedTuple):
    cards: Json | None
    """As a study file holds them. None while there are faults."""
    faults: list[Fault]
    warnings: list[Fault]


class Box(Protocol):
    """The tables in which a game's cards are typed, and the sets that come with it."""

    layouts: tuple[Layout, ...]
    shipped: Mapping[str, Phrase]
    """The name and title of each set that comes with the game, the default first."""

    def check(self, draft: Draft) -> Checked: ...

    def draft(self, cards: Any) -> Draft:
        """The rows of the set that a study file's `cards` names or holds."""

    def summary(self, cards: Json) -> Phrase: ...


def read_cards(box: Box, path: str | PathLike[str]) -> tuple[Json, list[Phrase]]:
    """The set in a folder of CSV files or in a workbook, and its warnings. The error names every fault."""
    place = typed_path(path)
    try:
        tables = _tables_at(place, box)
    except OSError as error:
        raise InvalidSetup(phrase("error-unreadable", path=fspath(path), cause=error.strerror)) from None
    defects = [missing(layout, fspath(path)) for layout in box.layouts if layout.key not in tables]
    defects += [defect for table in tables.values() for defect in table.defects]
    checked = box.check({key: list(table.rows.values()) for key, table in tables.items()})
    guesses = list(_guesses(tables))
    if defects:
        # Each cell that was read can still be judged, but not how the rows and tables fit together.
        lists = {column.key for layout in box.layouts for column in layout.columns if column.kind == "list"}
        alone = (f for f in checked.faults if f.column not in lists and _is_about_its_cell(f, tables))
        raise InvalidSetup(*defects, *(located(fault, tables) for fault in alone))
    if checked.cards is None:
        raise InvalidSetup(*(located(fault, tables) for fault in checked.faults), *guesses)
    return checked.cards, guesses + [located(warning, tables) for warning in checked.warnings]


def _guesses(tables: Mapping[str, Table]) -> Iterator[Phrase]:
    """The names that rest on a guess, as they were read: only their owner can tell if they are right."""
    for table in tables.values():
        cells = (cell for row in table.rows.values() for cell in row.values() if table.guessed)
        words = (word for cell in cells for word in items(cell) if not word.isascii())
        if names := list(dict.fromkeys(words)):
            yield phrase("table-guessed", file=table.source, names=names[:MOST_FAULTS])


def _is_about_its_cell(fault: Fault, tables: Mapping[str, Table]) -> bool:
    return fault.row is not None and fault.column in list(tables[fault.table].rows.values())[fault.row]


def located(fault: Fault, tables: Mapping[str, Table]) -> Phrase:
    """The fault with its file and row."""
    table = tables[fault.table]
    if fault.row is None:
        return phrase("table-in-file", file=table.source, cause=fault.cause)
    return at_row(table.source, list(table.rows)[fault.row], fault.cause)


def _tables_at(place: Path, box: Box) -> dict[str, Table]:
    if place.is_dir():
        return _tables_in(place, box.layouts)
    tables = find_tables(_sheets(place), box.layouts)
    if tables and place.suffix.lower() in TEXT_FILES:
        others = [layout for layout in box.layouts if layout.key not in tables]
        return _tables_in(place.parent, others, place) | tables
    return tables


def _tables_in(folder: Path, layouts: Sequence[Layout], but: Path | None = None) -> dict[str, Table]:
    """From the files that have the tables' names; or else from any text files; or else from a workbook."""
    files = [file for file in sorted(folder.glob("[!.~]*")) if file.is_file() and file != but]
    texts = [file for file in files if file.suffix.lower() in TEXT_FILES]
    named = [[file for file in texts if layout.is_called(file.stem)] for layout in layouts]
    if all(named):
        return find_tables((sheet for alike in named for file in alike for sheet in _sheets(file)), layouts)
    # A file that is too large to be a table is something else, such as a log.
    small = [file for file in texts if file.stat().st_size <= MOST_BYTES or any(file in n for n in named)]
    for chosen in (small, [file for file in files if file.suffix.lower() == ".xlsx"]):
        if len(chosen) > MOST_SHEETS:
            raise InvalidSetup(phrase("table-too-many-sheets", file=str(folder), most=MOST_SHEETS))
        if tables := find_tables((sheet for file in chosen for sheet in _sheets(file)), layouts):
            return tables
    return {}


def _sheets(path: Path) -> list[Sheet]:
    with path.open("rb") as file:
        return read_sheets(path.name, file.read(MOST_BYTES + 1))


def cards_from(box: Box, cards: Any) -> Any:
    """`cards` as a study file would hold it, read from disk if it is a path.

    Only for what the owner of this computer typed: never for a study file's `cards` or a widget's message.
    """
    if isinstance(cards, str):
        path = typed_path(cards)
        # `Path.exists` raises for a name that is too long.
        is_path = cards.strip() and (path.suffix or path.name != cards or exists(path))  # noqa: PTH110
        if to_id(cards) in box.shipped or not is_path:
            return cards
    elif not isinstance(cards, PathLike):
        return cards
    found, warnings = read_cards(box, cards)
    for warning in warnings:
        warn(str(warning), stacklevel=4)
    return found


def used_columns(layout: Layout, draft: Draft) -> list[Column]:
    return [c for c in layout.columns if c.required or any(row.get(c.key) for row in draft[layout.key])]


def _lines(layout: Layout, draft: Draft) -> Iterator[list[Any]]:
    def value(column: Column, cell: str) -> str | int:
        number = whole_number(cell) if column.kind == "number" else None
        return cell if number is None else number

    columns = used_columns(layout, draft)
    yield [column.key for column in columns]
    for row in draft[layout.key]:
        yield [value(column, row.get(column.key, "")) for column in columns]


def to_csv(layout: Layout, draft: Draft) -> bytes:
    return csv_bytes(_lines(layout, draft))


def to_workbook(box: Box, draft: Draft) -> bytes:
    return workbook_bytes({layout.key: _lines(layout, draft) for layout in box.layouts})


def write_template(box: Box, place: Path) -> list[Path]:
    """The default set, as a workbook or a folder of CSV files. No file is overwritten."""
    draft = box.draft(None)
    if place.suffix.lower() == ".xlsx":
        files = {place: to_workbook(box, draft)}
    else:
        files = {place / f"{layout.key}.csv": to_csv(layout, draft) for layout in box.layouts}
    try:
        if taken := [file for file in files if file.exists()]:
            raise GameError(*(phrase("cards-file-exists", path=str(file)) for file in taken))
        with ExitStack() as together:
            for file, content in files.items():
                file.parent.mkdir(parents=True, exist_ok=True)
                together.enter_context(writing(file))(content)
    except OSError as error:
        raise GameError(phrase("error-unwritable", path=str(place), cause=error.strerror)) from None
    return list(files)
